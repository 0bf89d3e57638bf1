import { art } from "../../foundry/base/system.ts";
import { flag, html, whole } from "../../foundry/data/fields.ts";
import { ItemModel } from "../../foundry/data/item-model.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import type { Link } from "../rules/links.ts";
import { MAX_RANK, MIN_RANK } from "../rules/pool.ts";
import { healingFields } from "./healing.ts";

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

  /** What gear stores to link to this skill. */
  get link(): Link {
    return { id: this.parent.id ?? "", slug: this.slug, name: this.parent.name };
  }
}

export function isSkill(item: Item.Implementation | null | undefined): item is Skill {
  return item?.system instanceof SkillData;
}
