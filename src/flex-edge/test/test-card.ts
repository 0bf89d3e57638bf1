import type { Appearance, Viewer } from "../../foundry/base/sight.ts";
import { isSecret } from "../../foundry/base/visibility.ts";
import { appearanceFields, storedAppearance } from "../../foundry/cards/appearances.ts";
import { count, flag, group, oneOf, text, whole } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import type { Fighter } from "../data/fighter.ts";
import { isVehicle } from "../data/vehicle.ts";
import { FLEX_EDGE, type Purpose } from "../extension-points/config.ts";
import type { Attack, Row, WaitsFor } from "../hits/hit-card.ts";
import { tendedBy } from "../hits/settling.ts";
import { PATIENTS, suits } from "../rules/health.ts";
import { MAX_HEALTH } from "../rules/limits.ts";
import type { Pool } from "../rules/pool.ts";
import { attackDamage, SUCCESSES_TO_PASS } from "../rules/score.ts";
import { gearThatCounts, poolOf, type Test } from "../rules/test.ts";
import { abilityCardFields, abilitySeenBy, isLinkSource, linkAttack, linkWaitsFor } from "./ability-card.ts";
import { withHelperSeenBy } from "./help.ts";
import { RollCard, type RolledTest, testFields } from "./roll-card.ts";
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

const testCardFields = () => ({
  ...testFields(),
  ...abilityCardFields(),
  vehicle: group({ uuid: text(), ...appearanceFields() }),
  heals: flag(),
  /** Whom its skill or gear suits, if it heals. */
  patients: oneOf(PATIENTS),
  stake: group({ damage: count(MAX_HEALTH), direct: flag() }),
  /** The successes that it takes to pass. */
  needs: whole(SUCCESSES_TO_PASS, SUCCESSES_TO_PASS),
  /** A key of `FLEX_EDGE.purposes`, and the UUID and name of what the test was for. */
  purpose: group({ kind: text(), uuid: text(), name: text() }),
});

/** The card of a test, an attack or a healing test. */
export class TestCard extends withFields(RollCard, testCardFields) {
  get test(): RolledTest {
    const { actor, situation, skill, gear, spareGear, attack, modifiers, hindrances, adjustment, helper, wasOut } =
      this;
    return { actor, situation, skill, gear, spareGear, attack, modifiers, hindrances, adjustment, helper, wasOut };
  }

  override get tests(): Map<string, RolledTest> {
    return new Map([["", this.test]]);
  }

  override withTests(tests: Map<string, RolledTest>): object {
    return { ...tests.get("") };
  }

  override get aboard(): string {
    return this.vehicle.uuid;
  }

  /** The numbers of dice that count now. */
  get pool(): Pool {
    return poolOf(this);
  }

  get successes(): number {
    return this.successesOf("");
  }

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

  override attackOf(source: string): Attack {
    const { actor, successes, heals, stake } = this;
    if (isLinkSource(source)) return linkAttack(this.ability, source, this.success);
    if (source === STAKE) {
      return {
        actor: "",
        kind: stake.direct ? "direct" : "harm",
        amount: this.success ? 0 : stake.damage,
        successes: 0,
        gear: [],
      };
    }
    const amount = this.attack || heals ? attackDamage(successes, this.rules) : 0;
    return { actor, kind: heals ? "healing" : "hit", amount, successes, gear: gearThatCounts(this), tends: heals };
  }

  override causeSeenBy(viewer: Viewer, source: string): string {
    const roller = this.speakerSeenBy(viewer);
    if (source === STAKE) return this.purpose.name || this.titleSeenBy(viewer);
    return roller && !roller.unseen ? `${roller.name}, ${this.titleSeenBy(viewer)}` : "";
  }

  /** The row of a healing test's one patient, whether it passed or failed. */
  get patient(): Row | undefined {
    const rows = this.heals ? this.rowsOf("") : [];
    return rows.length === 1 ? rows[0] : undefined;
  }

  /** Why a healing is outside the limits, and so the GM's to allow. */
  limitOn({ victim }: Row): "out" | "switched" | "again" | null {
    if (this.wasOut) return "out";
    if (!this.original.heals) return "switched";
    const tended = victim?.system.replay.lastAnswer(tendedBy(this));
    const isAgain = tended && tended.status !== "undone" ? tended.status === "refused" : victim?.system.state.isTended;
    return isAgain ? "again" : null;
  }

  /** The patient for whom this test has yet to count. A public test counts whether it passed or failed. */
  get untendedPatient(): Fighter | null {
    const { patient } = this;
    if (!patient?.victim || this.isHidden || this.wasOut || !this.original.heals) return null;
    const { replay, state } = patient.victim.system;
    const status = replay.lastAnswer(tendedBy(this))?.status ?? "undone";
    const isPast = patient.position < state.restedAt || replay.isClosed(patient.cause, patient.position);
    return status === "undone" && !patient.change && !isPast ? patient.victim : null;
  }

  /** The entry of `FLEX_EDGE.purposes` that it was rolled for, if any. */
  get servedPurpose(): Purpose | undefined {
    return Object.hasOwn(FLEX_EDGE.purposes, this.purpose.kind) ? FLEX_EDGE.purposes[this.purpose.kind] : undefined;
  }

  override isApplied(): boolean {
    return super.isApplied() || Boolean(this.servedPurpose?.isApplied(this));
  }

  override get mayAutoApply(): boolean {
    if (this.servedPurpose) return !isSecret(this.parent) || this.servedPurpose.hasResult?.(this) === true;
    return super.mayAutoApply || this.untendedPatient !== null;
  }

  override waitsFor(row: Row): WaitsFor {
    if (isLinkSource(row.source)) return linkWaitsFor(this, row);
    if (row.source === STAKE) return "nobody";
    if (!this.heals) return this.wasOut ? "defender" : "nobody";
    return this.isHidden || row.isContested || this.limitOn(row) ? "gm" : "nobody";
  }

  override get summary(): string {
    return [summarise(this.titleSeenBy(null), this), ...this.rowsInWords].join(" · ");
  }

  /** What a viewer knows the test as. */
  titleSeenBy(viewer: Viewer): string {
    return abilitySeenBy(this, viewer)?.name ?? testTitle(this.testSeenBy(viewer));
  }

  /** Null for a test that was not rolled aboard. */
  vehicleSeenBy(viewer: Viewer): Appearance | null {
    return this.vehicle.uuid ? storedAppearance(this.vehicle.uuid, this.vehicle, viewer) : null;
  }

  /** Hides the names of skills and gear when the roller is hidden, since "Vampire's bite" would reveal who rolled. */
  testSeenBy(viewer: Viewer): Test {
    const test = this.vehicleSeenBy(viewer)?.unseen ? { ...this.test, gear: [], hindrances: [] } : this.test;
    if (!this.speakerSeenBy(viewer)?.unseen) return withHelperSeenBy(viewer, test);
    return { ...test, skill: { kind: "none", name: "", rank: 0 }, gear: [], modifiers: [], hindrances: [] };
  }

  override suggests(actor: Fighter): boolean {
    return !this.heals || suits(this.patients, isVehicle(actor));
  }
}
