import { clamp } from "../../common/rules/numbers.ts";
import { sortedItems } from "../../foundry/base/actors.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { art } from "../../foundry/base/system.ts";
import { count, html, oneOf, text } from "../../foundry/data/fields.ts";
import { ItemModel } from "../../foundry/data/item-model.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { ABILITY_ROLLS, MAX_USES, RECOVERIES } from "../rules/ability.ts";
import { MAX_GEAR_EDGE } from "../rules/pool.ts";

export type Ability = Item.Implementation & { system: AbilityData };

const abilityFields = () => ({
  description: html(),
  /** How often it can be used before it recovers. At 0 there is no limit. */
  uses: count(MAX_USES),
  recovers: oneOf(RECOVERIES, "fight"),
  roll: oneOf(ABILITY_ROLLS),
  edge: count(MAX_GEAR_EDGE),
  /** The name of the skill that it rolls, if one in particular. */
  skill: text(),
  spent: count(MAX_USES),
  /** The UUID of the item that `spent` is true of. A token inherits its actor's items, but not their spent uses. */
  spentBy: text(),
  /** The id of its last use's card, from which the next one's id is derived. */
  lastCard: text(),
});

/** Something that an actor can do. A use is spent by posting its card, and written here afterwards. */
export class AbilityData extends withFields(ItemModel, abilityFields) {
  static override GAME = "flexEdge" as const;
  static override ART = art("ability/magic-swirl");

  /** The id of the card of its next use. Two tabs that click together agree on it. */
  get nextCard(): string {
    return idFrom("ability", this.parent.uuid, this.lastCard);
  }

  /** Whether the card of a use is in the log, and the use is not yet written here. */
  get isBehind(): boolean {
    return game.messages.has(this.nextCard);
  }

  /** The uses that remain. One whose card is in the log counts as spent. */
  get usesLeft(): number {
    const spent = !this.spentBy || this.spentBy === this.parent.uuid ? this.spent : 0;
    return Math.max(this.uses - spent - Number(this.isBehind), 0);
  }

  /** Stores the uses left. With no number, it records the use whose card is in the log, which is safe to repeat. */
  async setUsesLeft(left = this.usesLeft): Promise<void> {
    const spent = clamp(this.uses - left, 0, MAX_USES);
    await this.save({ spent, spentBy: this.parent.uuid, lastCard: this.nextCard });
  }

  /** An item that is removed and dropped again may keep its id, and must not find its old cards. */
  protected override async _preCreate(
    data: object,
    options: never,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    this.parent.updateSource({ system: { lastCard: foundry.utils.randomID() } } as object);
  }
}

export function isAbility(item: Item.Implementation | null | undefined): item is Ability {
  return item?.system instanceof AbilityData;
}

export function abilitiesOf(actor: Actor.Implementation): Ability[] {
  return sortedItems(actor).filter(isAbility);
}

/** Gives back the uses that return after a fight, or after a Rest. */
export async function recoverUses(actor: Actor.Implementation, after: "fight" | "rest"): Promise<void> {
  for (const { system } of abilitiesOf(actor)) {
    const isDue = system.recovers === "fight" || system.recovers === after;
    if (isDue && system.usesLeft < system.uses) await system.setUsesLeft(system.uses);
  }
}
