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

/** Holds the picture that the system chose. Any other is a user's. */
const CHOSEN = `flags.${SYSTEM_ID}.portrait`;
const TOKEN_IMAGE = "prototypeToken.texture.src";

type Traits = Pick<Subject, "role" | "species">;

/** Pictures that are chosen and not yet saved, so that characters who are made together differ too. */
const reserved = new Set<string>();
/** What an actor wore before the change that is under way. */
const outgrown = new WeakMap<Actor.Implementation, string>();

function isDefault(actor: Actor.Implementation, img: string | null | undefined): boolean {
  const artwork = Actor.implementation.getDefaultArtwork({ type: actor.type, name: actor.name });
  return !img || img === artwork.img || img === Actor.DEFAULT_ICON;
}

/** An opponent or a vehicle has no field for them, so a statblock's species and role open its description. */
function traitsOf(actor: Actor.Implementation): Traits {
  const { role, species, description = "" } = actor.system as Traits & { description?: string };
  return { species, role: role ?? /^<p>([^<.]{1,40})<\/p>/.exec(description)?.[1] };
}

function pictureFor(actor: Actor.Implementation, subject: Subject): string {
  const pathOf = (icon: string): string => art(`${subject.tint}/${icon}`);
  // A pack of wolves may look alike.
  if (subject.tint !== "character") return pathOf(chooseIcon(subject, PACKS.portraits, () => false));
  const worn = new Set(game.actors.contents.flatMap((other) => (other === actor ? [] : other.img)));
  const img = pathOf(
    chooseIcon(subject, PACKS.portraits, (icon) => worn.has(pathOf(icon)) || reserved.has(pathOf(icon))),
  );
  reserved.add(img);
  return img;
}

/** The changes that put a picture on. A token image of its own stays. */
function wearing(actor: Actor.Implementation, img: string): Record<string, string> {
  const { src } = actor.prototypeToken.texture;
  return { img, [CHOSEN]: img, ...((src === actor.img || isDefault(actor, src)) && { [TOKEN_IMAGE]: img }) };
}

function givePortrait(actor: Actor.Implementation): void {
  const tint = TINTS[actor.type];
  if (!tint || !isDefault(actor, actor.img)) return;
  actor.updateSource(wearing(actor, pictureFor(actor, { tint, name: actor.name, ...traitsOf(actor) })));
}

/** A picture that the system chose follows the first role or species that is typed. */
function followTraits(actor: Actor.Implementation, changes: { img?: unknown; system?: Traits }): void {
  const { getProperty, setProperty } = foundry.utils;
  const before = traitsOf(actor);
  const { role = before.role, species = before.species } = changes.system ?? {};
  const isFirst = (role && !before.role) || (species && !before.species);
  const isOurs = actor.img === getProperty(actor, CHOSEN) || isDefault(actor, actor.img);
  if (actor.type !== "character" || actor.isToken || !isFirst || !isOurs) return;
  const subject = { tint: "character", name: actor.name, role, species } as const;
  if ((changes.img ?? actor.img) !== actor.img || fittingIcons(subject, PACKS.portraits).length === 0) return;

  const tokenImage = getProperty(changes, TOKEN_IMAGE);
  for (const [path, img] of Object.entries(wearing(actor, pictureFor(actor, subject)))) setProperty(changes, path, img);
  if (tokenImage && tokenImage !== actor.prototypeToken.texture.src) setProperty(changes, TOKEN_IMAGE, tokenImage);
  outgrown.set(actor, actor.img ?? "");
}

export function registerPortraits(): void {
  Hooks.on("preCreateActor", givePortrait);
  Hooks.on("preUpdateActor", (actor, changes) => followTraits(actor, changes as object));
  Hooks.on("createActor", ({ img }) => void reserved.delete(img ?? ""));
  Hooks.on("updateActor", (actor) => {
    const old = outgrown.get(actor);
    if (!old) return;
    outgrown.delete(actor);
    reserved.delete(actor.img ?? "");
    if (old !== actor.img) void attempt(() => carryToTokens(actor, { name: actor.name, img: old }));
  });
}
