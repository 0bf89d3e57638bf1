// Inspired gives one test a die. A card names the effects that it used up, so on a hidden roll the status can stay
// on the token, spent, until the roll is revealed.
import { idFrom } from "../../foundry/base/keys.ts";
import { CardModel } from "../../foundry/cards/card-model.ts";
import { inTurn } from "../../foundry/cards/turns.ts";
import { isUnanswered } from "../../foundry/relay/relay.ts";
import { endConditions } from "../data/conditions.ts";
import type { Test } from "../rules/test.ts";

type Effect = ActiveEffect.Implementation;

/** A card whose roll may end Inspired. */
interface Inspired extends CardModel {
  /** The UUIDs of the effects that inspired its roller. */
  inspirations: string[];
}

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
  return game.messages.some(({ system }) => spends(system));
}

/** Whether an actor's next test has the die. An item's effect is never used up: it lasts as long as the item. */
export function isInspired(actor: Actor.Implementation): boolean {
  return actor.appliedEffects.some((effect) => inspires(effect) && (effect.parent !== actor || !isSpent(effect.uuid)));
}

/** Rolls for an actor. Of the rolls that any users make at one moment, `mayUse` is true for just one that is inspired. */
export async function inspiredOnce<Result>(
  actor: Actor.Implementation,
  roll: (mayUse: boolean) => Promise<Result>,
): Promise<Result> {
  const unspent = inspirationsOf(actor).find((uuid) => !isSpent(uuid));
  if (!unspent) return roll(true);
  let rolling: Promise<Result> | undefined;
  try {
    await inTurn(idFrom("inspired", unspent), () => (rolling = roll(true)));
  } catch (error) {
    // A silent GM must not keep a player from rolling.
    if (rolling || !isUnanswered(error)) throw error;
    return roll(true);
  }
  return rolling ?? roll(false);
}

/** A test without the die, for a roll that may not use it. */
export function uninspired(test: Test): Test {
  const modifiers = test.modifiers.filter(({ source, name }) => source !== "condition" || name !== "inspired");
  return { ...test, modifiers };
}

/** Ends the Inspired that a public card used up, and none that was given since. It is safe to repeat. */
export async function endInspiration(card: Inspired, actor: Actor.Implementation | null): Promise<void> {
  if (!actor || card.isHidden) return;
  const spent = actor.effects.filter(({ uuid }) => card.inspirations.includes(uuid));
  await endConditions(actor, ["inspired"], spent);
}
