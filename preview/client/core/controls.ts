import { hold, isHeld, lastRequest, release, roundTrip, writes } from "./connection.ts";
import { loadDice, seed } from "./dice/random.ts";
import { idle } from "./pending.ts";
import { used } from "./strict.ts";

/** Resolves once this tab has applied all that the server has announced, and has no request or render under way. */
async function settled(): Promise<void> {
  // Work that is under way may be waiting for the server, which a held line cannot reach.
  if (isHeld()) return new Promise((resolve) => setTimeout(resolve));
  do await idle();
  while (await roundTrip());
  await idle();
}

/** The notices and the messages that have been shown for a moment, oldest first. */
export const shown = { notices: [] as { type: string; text: string }[], messages: [] as string[] };

/** `globalThis.preview`: what tests need that Foundry does not have. */
export const controls = {
  used,
  writes,
  shown,
  loadDice,
  seed,
  settled,
  caughtUp: roundTrip,
  hold,
  release,
  lastRequest,
};
