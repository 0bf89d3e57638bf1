import { owns } from "../../foundry/base/actors.ts";
import type { Look, Reader } from "../../foundry/base/sight.ts";
import { lookFields, recallLook } from "../../foundry/cards/looks.ts";
import { isSecret } from "../../foundry/cards/visibility.ts";
import { count, flag, group, listOf, oneOf, text, whole } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { type Fighter, findFighter } from "../data/fighter.ts";
import { isVehicle } from "../data/vehicle.ts";
import { FLEX_EDGE, type Purpose } from "../extension-points/config.ts";
import { type Awaited, type Dealt, type Hit, HitCard } from "../hits/hit-card.ts";
import { PATIENTS, suits } from "../rules/healing.ts";
import { helpOn, isStruck, withHelp } from "../rules/help.ts";
import { HINDRANCE_COVERS, HINDRANCE_KINDS } from "../rules/hindrance.ts";
import { MAX_HEALTH } from "../rules/limits.ts";
import { MAX_GEAR_EDGE, MAX_RANK, type Pool, SITUATIONS } from "../rules/pool.ts";
import { attackDamage, countSuccesses, DIE_KINDS, type Faces, SUCCESSES_TO_PASS } from "../rules/score.ts";
import { facesThatCount, gearThatCounts, type GearUsed, MODIFIER_SOURCES, poolOf, type Test } from "../rules/test.ts";
import { abilityCardFields, abilitySeenBy } from "./ability-card.ts";
import { FlexEdgeRoll } from "./test-roll.ts";
import { summarise, testTitle } from "./test-words.ts";

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    test: TestCard;
  }
}

/** The source of the row that harms whoever fails a test. */
export const STAKE = "stake";

/** The harm that failing a test brings. */
export interface Stake {
  damage: number;
  direct?: boolean;
}

/** The fields that store a `Test`. */
export const testFields = () => {
  const gear = { id: text(), name: text(), edge: count(MAX_GEAR_EDGE), disruptor: flag(), vicious: count() };
  return {
    situation: oneOf(SITUATIONS, "normal"),
    skill: group({ kind: oneOf(["none", "skill", "level"]), name: text(), rank: count(MAX_RANK) }),
    gear: listOf(group({ ...gear, added: flag(), struck: flag() })),
    attack: flag(),
    modifiers: listOf(group({ source: oneOf(MODIFIER_SOURCES), name: text(), kind: oneOf(DIE_KINDS), dice: whole(0) })),
    hindrances: listOf(group({ name: text(), kind: oneOf(HINDRANCE_KINDS), covers: oneOf(HINDRANCE_COVERS) })),
    adjustment: group({ check: whole(0), edge: whole(0) }),
  };
};

const testCardFields = () => ({
  actor: text(),
  ...testFields(),
  ...abilityCardFields(),
  vehicle: group({ uuid: text(), ...lookFields() }),
  /** As it was rolled, before any change by the GM. */
  original: group({ situation: oneOf(SITUATIONS, "normal"), heals: flag() }),
  heals: flag(),
  /** Whom its skill or gear suits, if it heals. */
  patients: oneOf(PATIENTS),
  /** Each patient that it has been counted for, and whether they had had their healing test already. */
  tended: listOf(group({ patient: text(), again: flag() })),
  stake: group({ damage: count(MAX_HEALTH), direct: flag() }),
  /** Who helped, with their look at the time, and whether after the roll. Their die is among the modifiers. */
  helper: group({ actor: text(), ...lookFields(), added: flag() }),
  /** The UUIDs of the Inspired effects that this roll used up. */
  inspirations: listOf(text()),
  /** The roller, or their vehicle, was out of the fight. Nothing then happens by itself. */
  wasOut: flag(),
  /** The successes that it takes to pass. */
  needs: whole(SUCCESSES_TO_PASS, SUCCESSES_TO_PASS),
  /** A key of `FLEX_EDGE.purposes`, and the UUID and name of what the test was for. */
  purpose: group({ kind: text(), uuid: text(), name: text() }),
});

/** The card of a test, an attack or a healing test. */
export class TestCard extends withFields(HitCard, testCardFields) implements Test {
  /** The facts that give the pool, as plain data. */
  get test(): Test {
    const { situation, skill, gear, attack, modifiers, hindrances, adjustment } = this;
    return { situation, skill, gear, attack, modifiers, hindrances, adjustment };
  }

  /** The numbers of dice that count now. */
  get pool(): Pool {
    return poolOf(this);
  }

  /** Every die that has been rolled for this test, in order, whether or not it still counts. */
  get rolled(): Faces {
    const all = this.parent.rolls.flatMap((roll) => (roll instanceof FlexEdgeRoll ? roll.faces : []));
    return { check: all.flatMap(({ check }) => check), edge: all.flatMap(({ edge }) => edge) };
  }

  /** The successes among the dice that count. */
  get successes(): number {
    return countSuccesses(facesThatCount(this.rolled, this.pool), this.rules);
  }

  /** Whether it has the successes that it needs. */
  get success(): boolean {
    return this.successes >= this.needs;
  }

  /** What it deals to a target. Only an attack deals any. */
  get damage(): number {
    return this.attack ? attackDamage(this.successes, this.rules) : 0;
  }

  /** The health that it gives back. */
  get healing(): number {
    return this.heals ? attackDamage(this.successes, this.rules) : 0;
  }

  override dealtBy(source: string): Dealt {
    if (source === STAKE) {
      const { damage, direct } = this.stake;
      return { kind: direct ? "direct" : "harm", amount: this.success ? 0 : damage, successes: 0, gear: [] };
    }
    const kind = this.heals ? "healing" : "hit";
    return {
      kind,
      amount: this.damage + this.healing,
      successes: this.successes,
      gear: this.gearUsed,
      tends: this.heals,
    };
  }

  /** The row of a healing test's one patient, whether it passed or failed. */
  get patient(): Hit | undefined {
    const hits = this.heals ? this.hitsOf("") : [];
    return hits.length === 1 ? hits[0] : undefined;
  }

  /** Why a healing is outside the limits, and so the GM's to allow. */
  limitOn({ target }: Hit): "out" | "switched" | "again" | null {
    if (this.wasOut) return "out";
    if (!this.original.heals) return "switched";
    return this.tended.some(({ patient, again }) => patient === target && again) ? "again" : null;
  }

  /** The entry of `FLEX_EDGE.purposes` that it was rolled for, if any. */
  get servedPurpose(): Purpose | undefined {
    return Object.hasOwn(FLEX_EDGE.purposes, this.purpose.kind) ? FLEX_EDGE.purposes[this.purpose.kind] : undefined;
  }

  override get isApplied(): boolean {
    return super.isApplied || Boolean(this.servedPurpose?.isApplied(this));
  }

  override get mayProceed(): boolean {
    if (this.servedPurpose) return !isSecret(this.parent);
    return super.mayProceed || (!this.isHidden && (this.patient !== undefined || this.tended.length > 0));
  }

  override waitsFor(hit: Hit): Awaited {
    if (hit.source === STAKE) return "nobody";
    if (!this.heals) return this.wasOut ? "defender" : "nobody";
    return this.limitOn(hit) || !this.tended.some(({ patient }) => patient === hit.target) ? "gm" : "nobody";
  }

  override get summary(): string {
    return [summarise(this.titleSeenBy(null), this), ...this.rowsInWords].join(" · ");
  }

  /** What a reader knows the test as. */
  titleSeenBy(reader: Reader): string {
    return abilitySeenBy(this, reader)?.name ?? testTitle(this.testSeenBy(reader));
  }

  /** Null for a test that was not rolled aboard. */
  vehicleSeenBy(reader: Reader): Look | null {
    return this.vehicle.uuid ? recallLook(this.vehicle.uuid, this.vehicle, reader) : null;
  }

  /** "Vampire's bite" would tell who rolled, so an unseen roller's test has nothing that bears a name. */
  testSeenBy(reader: Reader): Test {
    const { helper } = this;
    const test = this.vehicleSeenBy(reader)?.unseen ? { ...this.test, gear: [], hindrances: [] } : this.test;
    if (this.speakerSeenBy(reader)?.unseen) {
      return { ...test, skill: { kind: "none", name: "", rank: 0 }, gear: [], modifiers: [], hindrances: [] };
    }
    const help = helpOn(test);
    return help
      ? { ...test, modifiers: withHelp(test, recallLook(helper.actor, helper, reader).name, isStruck(help)) }
      : test;
  }

  override hasDiceFrom(user: User.Implementation): boolean {
    const helper = this.helper.added ? findFighter(this.helper.actor) : null;
    return super.hasDiceFrom(user) || (helper !== null && owns(user, helper));
  }

  /** The gear that counts, without any that the GM struck out. */
  get gearUsed(): GearUsed[] {
    return gearThatCounts(this);
  }

  override takesTargets(source: string): boolean {
    return source === "" && (this.attack || this.heals);
  }

  override get mayWiden(): boolean {
    return this.attack;
  }

  override mayTarget(uuid: string): boolean {
    return this.heals || !this.isRoller(uuid);
  }

  override suggests(actor: Fighter): boolean {
    return !this.heals || suits(this.patients, isVehicle(actor));
  }

  /** Whether this is who rolled, or their vehicle. */
  isRoller(uuid: string): boolean {
    return uuid === this.actor || uuid === this.vehicle.uuid;
  }
}
