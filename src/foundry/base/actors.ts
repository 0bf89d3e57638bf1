// Finding and naming actors. An actor is known by its UUID alone: the tokens of one opponent share its id.
import { sameName } from "../../common/rules/text.ts";
import { refuse } from "./refusal.ts";
import { type Viewer, appearanceFor } from "./sight.ts";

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

function actorsOf(tokens: Iterable<Token.Implementation>): Actor.Implementation[] {
  return [...new Set([...tokens].flatMap((token) => token.actor ?? []))];
}

export function targetedActors(): Actor.Implementation[] {
  return actorsOf(game.user.targets);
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

/** Those whom this user can see on the scene, then the players' actors, who need no token. */
export function actorsInSight(): Actor.Implementation[] {
  const onScene = actorsOf((canvas?.tokens?.placeables ?? []).filter((token) => token.visible));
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
