import { CardModel } from "../../foundry/cards/card-model.ts";
import { isSecret } from "../../foundry/cards/visibility.ts";
import { count, flag, group, listOf, oneOf, type Schema, text, whole } from "../../foundry/data/fields.ts";
import { FLEX_EDGE, type Purpose } from "../config.ts";
import { FlexEdgeRoll } from "../dice/test-roll.ts";
import { type Hindrance, HINDRANCE_COVERS, HINDRANCE_KINDS } from "../rules/hindrance.ts";
import { type Blow, DEFENCES } from "../rules/hit.ts";
import { MAX_GEAR_EDGE, MAX_RANK, type Pool, type Situation, SITUATIONS } from "../rules/pool.ts";
import { attackDamage, countSuccesses, type Faces, SUCCESSES_TO_PASS } from "../rules/score.ts";
import { facesThatCount, type GearUsed, poolOf, type Test } from "../rules/test.ts";

/** How a hit was settled, and how it left its victim. */
export interface Outcome extends Blow {
  down: boolean;
  excess: number;
}

/** A target's row. Rows are never removed, so that their count of changes never starts again. */
export interface Hit {
  /** An actor's UUID, with its name and image at the time. */
  target: string;
  name: string;
  img: string;
  /** False once the attack has been given another target. */
  aimed: boolean;
  changes: number;
  /** Its `id` is blank while the hit waits. */
  outcome: Outcome;
}

export function isSettled({ outcome }: Hit): boolean {
  return outcome.id !== "";
}

/** The card of a test or an attack. */
export class TestCard extends CardModel implements Test {
  declare actor: string;
  declare vehicle: { uuid: string; name: string };
  declare situation: Situation;
  /** As it was rolled, before any change by the GM. */
  declare original: { situation: Situation };
  declare skill: Test["skill"];
  declare gear: GearUsed[];
  declare attack: boolean;
  declare hindrances: Hindrance[];
  declare adjustment: Pool;
  /** The successes that it takes to pass. */
  declare needs: number;
  /** A key of `FLEX_EDGE.purposes`, and the UUID and name of what the test was for. */
  declare purpose: { kind: string; uuid: string; name: string };
  /** An area attack hits every target. Any other hits one. */
  declare area: boolean;
  declare hits: Hit[];

  static override defineSchema(): Schema {
    const blow = { id: text(), defence: oneOf(DEFENCES), damage: count(), rests: count(), refreshes: count() };
    const gear = { id: text(), name: text(), edge: count(MAX_GEAR_EDGE), disruptor: flag(), vicious: count() };
    return {
      ...super.defineSchema(),
      actor: text(),
      vehicle: group({ uuid: text(), name: text() }),
      situation: oneOf(SITUATIONS, "normal"),
      original: group({ situation: oneOf(SITUATIONS, "normal") }),
      skill: group({ kind: oneOf(["none", "skill", "level"]), name: text(), rank: count(MAX_RANK) }),
      gear: listOf(group({ ...gear, added: flag(), struck: flag() })),
      attack: flag(),
      hindrances: listOf(group({ name: text(), kind: oneOf(HINDRANCE_KINDS), covers: oneOf(HINDRANCE_COVERS) })),
      adjustment: group({ check: whole(0), edge: whole(0) }),
      needs: whole(SUCCESSES_TO_PASS, SUCCESSES_TO_PASS),
      purpose: group({ kind: text(), uuid: text(), name: text() }),
      area: flag(),
      hits: listOf(
        group({
          target: text(),
          name: text(),
          img: text(),
          aimed: flag(true),
          changes: count(),
          outcome: group({ ...blow, down: flag(), excess: count() }),
        }),
      ),
    };
  }

  /** The facts that give the pool, as plain data. */
  get test(): Test {
    const { situation, skill, gear, attack, hindrances, adjustment } = this;
    return { situation, skill, gear, attack, hindrances, adjustment };
  }

  get pool(): Pool {
    return poolOf(this);
  }

  /** Every die that has been rolled for this test, in order, whether or not it still counts. */
  get rolled(): Faces {
    const all = this.parent.rolls.flatMap((roll) => (roll instanceof FlexEdgeRoll ? roll.faces : []));
    return { check: all.flatMap(({ check }) => check), edge: all.flatMap(({ edge }) => edge) };
  }

  get successes(): number {
    return countSuccesses(facesThatCount(this.rolled, this.pool));
  }

  get success(): boolean {
    return this.successes >= this.needs;
  }

  get damage(): number {
    return this.attack ? attackDamage(this.successes) : 0;
  }

  get aimedHits(): Hit[] {
    return this.hits.filter(({ aimed }) => aimed);
  }

  get settledHits(): Hit[] {
    return this.hits.filter(isSettled);
  }

  get servedPurpose(): Purpose | undefined {
    return Object.hasOwn(FLEX_EDGE.purposes, this.purpose.kind) ? FLEX_EDGE.purposes[this.purpose.kind] : undefined;
  }

  /** A result that has been applied must be undone before the test can change. */
  get isApplied(): boolean {
    return this.settledHits.length > 0 || Boolean(this.servedPurpose?.isApplied(this));
  }

  /** Whether anything could now happen by itself. */
  get mayProceed(): boolean {
    if (this.servedPurpose) return !isSecret(this.parent);
    return this.damage > 0 && !this.isHidden && this.aimedHits.length === 1;
  }

  hitOn(target: string): Hit | undefined {
    return this.hits.find((hit) => hit.target === target);
  }

  /** Whether a row still waits for its defender. */
  isOpen(hit: Hit): boolean {
    return this.damage > 0 && hit.aimed && !isSettled(hit) && (this.area || this.settledHits.length === 0);
  }

  isAttacker(uuid: string): boolean {
    return uuid === this.actor || uuid === this.vehicle.uuid;
  }

  override changesOf(target: string): number {
    return this.hitOn(target)?.changes ?? Infinity;
  }
}
