import { clamp } from "../../common/rules/numbers.ts";
import { sortedItems } from "../../foundry/base/actors.ts";
import { art } from "../../foundry/base/system.ts";
import { count, html, oneOf, text } from "../../foundry/data/fields.ts";
import { ItemModel } from "../../foundry/data/item-model.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { record } from "../../foundry/log/log.ts";
import { ABILITY_ROLLS, MAX_USES, RECOVERIES } from "../rules/ability.ts";
import { MAX_GEAR_EDGE } from "../rules/pool.ts";
import type { Fighter } from "./fighter.ts";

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
});

/** Something that an actor can do. Its holder's log counts its uses. */
export class AbilityData extends withFields(ItemModel, abilityFields) {
  static override GAME = "flexEdge" as const;
  static override ART = art("ability/magic-swirl");

  override get hasLiveLinks(): boolean {
    return false;
  }

  private get spent(): number {
    return (this.parent.actor as Fighter | null)?.system.state?.uses[this.parent.id ?? ""] ?? 0;
  }

  get usesLeft(): number {
    return Math.max(this.uses - this.spent, 0);
  }

  async setUsesLeft(left: number): Promise<void> {
    const { actor, id, name } = this.parent;
    const by = (): number => this.spent - clamp(this.uses - left, 0, this.uses);
    if (actor) await record(actor, () => (by() ? [{ kind: "uses", ability: id ?? "", by: by(), label: name }] : []));
  }
}

export function isAbility(item: Item.Implementation | null | undefined): item is Ability {
  return item?.system instanceof AbilityData;
}

export function abilitiesOf(actor: Actor.Implementation): Ability[] {
  return sortedItems(actor).filter(isAbility);
}
