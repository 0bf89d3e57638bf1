// What players see of an actor: its token's name and picture, or nothing while that token is hidden or Secret.
import { t } from "./i18n.ts";

type Token = TokenDocument.Implementation;

/** How an actor appears at the table. */
export interface Appearance {
  name: string;
  img: string;
  /** The UUID of the token that gives it this appearance. Blank if it has none. */
  token: string;
  /** Its token is hidden or Secret, so only the GM and its owners know of it. */
  unseen: boolean;
}

/** The user for whom something is shown. `null` is the whole table, for text that is stored or sent to everyone. */
export type Viewer = User.Implementation | null;

/** A token may show a video, and a prototype a wildcard. Neither fits an `<img>`. */
const NO_PICTURE = /\*|\.(webm|mp4|m4v|ogv)(\?|$)/i;

function isUnseen(token: Token): boolean {
  return token.hidden || token.disposition === CONST.TOKEN_DISPOSITIONS.SECRET;
}

/** The token that stands for an actor. It prefers a targeted or selected one, then the active scene, then the viewed one. */
export function tokenOf(actor: Actor.Implementation): Token | null {
  if (actor.token) return actor.token;
  const isInPlay = ({ parent }: Token): boolean => Boolean(parent?.active) || parent === game.scenes.viewed;
  const rank = (token: Token): number =>
    8 * Number(Boolean(token.object?.isTargeted || token.object?.controlled)) +
    4 * Number(Boolean(token.parent?.active)) +
    2 * Number(isInPlay(token)) +
    Number(!isUnseen(token));
  const placed = (actor.getDependentTokens({ linked: true }) as Token[]).filter(
    // Ignore player tokens on scenes that are not in play.
    (token) => token.parent?.tokens.has(token.id ?? "") && (isInPlay(token) || !actor.hasPlayerOwner),
  );
  return placed.toSorted((a, b) => rank(b) - rank(a))[0] ?? null;
}

/** An actor's appearance now, even if it is hidden. Pass it through `seenBy` before showing it. */
export function appearanceOf(actor: Actor.Implementation, token = tokenOf(actor)): Appearance {
  if (!token && actor.hasPlayerOwner) return { name: actor.name, img: actor.img ?? "", token: "", unseen: false };
  const { name, texture } = token ?? actor.prototypeToken;
  const img = texture.src && !NO_PICTURE.test(texture.src) ? texture.src : "";
  return { name: name || actor.name, img, token: token?.uuid ?? "", unseen: token !== null && isUnseen(token) };
}

/** An appearance as one viewer gets it: "Someone", with `unseen` still true, if it is hidden from them. */
export function seenBy(viewer: Viewer, appearance: Appearance, actor: Actor.Implementation | null): Appearance {
  const knows = !appearance.unseen || viewer?.isGM || (viewer && actor?.testUserPermission(viewer, "OWNER"));
  return knows
    ? { ...appearance, unseen: false }
    : { name: t("FLEXEDGE.Sight.someone"), img: "", token: "", unseen: true };
}

/** An actor as a viewer sees it now. */
export function appearanceFor(actor: Actor.Implementation, viewer: Viewer = game.user): Appearance {
  return seenBy(viewer, appearanceOf(actor), actor);
}
