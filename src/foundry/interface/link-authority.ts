// A link that a GM wrote has the GM's authority, whoever clicks it. A player's link counts as a command that they typed.
import { LINK, takeRecipient } from "../../common/rules/words.ts";
import { SYSTEM_ID } from "../base/system.ts";

type Written = foundry.abstract.Document.Any;

/** Neither ownership nor the last editor tells who wrote an item's links, so this flag records it. */
const BY_PLAYER = `flags.${SYSTEM_ID}.linksByPlayer`;

function linksIn(data: unknown): string[] {
  return Array.from(JSON.stringify(data ?? "").matchAll(LINK), ([, line = ""]) => line.replaceAll("&nbsp;", " "));
}

export function isByGM(written: Written): boolean {
  const read = (path: string): unknown => foundry.utils.getProperty(written, path);
  if (written instanceof ChatMessage) return written.author?.isGM === true && !read("system.linksByPlayer");
  if (written instanceof Item) return read(BY_PLAYER) !== true;
  // A GM may hand out a page that players can edit.
  if (written instanceof JournalEntryPage && game.users.get(String(read("_stats.lastModifiedBy")))?.isGM) return true;
  return !game.users.some((user) => !user.isGM && written.testUserPermission(user, "OWNER"));
}

/** The commands of a document's links, if a GM wrote them. */
export async function linksByGM(uuid: string): Promise<string[]> {
  const written = (await fromUuid(uuid).catch(() => null)) as Written | null;
  return written && isByGM(written) ? linksIn(written.toObject()).map((line) => takeRecipient(line).line) : [];
}

/** The system's flags that a copy of an item must keep, so that a gift cannot pass a player's link for a GM's. */
export function authorshipOf(item: Item.Implementation): { linksByPlayer?: true } {
  return isByGM(item) ? {} : { linksByPlayer: true };
}

export function registerLinkAuthority(): void {
  Hooks.on("preCreateItem", (item) => {
    const { _stats, system } = item.toObject();
    if (game.user.isGM || _stats?.compendiumSource || linksIn(system).length === 0) return;
    item.updateSource({ [BY_PLAYER]: true } as object);
  });
  Hooks.on("preUpdateItem", (item, changes) => {
    const before = linksIn(item.toObject().system);
    const after = linksIn(changes.system);
    // An ability's link works once, so a second copy of one is new too.
    const copies = (lines: string[], line: string): number => lines.filter((each) => each === line).length;
    const hasNewLink = after.some((line) => copies(after, line) > copies(before, line));
    if (hasNewLink) foundry.utils.setProperty(changes, BY_PLAYER, !game.user.isGM);
  });
}
