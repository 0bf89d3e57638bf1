// The evening that is being played, and the journal of those that have ended. Every user can read the setting, so it
// holds only what the whole table may know.
import { idFrom } from "../base/keys.ts";
import { refuse } from "../base/refusal.ts";
import { SYSTEM_ID } from "../base/system.ts";

/** A name and a picture, as the whole table saw them. */
export interface Figure {
  name: string;
  img: string;
}

export interface FightRecord {
  time: number;
  rounds: number;
  /** By an id that follows from the UUID. */
  fighters: Record<string, Figure & { uuid: string; isFoe: boolean; fell: boolean }>;
}

export interface Evening {
  /** Also the id of its page, so that it is written once. */
  id: string;
  /** The id of the evening before it, and when that ended by the server's clock. */
  previous: string;
  since: number;
  /** By the id of the combat. */
  fights: Record<string, FightRecord>;
  /** By the id of the gift. */
  loot: Record<string, Figure & { taker: string; quantity: number }>;
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "flex-edge.evening": Partial<Evening>;
  }
}

/** The id of the journal entry that holds the pages. */
export const CHRONICLE = idFrom("chronicle");

export function tonight(): Evening {
  const first = { id: idFrom("evening", game.world.id), previous: "", since: 0, fights: {}, loot: {} };
  return { ...first, ...game.settings.get(SYSTEM_ID, "evening") };
}

/** An assistant GM may not be allowed to change settings. */
export function mayNoteEvening(): boolean {
  return game.user.isGM && game.user.can("SETTINGS_MODIFY");
}

let noting: Promise<unknown> = Promise.resolve();

/** Changes the evening's record. Changes go one at a time, since each rewrites the whole setting. */
export async function noteEvening(change: (evening: Evening) => void): Promise<void> {
  const save = async (): Promise<void> => {
    const evening = foundry.utils.deepClone(tonight());
    change(evening);
    if (JSON.stringify(evening) !== JSON.stringify(tonight())) await game.settings.set(SYSTEM_ID, "evening", evening);
  };
  if (mayNoteEvening()) await (noting = noting.then(save, save));
}

/** The page of an evening that has ended, if it still exists and this user may read it. */
export function pageOf(evening: string): JournalEntryPage.Implementation | null {
  const page = game.journal.get(CHRONICLE)?.pages.get(evening);
  return page?.testUserPermission(game.user, "OBSERVER") ? page : null;
}

export async function openPage(evening = ""): Promise<void> {
  const { parent, id: pageId } = pageOf(evening) ?? refuse("FLEXEDGE.Refusal.stale");
  const options = { force: true, pageId };
  await (parent?.sheet as foundry.applications.api.ApplicationV2.Any | undefined)?.render(options);
}

/** `onChange` is for whatever names an evening or links to its page. */
export function registerEvening(onChange: () => void): void {
  game.settings.register(SYSTEM_ID, "evening", {
    scope: "world",
    config: false,
    type: Object as never,
    default: {},
    onChange,
  });
  Hooks.on("updateJournalEntry", onChange);
  Hooks.on("deleteJournalEntry", onChange);
  Hooks.on("updateJournalEntryPage", onChange);
  Hooks.on("deleteJournalEntryPage", onChange);
}
