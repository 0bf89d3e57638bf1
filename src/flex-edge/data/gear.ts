import { inEachLanguage } from "../../common/rules/languages.ts";
import { fold } from "../../common/rules/text.ts";
import { t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { art } from "../../foundry/base/system.ts";
import { count, flag, group, html, listOf, text, whole } from "../../foundry/data/fields.ts";
import { ItemModel } from "../../foundry/data/item-model.ts";
import { type Changes, withFields } from "../../foundry/data/system-model.ts";
import { record } from "../../foundry/log/log.ts";
import { FLEX_EDGE } from "../extension-points/config.ts";
import { MAX_ARMOR, MAX_QUANTITY, MAX_VICIOUS } from "../rules/limits.ts";
import { MAX_GEAR_EDGE, QUALITIES } from "../rules/pool.ts";
import type { Fighter } from "./fighter.ts";
import { changeQuantities } from "./quantity.ts";
import { healingFields } from "./skill.ts";

export type Gear = Item.Implementation & { system: GearData };

const OPENERS = new Set(inEachLanguage(({ noteOpeners }) => noteOpeners?.split("|").map(fold)).flat());

const gearFields = () => ({
  description: html(),
  quantity: whole(1, 0, MAX_QUANTITY),
  /** Set once its quantity has changed, so that "Use one" still shows when only one is left. */
  counted: flag(),
  /** Part of a body, such as claws. It is never loot. */
  natural: flag(),
  /** Its quality, as Edge dice. */
  edge: count(MAX_GEAR_EDGE),
  armor: count(MAX_ARMOR),
  shield: flag(),
  /** A test made by clicking a weapon is an attack. */
  weapon: flag(),
  ...healingFields(),
  broken: flag(),
  /** The id of the change that broke it, so that undoing that change repairs it. */
  brokenBy: text(),
  stowed: flag(),
  /** A note of when it helps. */
  when: text(),
  /** The skills whose tests it joins. */
  links: listOf(group({ id: text(), slug: text(), name: text() })),
  disruptor: flag(),
  vicious: count(MAX_VICIOUS),
});

/** A piece of gear, or a stack of like pieces. */
export class GearData extends withFields(ItemModel, gearFields) {
  static override GAME = "flexEdge" as const;
  static override ART = art("gear/knapsack");

  /** Gear that has run out counts as stowed. */
  get isAtHand(): boolean {
    return !this.stowed && this.quantity > 0;
  }

  /** Whether it can join a test: it is at hand, and not broken. */
  override get isReady(): boolean {
    return !this.broken && this.isAtHand;
  }

  /** When it helps, as a phrase. A statblock's "when hiding" is stored as "hiding". */
  get note(): string {
    const isPhrase = !this.when || OPENERS.has(fold(this.when.split(/[\s'’]/)[0] ?? ""));
    return isPhrase ? this.when : t("FLEXEDGE.Gear.note", { when: this.when });
  }

  /** What its row says beside its name. */
  get marks(): string[] {
    const criticals = FLEX_EDGE.criticalsOn();
    const marks = [
      this.broken && t("FLEXEDGE.Gear.broken"),
      this.stowed && t("FLEXEDGE.Gear.stowed"),
      this.armor > 0 && t("FLEXEDGE.Gear.armorPoints", { count: this.armor }),
      this.shield && t("FLEXEDGE.Gear.shield"),
      criticals && this.disruptor && t("FLEXEDGE.Gear.disruptor"),
      criticals && this.vicious > 0 && `${t("FLEXEDGE.Gear.vicious")} ${this.vicious}`,
      this.note,
    ];
    return marks.flatMap((mark) => mark || []);
  }

  override get traits(): string[] {
    const quality = this.edge > 0 && `${t(`FLEXEDGE.Quality.${QUALITIES[this.edge]}`)} (+${this.edge})`;
    return [quality, this.weapon && t("FLEXEDGE.Gear.weapon"), ...this.marks].flatMap((trait) => trait || []);
  }

  override async changeQuantity(by: number): Promise<void> {
    if (await changeQuantities([{ gear: this.parent as Gear, by }])) return;
    const typed = by > 0 ? `+${by}` : String(by);
    refuse("FLEXEDGE.Refusal.number", { name: t("FLEXEDGE.Gear.quantity"), min: 0, max: MAX_QUANTITY, typed });
  }

  protected override async _preUpdate(
    changes: Changes<Partial<GearData>>,
    options: never,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changes as never, options, user)) === false) return false;
    const { quantity = this.stored.quantity } = changes.system ?? {};
    if (changes.system && quantity !== this.stored.quantity) changes.system.counted = true;
    if (!this.broken || changes.system?.broken !== false) return;
    // Forget what broke it, so that a later undo of that hit cannot repair it a second time.
    changes.system.brokenBy = "";
    // A shield that is repaired in the fight in which it broke can be used again.
    const holder = this.parent.actor as Fighter | null;
    const uses = holder?.system.replay.changes.filter(({ entry }) => entry.id === this.brokenBy) ?? [];
    const isUndo = uses.length > 0 && uses.every(({ status }) => status !== "applied");
    if (this.brokenBy && !isUndo && holder?.system.state.armor.shieldUsed) await record(holder, [{ kind: "repair" }]);
  }
}

export function isGear(item: Item.Implementation | null | undefined): item is Gear {
  return item?.system instanceof GearData;
}
