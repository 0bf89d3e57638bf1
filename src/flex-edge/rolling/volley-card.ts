import { counted, t } from "../../foundry/base/i18n.ts";
import type { Look, Reader } from "../../foundry/base/sight.ts";
import { lookFields, recallLook } from "../../foundry/cards/looks.ts";
import { flag, group, listOf, oneOf, text, type Values } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { type Awaited, type Dealt, type Hit, HitCard } from "../hits/hit-card.ts";
import { type Pool, SITUATIONS } from "../rules/pool.ts";
import { attackDamage, countSuccesses, type Faces } from "../rules/score.ts";
import { gearThatCounts, type GearUsed, poolOf, type Test } from "../rules/test.ts";
import { testFields } from "./test-card.ts";
import { FlexEdgeRoll } from "./test-roll.ts";

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    volley: VolleyCard;
  }
}

const attackFields = () => ({
  /** The attacker's UUID, with its look at the time. */
  actor: text(),
  ...lookFields(),
  ...testFields(),
  /** The attacker was out of the fight. Its hit then waits for the table. */
  wasOut: flag(),
});

/** One attack of a volley. Its place in the list is its rows' source, and the place of its roll. */
export type Attack = Values<ReturnType<typeof attackFields>>;

const volleyCardFields = () => ({
  situation: oneOf(SITUATIONS, "normal"),
  attacks: listOf(group(attackFields())),
  /** The UUIDs of the Inspired effects that these attacks used up. */
  inspirations: listOf(text()),
});

/** The card of several attacks that were rolled at once, each at one target. */
export class VolleyCard extends withFields(HitCard, volleyCardFields) {
  /** The attack that a row's source stands for. */
  attackOf(source: string): Attack | undefined {
    return source ? this.attacks[Number(source)] : undefined;
  }

  /** The numbers that one attack's dice show. */
  facesOf(source: string): Faces {
    const roll = this.parent.rolls[Number(source)];
    return roll instanceof FlexEdgeRoll ? roll.faces : { check: [], edge: [] };
  }

  override dealtBy(source: string): Dealt {
    const attack = this.attackOf(source);
    const successes = attack ? countSuccesses(this.facesOf(source), this.rules) : 0;
    const gear = attack ? gearThatCounts(attack) : [];
    return { kind: "hit", amount: attackDamage(successes, this.rules), successes, gear };
  }

  override causeOf(source: string): string {
    const attack = this.attackOf(source);
    return attack ? recallLook(attack.actor, attack).name : "";
  }

  override takesTargets(source: string): boolean {
    return this.attackOf(source) !== undefined;
  }

  override mayTarget(uuid: string, source: string): boolean {
    return uuid !== this.attackOf(source)?.actor;
  }

  override waitsFor({ source }: Hit): Awaited {
    return this.attackOf(source)?.wasOut ? "defender" : "nobody";
  }

  /**
   * The attacks that a reader knows of, each with its attacker as they see it.
   * Of an unseen attacker they learn only the hits that they see land.
   */
  attacksSeenBy(reader: Reader): { source: string; attack: Attack; attacker: Look }[] {
    const landed = new Set(this.hitsSeenBy(reader).map(({ source }) => source));
    return this.attacks
      .map((attack, place) => ({ source: String(place), attack, attacker: recallLook(attack.actor, attack, reader) }))
      .filter(({ source, attacker }) => !attacker.unseen || landed.has(source));
  }

  /** How many attacks a reader knows of, and how many of those hit. */
  tallySeenBy(reader: Reader): { attacks: string; hits: string } {
    const seen = this.attacksSeenBy(reader);
    const hits = seen.filter(({ source }) => this.dealtBy(source).amount > 0);
    return {
      attacks: counted("FLEXEDGE.Volley.attacks", seen.length),
      hits: hits.length > 0 ? counted("FLEXEDGE.Volley.hits", hits.length) : t("FLEXEDGE.Volley.noHit"),
    };
  }

  override get summary(): string {
    return [t("FLEXEDGE.Volley.summary", this.tallySeenBy(null)), ...this.rowsInWords].join(" · ");
  }

  // Modules read a test's documented fields from any card with rows. Here they are those of one attack: a step's own,
  // and for a hook the one whose row has just changed.

  override offeredFor({ source }: Hit): this {
    return Object.create(this, { lastSource: { value: source } }) as this;
  }

  private get offered(): Dealt & Partial<Attack> {
    const source = this.lastSource || "0";
    return { ...this.attackOf(source), ...this.dealtBy(source) };
  }

  readonly attack = true;
  readonly heals = false;
  readonly helper = { actor: "" };
  readonly ability = { uuid: "", name: "" };

  /** The UUID of that attack's attacker. */
  get actor(): string {
    return this.offered.actor ?? "";
  }

  /** That attack's skill or level. */
  get skill(): Test["skill"] | undefined {
    return this.offered.skill;
  }

  /** That attack's dice. */
  get pool(): Pool {
    const attack = this.attackOf(this.lastSource || "0");
    return attack ? poolOf(attack) : { check: 0, edge: 0 };
  }

  /** That attack's gear. */
  get gearUsed(): GearUsed[] {
    return this.offered.gear;
  }

  /** That attack's successes. */
  get successes(): number {
    return this.offered.successes;
  }

  /** Whether that attack hit. */
  get success(): boolean {
    return this.damage > 0;
  }

  /** That attack's damage. */
  get damage(): number {
    return this.offered.amount;
  }
}
