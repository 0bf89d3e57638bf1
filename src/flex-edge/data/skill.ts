import { art } from "../../foundry/base/system.ts";
import { flag, html, type Schema, whole } from "../../foundry/data/fields.ts";
import { ItemModel } from "../../foundry/data/item-model.ts";
import type { Link } from "../rules/links.ts";
import { MAX_RANK, MIN_RANK } from "../rules/pool.ts";

export type Skill = Item.Implementation & { system: SkillData };

export class SkillData extends ItemModel {
  static override GAME = "flexEdge" as const;
  static override ART = art("skill/rolling-dices");

  declare description: string;
  declare rank: number;
  /** A test of a combat skill is an attack. */
  declare combat: boolean;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), description: html(), rank: whole(MIN_RANK, MIN_RANK, MAX_RANK), combat: flag() };
  }

  /** What gear stores to link to this skill. */
  get link(): Link {
    return { id: this.parent.id ?? "", slug: this.slug, name: this.parent.name };
  }
}

export function isSkill(item: Item.Implementation | null | undefined): item is Skill {
  return item?.system instanceof SkillData;
}
