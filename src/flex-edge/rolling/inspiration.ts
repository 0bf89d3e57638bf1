// Inspired gives one test a die. A card names the effects that it used up, so on a hidden roll the status can stay
// on the token, spent, until the roll is revealed.
import { CardModel } from "../../foundry/cards/card-model.ts";
import { endConditions } from "../data/conditions.ts";

type Effect = ActiveEffect.Implementation;

/** A card whose roll may end Inspired. */
interface Inspired extends CardModel {
  /** The UUIDs of the effects that inspired its roller. */
  inspirations: string[];
}

/** The effects that this client's rolls are using up, until their cards are in the log. */
const inUse = new Set<string>();

function inspires(effect: Effect): boolean {
  return effect.active && effect.statuses.has("inspired");
}

/** The UUIDs that a roll by this actor stores as its `inspirations`. */
export function inspirationsOf(actor: Actor.Implementation): string[] {
  return actor.effects.filter(inspires).map(({ uuid }) => uuid);
}

function isSpent(uuid: string): boolean {
  const spends = (card: unknown): boolean =>
    card instanceof CardModel && "inspirations" in card && (card as Inspired).inspirations.includes(uuid);
  return inUse.has(uuid) || game.messages.some(({ system }) => spends(system));
}

/** Whether an actor's next test has the die. An item's effect is never used up: it lasts as long as the item. */
export function isInspired(actor: Actor.Implementation): boolean {
  return actor.appliedEffects.some((effect) => inspires(effect) && (effect.parent !== actor || !isSpent(effect.uuid)));
}

/** Keeps these effects from any other roll while one is thrown and posted. Call it without waiting after the plan. */
export async function usingUp<Result>(inspirations: string[], roll: () => Promise<Result>): Promise<Result> {
  const mine = inspirations.filter((uuid) => !inUse.has(uuid));
  for (const uuid of mine) inUse.add(uuid);
  try {
    return await roll();
  } finally {
    for (const uuid of mine) inUse.delete(uuid);
  }
}

/** Ends the Inspired that a public card used up, and none that was given since. It is safe to repeat. */
export async function endInspiration(card: Inspired, actor: Actor.Implementation | null): Promise<void> {
  if (!actor || card.isHidden) return;
  const spent = actor.effects.filter(({ uuid }) => card.inspirations.includes(uuid));
  await endConditions(actor, ["inspired"], spent);
}
