import { clamp } from "../../common/rules/numbers.ts";
import { findActor, givenName, nameOf, owns } from "../../foundry/base/actors.ts";
import { refuse, warn } from "../../foundry/base/refusal.ts";
import { ActorModel } from "../../foundry/data/actor-model.ts";
import { count, group, whole } from "../../foundry/data/fields.ts";
import { type Changes, withFields, type WriteOptions } from "../../foundry/data/system-model.ts";
import { FLEX_EDGE } from "../extension-points/config.ts";
import { type Armor, armorOf, type ArmorUse, refreshArmor } from "../rules/armor.ts";
import { changeHealth, type Health, withMax } from "../rules/health.ts";
import { armorLost, type Hindrance } from "../rules/hindrance.ts";
import { type Defender, rest } from "../rules/hit.ts";
import { CHARACTER_HEALTH, MAX_DURABLE, MAX_HEALTH } from "../rules/limits.ts";
import { type Gear, isGear } from "./gear.ts";

export type Fighter = Actor.Implementation & { system: FighterData };

/** Travels with a change of health, for what every client then shows. */
export interface HealthNote {
  /** By actor id: one write may change several. Negative for damage. */
  healthChange?: Record<string, number>;
  /** The hit was on a hidden card. */
  quiet?: boolean;
}

/** Each type of actor starts with its own health. `bonus` is the part of `max` that scaling added. */
export function healthSchema(health: number) {
  const points = { value: whole(health, 0, MAX_HEALTH), max: whole(health, 1, MAX_HEALTH) };
  return { health: group({ ...points, excess: count(), bonus: count(MAX_HEALTH) }) };
}

const fighterFields = () => ({
  ...healthSchema(CHARACTER_HEALTH),
  armor: group({ spent: count(), refreshes: count() }),
  /** How often it has rested. */
  rests: count(),
  durable: count(MAX_DURABLE),
});

/** Anyone who can test and be hit: a character, an opponent or a vehicle. */
export abstract class FighterData extends withFields(ActorModel, fighterFields) {
  static override GAME = "flexEdge" as const;
  static override ITEMS: readonly string[] = ["skill", "gear", "critical"];

  /** What its gear gives is derived, and joins the stored counts. */
  declare armor: ArmorUse & Armor;

  /** A new actor is unhurt. */
  protected override startingData(given: object, max = this.health.max): object {
    return { ...super.startingData(given), system: { health: { max, value: max } } };
  }

  /** The Edge dice that it rolls in place of a skill, if it has a level. */
  get levelDice(): number | null {
    return null;
  }

  get gear(): Gear[] {
    return (this.parent.items.contents as Item.Implementation[]).filter(isGear);
  }

  get brokenShields(): Gear[] {
    return this.gear.filter(({ system }) => system.shield && system.broken);
  }

  get hindrances(): Hindrance[] {
    return FLEX_EDGE.hindrances.flatMap((held) => held(this.parent));
  }

  get isOut(): boolean {
    return this.health.value === 0 || FLEX_EDGE.outOfFight.some((isOut) => isOut(this.parent));
  }

  /** What the rules of a hit need to know. */
  get defender(): Defender {
    const { value, max, excess } = this.health;
    const { spent, refreshes } = this.armor;
    return {
      health: { value, max, excess },
      rests: this.rests,
      armor: { spent, refreshes },
      armorLost: armorLost(this.hindrances),
      gear: this.gear.map(({ id, system: { armor, shield, broken, stowed, breakage } }) => {
        return { id: id ?? "", armor, shield, broken, stowed, breakage };
      }),
    };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const { gear, armor, armorLost: lost } = this.defender;
    this.health.value = Math.min(this.health.value, this.health.max);
    Object.assign(this.armor, armorOf(gear, armor, lost));
  }

  /** Whether a user may settle its hits and mend it. */
  isDefendedBy(user: User.Implementation): boolean {
    return owns(user, this.parent);
  }

  async rest(): Promise<void> {
    await this.save(rest(this.defender));
    for (const step of FLEX_EDGE.steps.afterRest) await step(this.parent as Fighter);
  }

  async refreshArmor(): Promise<void> {
    await this.save({ armor: refreshArmor(this.armor) });
  }

  async repairShields(): Promise<void> {
    const repairs = this.brokenShields.map(({ id }) => ({ _id: id, system: { broken: false } }));
    if (repairs.length > 0) await this.parent.updateEmbeddedDocuments("Item", repairs);
  }

  /** Sets how many points are left of the armor itself, without the shield. */
  async setArmorLeft(left: number): Promise<void> {
    const { points } = this.armor;
    if (left >= points) await this.refreshArmor();
    else await this.save({ armor: { spent: clamp(points - left, 0, points) } });
  }

  /** Foundry would stop a bar at 0, and lose the excess wounds. */
  override async editBar(attribute: string, typed: number, isDelta: boolean): Promise<boolean> {
    if (attribute !== "health" && attribute !== "armor") return false;
    const by = Math.trunc(isDelta ? typed : typed - this[attribute].value);
    if (!(Math.abs(by) <= MAX_HEALTH)) {
      warn("FLEXEDGE.Refusal.bar", { max: MAX_HEALTH });
    } else if (attribute === "health") await this.save({ health: changeHealth(this.defender.health, by) });
    else await this.setArmorLeft(this.armor.left + by);
    return true;
  }

  /** Holds the rules of health whoever writes it: a sheet, a macro or a module. */
  protected override async _preUpdate(
    changes: Changes<{ health?: Partial<Health> }>,
    options: never,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changes as never, options, user)) === false) return false;
    const health = changes.system?.health;
    if (!health) return;

    const before = this.defender.health;
    const max = Math.round(clamp(health.max ?? before.max, 1, MAX_HEALTH));
    const value = Math.round(clamp(health.value ?? withMax(before, max).value, 0, max));
    if (value !== before.value || "value" in health || max !== before.max) health.value = value;
    if (value > before.value && before.excess > 0) health.excess = 0;

    const change = value - (health.excess ?? before.excess) - (before.value - before.excess);
    const note = ((options as WriteOptions<HealthNote>).flexEdge ??= {});
    const shown = value > before.value ? value - before.value : change;
    note.healthChange = { ...note.healthChange, [this.parent.id ?? ""]: max === before.max ? shown : 0 };
  }
}

export function isFighter(actor: Actor.Implementation | null | undefined): actor is Fighter {
  return actor?.system instanceof FighterData;
}

export function findFighter(uuid: string): Fighter | null {
  const actor = findActor(uuid);
  return isFighter(actor) ? actor : null;
}

export function requireFighter(actor: Actor.Implementation | null | undefined): Fighter {
  return isFighter(actor) ? actor : refuse("FLEXEDGE.Refusal.notFighter", { name: givenName(actor) });
}

export function requireDefender(victim: Fighter, user: User.Implementation | null = game.user): void {
  if (!user || !victim.system.isDefendedBy(user)) refuse("FLEXEDGE.Refusal.notOwner", { name: nameOf(victim) });
}
