// Gives an actor that has no picture one that suits it, as its portrait and its token.
import { attempt } from "../../foundry/base/refusal.ts";
import { art, SYSTEM_ID } from "../../foundry/base/system.ts";
import { carryToTokens } from "../../foundry/documents/renaming.ts";
import { chooseIcon, fittingIcons, type PackPortraits, type Subject, type Tint } from "./rules/choose.ts";

/** The build writes this from `content/`. */
declare const PACKS: { portraits: PackPortraits };

const TINTS: Record<string, Tint> = {
  character: "character",
  fudge: "character",
  opponent: "opponent",
  vehicle: "vehicle",
};

/** Stores the picture that the system chose, to tell it from one that a user chose. */
const CHOSEN = `flags.${SYSTEM_ID}.portrait`;
const TOKEN_IMAGE = "prototypeToken.texture.src";

type Traits = Pick<Subject, "role" | "species">;

/** Pictures that are chosen and not yet saved, so that characters who are created in one batch get different ones. */
const reserved = new Set<string>();
/** An actor's picture before the update that is under way, to replace on its placed tokens. */
const replaced = new WeakMap<Actor.Implementation, string>();

function isDefault(actor: Actor.Implementation, img: string | null | undefined): boolean {
  const artwork = Actor.implementation.getDefaultArtwork({ type: actor.type, name: actor.name });
  return !img || img === artwork.img || img === Actor.DEFAULT_ICON;
}

/** An opponent or a vehicle has no species or role field. A statblock puts them at the start of its description. */
function traitsOf(actor: Actor.Implementation): Traits {
  const { role, species, description = "" } = actor.system as Traits & { description?: string };
  return { species, role: role ?? /^<p>([^<.]{1,40})<\/p>/.exec(description)?.[1] };
}

function pictureFor(actor: Actor.Implementation, subject: Subject): string {
  const pathOf = (icon: string): string => art(`${subject.tint}/${icon}`);
  // Only characters need a picture that nobody else has.
  if (subject.tint !== "character") return pathOf(chooseIcon(subject, PACKS.portraits, () => false));
  const taken = new Set(game.actors.contents.flatMap((other) => (other === actor ? [] : other.img)));
  const img = pathOf(
    chooseIcon(subject, PACKS.portraits, (icon) => taken.has(pathOf(icon)) || reserved.has(pathOf(icon))),
  );
  reserved.add(img);
  return img;
}

/** The update that sets a picture. It also sets the token's, unless a user chose that one separately. */
function pictureChanges(actor: Actor.Implementation, img: string): Record<string, string> {
  const { src } = actor.prototypeToken.texture;
  return { img, [CHOSEN]: img, ...((src === actor.img || isDefault(actor, src)) && { [TOKEN_IMAGE]: img }) };
}

function givePortrait(actor: Actor.Implementation): void {
  const tint = TINTS[actor.type];
  if (!tint || !isDefault(actor, actor.img)) return;
  actor.updateSource(pictureChanges(actor, pictureFor(actor, { tint, name: actor.name, ...traitsOf(actor) })));
}

/** When a role or species is first typed, picks the picture again, unless a user has chosen one. */
function updatePortrait(actor: Actor.Implementation, changes: { img?: unknown; system?: Traits }): void {
  const { getProperty, setProperty } = foundry.utils;
  const before = traitsOf(actor);
  const { role = before.role, species = before.species } = changes.system ?? {};
  const isFirst = (role && !before.role) || (species && !before.species);
  const isOurs = actor.img === getProperty(actor, CHOSEN) || isDefault(actor, actor.img);
  if (actor.type !== "character" || actor.isToken || !isFirst || !isOurs) return;
  const subject = { tint: "character", name: actor.name, role, species } as const;
  if ((changes.img ?? actor.img) !== actor.img || fittingIcons(subject, PACKS.portraits).length === 0) return;

  const tokenImage = getProperty(changes, TOKEN_IMAGE);
  for (const [path, img] of Object.entries(pictureChanges(actor, pictureFor(actor, subject))))
    setProperty(changes, path, img);
  if (tokenImage && tokenImage !== actor.prototypeToken.texture.src) setProperty(changes, TOKEN_IMAGE, tokenImage);
  replaced.set(actor, actor.img ?? "");
}

export function registerPortraits(): void {
  Hooks.on("preCreateActor", givePortrait);
  Hooks.on("preUpdateActor", (actor, changes) => updatePortrait(actor, changes as object));
  Hooks.on("createActor", ({ img }) => void reserved.delete(img ?? ""));
  Hooks.on("updateActor", (actor) => {
    const old = replaced.get(actor);
    if (!old) return;
    replaced.delete(actor);
    reserved.delete(actor.img ?? "");
    if (old !== actor.img) void attempt(() => carryToTokens(actor, { name: actor.name, img: old }));
  });
}
