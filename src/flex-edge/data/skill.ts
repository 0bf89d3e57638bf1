// The fields that mark a skill or a piece of gear as healing.
import { t } from "../../foundry/base/i18n.ts";
import { art } from "../../foundry/base/system.ts";
import { flag, html, oneOf, whole } from "../../foundry/data/fields.ts";
import { ItemModel } from "../../foundry/data/item-model.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { PATIENTS } from "../rules/health.ts";
import type { Link } from "../rules/plan.ts";
import { MAX_RANK, MIN_RANK } from "../rules/pool.ts";

export const healingFields = () => ({
  /** A test made by clicking it is a healing test. */
  heals: flag(),
  patients: oneOf(PATIENTS),
});

export type Skill = Item.Implementation & { system: SkillData };

const skillFields = () => ({
  description: html(),
  rank: whole(MIN_RANK, MIN_RANK, MAX_RANK),
  /** A test of a combat skill is an attack. */
  combat: flag(),
  ...healingFields(),
});

/** A Flex Edge skill. Its rank is the Edge dice that it gives. */
export class SkillData extends withFields(ItemModel, skillFields) {
  static override GAME = "flexEdge" as const;
  static override ART = art("skill/rolling-dices");

  override get traits(): string[] {
    return [`${t("FLEXEDGE.Skill.rank")} ${this.rank}`];
  }

  /** What gear stores to link to this skill. */
  get link(): Link {
    return { id: this.parent.id ?? "", slug: this.slug, name: this.parent.name };
  }
}

export function isSkill(item: Item.Implementation | null | undefined): item is Skill {
  return item?.system instanceof SkillData;
}
