import { art } from "../../foundry/base/system.ts";
import { count, flag, group, html, listOf, type Schema, text } from "../../foundry/data/fields.ts";
import { ItemModel } from "../../foundry/data/item-model.ts";
import type { Changes } from "../../foundry/data/system-model.ts";
import { type Protection, REPAIRED } from "../rules/armor.ts";
import { MAX_ARMOR, MAX_VICIOUS } from "../rules/limits.ts";
import type { Link } from "../rules/links.ts";
import { MAX_GEAR_EDGE } from "../rules/pool.ts";

export type Gear = Item.Implementation & { system: GearData };

export class GearData extends ItemModel {
  static override GAME = "flexEdge" as const;
  static override ART = art("gear/knapsack");

  declare description: string;
  /** Its quality, as Edge dice. */
  declare edge: number;
  declare armor: number;
  declare shield: boolean;
  /** A test made by clicking a weapon is an attack. */
  declare weapon: boolean;
  declare broken: boolean;
  declare breakage: Protection["breakage"];
  declare stowed: boolean;
  /** A note of when it helps. */
  declare when: string;
  /** The skills whose tests it joins. */
  declare links: Link[];
  declare disruptor: boolean;
  declare vicious: number;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      description: html(),
      edge: count(MAX_GEAR_EDGE),
      armor: count(MAX_ARMOR),
      shield: flag(),
      weapon: flag(),
      broken: flag(),
      breakage: group({ hit: text(), fight: count() }),
      stowed: flag(),
      when: text(),
      links: listOf(group({ id: text(), slug: text(), name: text() })),
      disruptor: flag(),
      vicious: count(MAX_VICIOUS),
    };
  }

  get isReady(): boolean {
    return !this.broken && !this.stowed;
  }

  protected override async _preUpdate(
    changes: Changes<Partial<GearData>>,
    options: never,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changes as never, options, user)) === false) return false;
    // However it was mended, undoing the hit that broke it must not mend it again.
    if (this.broken && changes.system?.broken === false) changes.system.breakage = { ...REPAIRED.breakage };
  }
}

export function isGear(item: Item.Implementation | null | undefined): item is Gear {
  return item?.system instanceof GearData;
}
