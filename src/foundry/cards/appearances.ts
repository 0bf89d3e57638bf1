// A card stores the appearance of each actor that it names, so that a disguise outlasts its token.
import { findActor, findDocument } from "../base/actors.ts";
import { type Appearance, appearanceOf, type Viewer, seenBy } from "../base/sight.ts";
import { flag, text } from "../data/fields.ts";

/** The fields that store an `Appearance`. */
export const appearanceFields = () => ({ name: text(), img: text(), token: text(), unseen: flag() });

/**
 * A stored appearance as a viewer sees it today. It follows its own token while the table can see that token,
 * and otherwise stays as it was. `uuid` is the actor's.
 */
export function storedAppearance(uuid: string, stored: Appearance, viewer: Viewer = game.user): Appearance {
  const actor = findActor(uuid);
  const token = findDocument(stored.token, TokenDocument) as TokenDocument.Implementation | null;
  const now = actor && (token ? appearanceOf(actor, token) : !stored.token && appearanceOf(actor));
  const { name, img, token: shownBy, unseen } = now && !now.unseen ? now : stored;
  return seenBy(viewer, { name, img, token: shownBy, unseen }, actor);
}
