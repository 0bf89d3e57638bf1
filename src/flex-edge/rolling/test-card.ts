import { t } from "../../foundry/base/i18n.ts";
import type { Reader } from "../../foundry/base/sight.ts";
import { isSecret } from "../../foundry/cards/visibility.ts";
import { count, flag, group, listOf, oneOf, text, whole } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { FLEX_EDGE, type Purpose } from "../extension-points/config.ts";
import { HitCard } from "../hits/hit-card.ts";
import { HINDRANCE_COVERS, HINDRANCE_KINDS } from "../rules/hindrance.ts";
import { MAX_GEAR_EDGE, MAX_RANK, type Pool, SITUATIONS } from "../rules/pool.ts";
import { attackDamage, countSuccesses, DIE_KINDS, type Faces, SUCCESSES_TO_PASS } from "../rules/score.ts";
import { facesThatCount, gearThatCounts, type GearUsed, MODIFIER_SOURCES, poolOf, type Test } from "../rules/test.ts";
import { FlexEdgeRoll } from "./test-roll.ts";
import { summarise } from "./test-words.ts";

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    test: TestCard;
  }
}

const testCardFields = () => {
  const gear = { id: text(), name: text(), edge: count(MAX_GEAR_EDGE), disruptor: flag(), vicious: count() };
  return {
    actor: text(),
    vehicle: group({ uuid: text(), name: text() }),
    situation: oneOf(SITUATIONS, "normal"),
    /** As it was rolled, before any change by the GM. */
    original: group({ situation: oneOf(SITUATIONS, "normal") }),
    skill: group({ kind: oneOf(["none", "skill", "level"]), name: text(), rank: count(MAX_RANK) }),
    gear: listOf(group({ ...gear, added: flag(), struck: flag() })),
    attack: flag(),
    modifiers: listOf(group({ source: oneOf(MODIFIER_SOURCES), name: text(), kind: oneOf(DIE_KINDS), dice: whole(0) })),
    /** The roller, or their vehicle, was out of the fight. Nothing then happens by itself. */
    wasOut: flag(),
    hindrances: listOf(group({ name: text(), kind: oneOf(HINDRANCE_KINDS), covers: oneOf(HINDRANCE_COVERS) })),
    adjustment: group({ check: whole(0), edge: whole(0) }),
    /** The successes that it takes to pass. */
    needs: whole(SUCCESSES_TO_PASS, SUCCESSES_TO_PASS),
    /** A key of `FLEX_EDGE.purposes`, and the UUID and name of what the test was for. */
    purpose: group({ kind: text(), uuid: text(), name: text() }),
  };
};

/** The card of a test or an attack. */
export class TestCard extends withFields(HitCard, testCardFields) implements Test {
  /** The facts that give the pool, as plain data. */
  get test(): Test {
    const { situation, skill, gear, attack, modifiers, hindrances, adjustment } = this;
    return { situation, skill, gear, attack, modifiers, hindrances, adjustment };
  }

  get pool(): Pool {
    return poolOf(this);
  }

  /** Every die that has been rolled for this test, in order, whether or not it still counts. */
  get rolled(): Faces {
    const all = this.parent.rolls.flatMap((roll) => (roll instanceof FlexEdgeRoll ? roll.faces : []));
    return { check: all.flatMap(({ check }) => check), edge: all.flatMap(({ edge }) => edge) };
  }

  override get successes(): number {
    return countSuccesses(facesThatCount(this.rolled, this.pool));
  }

  get success(): boolean {
    return this.successes >= this.needs;
  }

  override get damage(): number {
    return this.attack ? attackDamage(this.successes) : 0;
  }

  get servedPurpose(): Purpose | undefined {
    return Object.hasOwn(FLEX_EDGE.purposes, this.purpose.kind) ? FLEX_EDGE.purposes[this.purpose.kind] : undefined;
  }

  override get isApplied(): boolean {
    return super.isApplied || Boolean(this.servedPurpose?.isApplied(this));
  }

  /** Whether anything could now happen by itself. */
  get mayProceed(): boolean {
    if (this.servedPurpose) return !isSecret(this.parent);
    return this.damage > 0 && !this.isHidden && this.aimedHits.length === 1;
  }

  override get waitsForTable(): boolean {
    return this.wasOut;
  }

  override get summary(): string {
    const line = summarise(this.testSeenBy(null), this.successes, this.needs);
    const hits = this.damage > 0 ? this.hitsSeenBy(null) : [];
    return [
      line,
      ...hits.map((hit) => t("FLEXEDGE.Sight.target", { name: hit.name, status: this.statusOf(hit) })),
    ].join(" · ");
  }

  /** "Vampire's bite" would tell who rolled, so an unseen roller's test has nothing that bears a name. */
  testSeenBy(reader: Reader): Test {
    if (!this.speakerSeenBy(reader)?.unseen) return this.test;
    return { ...this.test, skill: { kind: "none", name: "", rank: 0 }, gear: [], modifiers: [], hindrances: [] };
  }

  override get takesTargets(): boolean {
    return this.attack;
  }

  override get gearUsed(): GearUsed[] {
    return gearThatCounts(this);
  }

  override isAttacker(uuid: string): boolean {
    return uuid === this.actor || uuid === this.vehicle.uuid;
  }
}
