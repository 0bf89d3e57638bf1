// Finding and naming actors. An actor is known by its UUID alone: the tokens of one opponent share its id.
import { sameName } from "../../common/rules/text.ts";
import { refuse } from "./refusal.ts";
import { appearanceFor, appearanceOf, seenBy, type Viewer } from "./sight.ts";

/** Null for what is gone, malformed, or inside a compendium that is not loaded. */
export function findDocument<Found>(uuid: string, type: abstract new (...args: never) => Found): Found | null {
  try {
    const found: unknown = fromUuidSync(uuid);
    return found instanceof type ? found : null;
  } catch {
    return null;
  }
}

export function findActor(uuid: string): Actor.Implementation | null {
  return findDocument(uuid, Actor) as Actor.Implementation | null;
}

/** The `sort` that puts a new item last. */
export function nextSort(actor: Actor.Implementation): number {
  return (sortedItems(actor).at(-1)?.sort ?? 0) + CONST.SORT_INTEGER_DENSITY;
}

/** An actor's name as a viewer sees it. Text that others will read takes `null`, the whole table. */
export function nameOf(actor: Actor.Implementation, viewer: Viewer = game.user): string {
  return appearanceFor(actor, viewer).name;
}

export function owns(user: User.Implementation, actor: Actor.Implementation): boolean {
  return actor.testUserPermission(user, "OWNER");
}

export function requireOwner(actor: Actor.Implementation, user: User.Implementation = game.user): void {
  if (!owns(user, actor)) refuse("FLEXEDGE.Refusal.notOwner", { name: nameOf(actor, user) });
}

/** Refuses an actor that is deleted, unsaved or in a compendium, since a card could not find it later. */
export function requireInWorld<Found extends Actor.Implementation>(actor: Found): Found {
  return !actor.pack && findActor(actor.uuid) ? actor : refuse("FLEXEDGE.Refusal.notInWorld", { name: actor.name });
}

function actorsOf(tokens: Iterable<{ actor?: Actor.Implementation | null }>): Actor.Implementation[] {
  return [...new Set([...tokens].flatMap((token) => token.actor ?? []))];
}

/** The combat that the tracker shows on a scene: by default the one in view, or with no canvas the active one. */
export function currentCombat(scene: Scene | null = game.scenes.current ?? null): Combat.Implementation | undefined {
  const here = game.combats.filter((combat) => !combat.scene || combat.scene === scene);
  return here.find(({ active }) => active) ?? here[0];
}

/** The current combat's combatants by name, without those who are hidden from this user in the tracker or on the scene. */
export function knownCombatants(): Combatant.Implementation[] {
  const isKnown = ({ actor, visible, token }: Combatant.Implementation): boolean =>
    visible && !!actor && !seenBy(game.user, appearanceOf(actor, token), actor).unseen;
  const known = currentCombat()?.combatants.filter(isKnown) ?? [];
  return known.sort((a, b) => (a.name ?? "").localeCompare(b.name ?? "", undefined, { numeric: true }));
}

/** Foundry can only target a token that is drawn on the canvas. These are the UUIDs of other targeted combatants. */
const offCanvasTargets = new Set<string>();

/** This user's targets, with or without a canvas. */
export function targetedActors(): Actor.Implementation[] {
  const offCanvas = offCanvasTargets.size > 0 ? knownCombatants().filter(({ uuid }) => offCanvasTargets.has(uuid)) : [];
  return actorsOf([...game.user.targets, ...offCanvas]);
}

/** Targets a combatant, in place of the other targets or as well as them. Doing so again releases it. */
export function toggleTarget({ actor, token, uuid }: Combatant.Implementation, keepOthers: boolean): void {
  const before = targetedActors();
  const targeted = !before.some((target) => target === actor) || (!keepOthers && before.length > 1);
  const kept = keepOthers ? [...offCanvasTargets].filter((other) => other !== uuid) : [];
  if (!keepOthers) for (const other of new Set(game.user.targets)) other.setTarget(false, { releaseOthers: false });
  token?.object?.setTarget(targeted, { releaseOthers: false });
  releaseOffCanvasTargets();
  for (const each of targeted && !token?.object ? [...kept, uuid] : kept) offCanvasTargets.add(each);
}

export function releaseOffCanvasTargets(): void {
  offCanvasTargets.clear();
}

export function selectedActors(): Actor.Implementation[] {
  return actorsOf(canvas?.tokens?.controlled ?? []);
}

/** The actors in the sidebar, then those of the unlinked tokens on these scenes. */
export function worldActors(...scenes: (Scene | null | undefined)[]): Actor.Implementation[] {
  const tokens = scenes.flatMap((scene) => scene?.tokens.contents ?? []);
  return [...game.actors.contents, ...tokens.flatMap((token) => (!token.actorLink && token.actor) || [])];
}

export function playersActors(): Actor.Implementation[] {
  return game.actors.filter((actor) => actor.hasPlayerOwner);
}

/** Those whom this user can see on the scene or in the tracker, then the players' actors, who need no token. */
export function actorsInSight(): Actor.Implementation[] {
  // With no canvas there is no vision to go by, so only a GM is told who is on the scene.
  const undrawn = (game.user.isGM && game.scenes.current?.tokens.contents) || [];
  const tokens = canvas?.tokens?.placeables.filter((token) => token.visible) ?? undrawn;
  const onScene = actorsOf([...tokens, ...knownCombatants()]);
  return [...new Set([...onScene, ...playersActors()])].filter((actor) => !appearanceFor(actor).unseen);
}

export type ItemOrName = Item.Implementation | string;

/** Finds an item as macros give it: the Item itself, its id, its name in any letter case, or its slug. */
export function findItem<Found extends Item.Implementation>(items: Found[], given: ItemOrName): Found | undefined {
  if (typeof given !== "string") return items.find((item) => item.uuid === given?.uuid);
  return (
    items.find((item) => item.id === given || item.name === given) ??
    items.find((item) => sameName(item.name, given)) ??
    items.find((item) => given && "slug" in item.system && item.system.slug === given)
  );
}

/** A printable name for any value that a macro passed, for error messages. */
export function givenName(given: unknown): string {
  if (given instanceof Actor) return nameOf(given as Actor.Implementation);
  const name = (given as { name?: unknown } | null)?.name ?? given;
  return typeof name === "object" && name ? (Array.isArray(name) ? "[…]" : "{…}") : String(name);
}

/** An actor's items in the order of its sheet. */
export function sortedItems(actor: Actor.Implementation): Item.Implementation[] {
  return actor.items.contents.toSorted((a, b) => a.sort - b.sort);
}
