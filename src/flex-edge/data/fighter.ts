import { clamp } from "../../common/rules/numbers.ts";
import { findActor, givenName, nameOf, owns } from "../../foundry/base/actors.ts";
import { refuse, warn } from "../../foundry/base/refusal.ts";
import { ActorModel } from "../../foundry/data/actor-model.ts";
import { count, flag, group, listOf, type Patch, text, whole } from "../../foundry/data/fields.ts";
import { type Changes, withFields, type WriteOptions } from "../../foundry/data/system-model.ts";
import { FLEX_EDGE } from "../extension-points/config.ts";
import { type Armor, armorOf, type ArmorUse, refreshArmor } from "../rules/armor.ts";
import type { Health } from "../rules/health.ts";
import { armorLost, type Hindrance } from "../rules/hindrance.ts";
import { difference, handEdit, healthOf, type History, withChanges } from "../rules/history.ts";
import { changeBy, type Defender, rest } from "../rules/hit.ts";
import { CHARACTER_HEALTH, MAX_DURABLE, MAX_HEALTH } from "../rules/limits.ts";
import { clearDefeated, isMarkedByHand, unlinkedTokensOf } from "./defeated-mark.ts";
import { type Gear, isGear } from "./gear.ts";
import { restTogether } from "./rest.ts";
import { rejoinStacks, splitOne } from "./stacks.ts";

export type Fighter = Actor.Implementation & { system: FighterData };

/** Travels with a change of health, for what every client then shows. */
export interface HealthNote {
  /** By actor id: one write may change several. Negative for damage. */
  healthChange?: Record<string, number>;
  /** No number floats over the token, since the hit was on a hidden card. */
  quiet?: boolean;
}

/** Each type of actor starts with its own health. `bonus` is the part of `max` that scaling added. */
export function healthSchema(health: number) {
  const points = { value: whole(health, 0, MAX_HEALTH), max: whole(health, 1, MAX_HEALTH) };
  return { health: group({ ...points, excess: count(), bonus: count(MAX_HEALTH) }) };
}

const fighterFields = () => ({
  ...healthSchema(CHARACTER_HEALTH),
  /** What `health` follows from: see `rules/history.ts`. */
  history: group({
    start: group({ damage: count(), down: flag(), excess: count() }),
    changes: listOf(group({ id: text(), by: whole(0), excess: whole(0), max: whole(1, 1) })),
    max: count(),
  }),
  /** Dice and armor points, for Active Effects to change. */
  bonus: group({ check: whole(0), edge: whole(0), armor: whole(0) }),
  armor: group({ spent: count(), refreshes: count() }),
  /** How often it has rested. */
  rests: count(),
  durable: count(MAX_DURABLE),
});

/** Anyone who can test and be hit: a character, an opponent or a vehicle. */
export abstract class FighterData extends withFields(ActorModel, fighterFields) {
  static override GAME = "flexEdge" as const;
  static override ITEMS: readonly string[] = ["skill", "gear", "ability", "critical"];

  /** What its gear gives is derived, and joins the stored counts. */
  declare armor: ArmorUse & Armor;

  /** A new actor is unhurt. */
  protected override startingData(given: object, max = this.stored.health.max): object {
    return { ...super.startingData(given), system: { health: { max, value: max } } };
  }

  /** The Edge dice that it rolls in place of a skill, if it has a level. */
  get levelDice(): number | null {
    return null;
  }

  /** All the gear that it holds, ready or not. */
  get gear(): Gear[] {
    return (this.parent.items.contents as Item.Implementation[]).filter(isGear);
  }

  /** The shields that wait for a repair. */
  get brokenShields(): Gear[] {
    return this.gear.filter(({ system }) => system.shield && system.broken && system.quantity > 0);
  }

  /** The dice and armor points that critical cards and modules take from it. */
  get hindrances(): Hindrance[] {
    return FLEX_EDGE.hindrances.flatMap((held) => held(this.parent));
  }

  /** At 0 health, or held out by a card. */
  get hasFallen(): boolean {
    return this.health.value === 0 || FLEX_EDGE.outOfFight.some((isOut) => isOut(this.parent));
  }

  override get isOut(): boolean {
    return this.hasFallen || isMarkedByHand(this.parent, this.stored.history.max === 0);
  }

  /** What the rules of a hit need to know. */
  get defender(): Defender {
    const { value, max, excess } = this.health;
    const { health, history, rests, armor } = this.stored;
    return {
      health: { value, max, excess },
      record: { health, history },
      rests,
      armor: { ...armor },
      armorLost: armorLost(this.hindrances) - Math.round(this.bonus.armor),
      gear: this.gear.map(({ id, system: { armor, shield, broken, isAtHand, breakage } }) => {
        return { id: id ?? "", armor, shield, broken, stowed: !isAtHand, breakage };
      }),
    };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    Object.assign(this.health, healthOf(this.stored, legalMax(this.health.max)));
    const { gear, armor, armorLost: lost } = this.defender;
    Object.assign(this.armor, armorOf(gear, armor, lost));
  }

  /** Its health if its stored maximum became this, with the same effects on it. */
  healthWithMax(storedMax: number): Health {
    return healthOf(this.stored, legalMax(storedMax + this.health.max - this.stored.health.max));
  }

  /** Whether a user may settle its hits and mend it. */
  isDefendedBy(user: User.Implementation): boolean {
    return owns(user, this.parent);
  }

  /** Rests, and says so in chat. It never asks first. */
  async rest(): Promise<void> {
    await restTogether([this.parent as Fighter]);
  }

  /** Heals it, refreshes its armor and runs the `afterRest` steps, with no line in chat. */
  async recover(): Promise<void> {
    await this.save(rest(this.defender));
    for (const step of FLEX_EDGE.steps.afterRest) await step(this.parent as Fighter);
    // Only a mark set by hand: the writer is already clearing any other, and the second to try would fail.
    const { system } = this.parent;
    if (system instanceof FighterData && system.isOut && !system.hasFallen) await clearDefeated(this.parent);
  }

  /** Gives back its spent armor points, as the end of a fight does. */
  async refreshArmor(): Promise<void> {
    await this.save({ armor: refreshArmor(this.stored.armor) });
  }

  /** Mends its broken shields, and puts each back on its stack. */
  async repairShields(): Promise<void> {
    const repairs = this.brokenShields.map(({ id }) => ({ _id: id, system: { broken: false } }));
    if (repairs.length > 0) await this.parent.updateEmbeddedDocuments("Item", repairs);
    await rejoinStacks(this.parent);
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
    } else if (attribute === "health") await this.save(changeBy(this.defender, by));
    else await this.changeArmor(by);
    return true;
  }

  /** The armor bar counts the shield, which is the last point to go and the last to come back. */
  private async changeArmor(by: number): Promise<void> {
    const { left, points, shield, refreshes } = this.armor;
    const own = clamp(left + by, 0, points);
    if (own !== left) await this.setArmorLeft(own);
    if (left + by > points) await this.repairShields();
    const stack = left + by < 0 && this.gear.find(({ id }) => id === shield);
    const piece = stack && (await splitOne(stack, foundry.utils.randomID()));
    if (piece) await piece.system.save({ broken: true, breakage: { hit: "bar", fight: refreshes } });
    else if (by < 0 && left === 0) warn("FLEXEDGE.Refusal.noArmor", { name: nameOf(this.parent) });
  }

  /** Holds the rules of health whoever writes it: a sheet, a macro or a module. */
  protected override async _preUpdate(
    changes: Changes<Patch<FighterData["stored"]>>,
    options: never,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changes as never, options, user)) === false) return false;
    const { system = {} } = changes;
    if (system.health || system.armor) await detachTokens(this.parent);
    if (!system.health && !system.history) return;
    const storedMax = legalMax(system.health?.max ?? this.stored.health.max);
    const before = this.healthWithMax(storedMax);
    // A write that brings its history has been through the rules already.
    if (!system.history) {
      const { health, history } = withChanges(this.stored, [handEdit(before, system.health ?? {})], storedMax);
      Object.assign(system, { health: { ...system.health, ...health }, history });
    }
    const history = { ...this.stored.history, ...system.history } as History;
    const after = healthOf({ health: { ...this.stored.health, ...system.health }, history }, before.max);
    const note = ((options as WriteOptions<HealthNote>).flexEdge ??= {});
    note.healthChange = { ...note.healthChange, [this.parent.id ?? ""]: difference(before, after).by };
  }
}

function legalMax(max: number): number {
  return Math.round(clamp(max, 1, MAX_HEALTH));
}

/**
 * An unlinked token takes from the sidebar's actor whatever it does not store itself. So before that actor is hurt or
 * rested, each token is given its own wounds and armor. Its maximum still follows.
 */
async function detachTokens(actor: Actor.Implementation): Promise<void> {
  const tokens = unlinkedTokensOf(actor).filter(({ isOwner }) => isOwner);
  for (const scene of new Set(tokens.map(({ parent }) => parent))) {
    const updates = tokens.flatMap(({ id, parent, actor: own }) => {
      if (parent !== scene || !isFighter(own)) return [];
      const { record, armor, rests } = own.system.defender;
      return { _id: id, delta: { system: { ...withChanges(record, []), armor, rests } } };
    });
    await scene?.updateEmbeddedDocuments("Token", updates as never[]);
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
  if (!user || !victim.system.isDefendedBy(user))
    refuse("FLEXEDGE.Refusal.notOwner", { name: nameOf(victim, user ?? null) });
}
