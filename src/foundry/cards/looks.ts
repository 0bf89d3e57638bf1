// A card stores the look of each actor that it names, so that a disguise outlasts its token.
import { findActor, findDocument } from "../base/actors.ts";
import { type Look, lookOf, type Reader, seenBy } from "../base/sight.ts";
import { flag, text } from "../data/fields.ts";

/** The fields that store a `Look`. */
export const lookFields = () => ({ name: text(), img: text(), token: text(), unseen: flag() });

/**
 * A stored look as a reader sees it today. It follows its own token while the table can see that token,
 * and otherwise stays as it was. `uuid` is the actor's.
 */
export function recallLook(uuid: string, stored: Look, reader: Reader = game.user): Look {
  const actor = findActor(uuid);
  const token = findDocument(stored.token, TokenDocument) as TokenDocument.Implementation | null;
  const now = actor && (token ? lookOf(actor, token) : !stored.token && lookOf(actor));
  const { name, img, token: shownBy, unseen } = now && !now.unseen ? now : stored;
  return seenBy(reader, { name, img, token: shownBy, unseen }, actor);
}
