// For a card that a user rolls and posts themselves, but only once. Its derived id is not enough:
// two users, or two tabs, may click at the same moment, and Foundry may let the second card overwrite the first.
import { relayed } from "../relay/relay.ts";

/** How long one tab's turn keeps others out. */
const TURN = 10_000;

/** On the writer: whose turn it is and until when, by the card's id. */
const turns = new Map<string, { tab: string; until: number }>();
/** The cards that this client is rolling. */
const underWay = new Set<string>();

/** Tells this tab from its user's others. */
let thisTab: string | undefined;

const askForTurn = relayed("turn", { id: "string", tab: "string" }, async ({ id, tab }) => {
  const now = game.time.serverTime;
  for (const [card, { until }] of turns) if (until <= now) turns.delete(card);
  if (game.messages.has(id) || (turns.get(id)?.tab ?? tab) !== tab) return false;
  turns.set(id, { tab, until: now + TURN });
  return true;
});

/** Posts the card with this id by calling `roll`. False, with nothing rolled, if someone else is doing so. */
export async function inTurn(id: string, roll: () => Promise<unknown>): Promise<boolean> {
  if (underWay.has(id)) return false;
  underWay.add(id);
  try {
    const isMine = !game.users.activeGM || (await askForTurn({ id, tab: (thisTab ??= foundry.utils.randomID()) }));
    if (isMine) await roll();
    return isMine;
  } finally {
    underWay.delete(id);
  }
}
