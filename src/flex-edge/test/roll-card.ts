import { appearanceFields } from "../../foundry/cards/appearances.ts";
import { announce } from "../../foundry/cards/redraw.ts";
import { count, flag, group, listOf, oneOf, text, type Values, whole } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { type Fighter, findFighter } from "../data/fighter.ts";
import { party } from "../data/party.ts";
import { houseRules, rulesField } from "../data/settings.ts";
import { HitCard, isCorrectable, type Row } from "../hits/hit-card.ts";
import { HINDRANCE_COVERS, HINDRANCE_KINDS } from "../rules/hindrance.ts";
import type { HouseRules } from "../rules/house-rules.ts";
import { MAX_GEAR_EDGE, MAX_RANK, type Pool, SITUATIONS } from "../rules/pool.ts";
import { countSuccesses, DIE_FACES, DIE_KINDS, type DieKind, type Faces, succeedsOn } from "../rules/score.ts";
import { facesThatCount, MODIFIER_SOURCES, poolOf } from "../rules/test.ts";

/** The Dice So Nice colours of Edge dice. Check dice keep each player's own. */
export const EDGE_COLORSET = "flex-edge-edge";

/** Counts Check and Edge successes on core dice. Stored messages name this class, so its name must never change. */
export class FlexEdgeRoll extends Roll {
  /** By default under the rules as they stand. */
  static fromPool(pool: Pool, rules: HouseRules = houseRules(), source = ""): FlexEdgeRoll {
    const kinds = DIE_KINDS.filter((kind) => pool[kind] > 0);
    const roll = new this(
      kinds.map((kind) => `${pool[kind]}d${DIE_FACES}cs>=${succeedsOn(kind, rules)}[${kind}]`).join(" + "),
    );
    for (const term of roll.termsOf("edge")) Object.assign(term.options, { colorset: EDGE_COLORSET });
    if (source) Object.assign(roll.options, { source });
    return roll;
  }

  /** For dice that were added to a volley: which of its attacks they belong to. */
  get source(): string {
    return (this.options as { source?: string }).source ?? "";
  }

  /** The numbers that its Check dice and its Edge dice show. */
  get faces(): Faces {
    const facesOf = (kind: DieKind): number[] =>
      this.termsOf(kind).flatMap(({ results }) =>
        results.filter(({ active }) => active !== false).map(({ result }) => result),
      );
    return { check: facesOf("check"), edge: facesOf("edge") };
  }

  private termsOf(kind: DieKind): foundry.dice.terms.DiceTerm[] {
    return this.dice.filter(({ options }) => options.flavor === kind);
  }
}

// What the cards of a test and of a volley share: tests whose dice follow from stored data, and who may correct them.

/** The fields that store one test. */
export const testFields = () => {
  const gear = { id: text(), name: text(), edge: count(MAX_GEAR_EDGE), disruptor: flag(), vicious: count() };
  return {
    /** The roller's UUID. */
    actor: text(),
    situation: oneOf(SITUATIONS, "normal"),
    skill: group({ kind: oneOf(["none", "skill", "level"]), name: text(), rank: count(MAX_RANK) }),
    gear: listOf(group({ ...gear, added: flag(), struck: flag() })),
    /** The ids of the gear with Edge dice that was held at the roll and left out of it. */
    spareGear: listOf(text()),
    attack: flag(),
    modifiers: listOf(group({ source: oneOf(MODIFIER_SOURCES), name: text(), kind: oneOf(DIE_KINDS), dice: whole(0) })),
    hindrances: listOf(group({ name: text(), kind: oneOf(HINDRANCE_KINDS), covers: oneOf(HINDRANCE_COVERS) })),
    adjustment: group({ check: whole(0), edge: whole(0) }),
    /** Who helped, with their appearance at the time, and whether after the roll. Their die is among the modifiers. */
    helper: group({ actor: text(), ...appearanceFields(), added: flag() }),
    /** The roller, or their vehicle, was out of the fight. Nothing then happens by itself. */
    wasOut: flag(),
  };
};

export type RolledTest = Values<ReturnType<typeof testFields>>;

const rollCardFields = () => ({
  /** The rules under which its dice were rolled. Dice that are added later keep them too. */
  rules: rulesField(),
  /** As it was rolled, before any correction. */
  original: group({ situation: oneOf(SITUATIONS, "normal"), heals: flag() }),
});

/** By an actor's UUID: when the card of its latest test was created. */
const latestTests = new Map<string, number>();

export abstract class RollCard extends withFields(HitCard, rollCardFields) {
  /** Its tests, by the source of their rows, in the order of their first rolls. */
  abstract get tests(): Map<string, RolledTest>;

  /** What to save so that its tests become these. */
  abstract withTests(tests: Map<string, RolledTest>): object;

  /** The UUID of the vehicle aboard which it was rolled, if any. */
  get aboard(): string {
    return "";
  }

  /** Every die that has been rolled for one of its tests, in order, whether or not it still counts. */
  rolledFor(source: string): Faces {
    const sources = [...this.tests.keys()];
    const all = this.parent.rolls.flatMap((roll, place) =>
      roll instanceof FlexEdgeRoll && (sources[place] ?? roll.source) === source ? roll.faces : [],
    );
    return { check: all.flatMap(({ check }) => check), edge: all.flatMap(({ edge }) => edge) };
  }

  /** The successes among the dice that count. */
  successesOf(source: string): number {
    const test = this.tests.get(source);
    return test ? countSuccesses(facesThatCount(this.rolledFor(source), poolOf(test)), this.rules) : 0;
  }

  /** The rows that a correction of one test would change. */
  rowsDecidedBy(source: string): Row[] {
    return this.tests.size > 1 && source ? this.rowsOf(source) : this.rows;
  }

  /** Whether something must be undone by hand before a test, or with a blank source the whole card, can change. */
  isApplied(source = ""): boolean {
    return !this.rowsDecidedBy(source).every(isCorrectable);
  }

  /**
   * Whether a test is closed to players: its roller has since rested, ended a fight or been deleted.
   * The dead never rest, so their tests also close once one of the party has.
   */
  isClosed(source: string): boolean {
    const roller = findFighter(this.tests.get(source)?.actor ?? "");
    if (!roller) return true;
    return [roller, ...(roller.system.isDead ? party() : [])].some(({ system }) => system.isDoneWith(this));
  }

  /** Help and forgotten gear end earlier than other corrections, with the roller's next test. */
  hasLaterTest(source: string): boolean {
    return (latestTests.get(this.tests.get(source)?.actor ?? "") ?? 0) > this.createdTime;
  }

  /** The GM can always correct a card, and its roller until it closes. */
  mayCorrect(source: string, user: User.Implementation): boolean {
    return user.isGM || (this.isRollerOrGM(user) && !this.isClosed(source));
  }

  override mayAim(source: string, user: User.Implementation): boolean {
    const isLive = this.tests.has(source) && this.attackOf(source).amount > 0;
    return isLive && this.mayCorrect(source, user) && (this.area || this.rowsOf(source).every(isCorrectable));
  }

  /** Whether an actor can be given a row. An attacker cannot be their own target. */
  mayTarget({ uuid }: Fighter, source: string): boolean {
    return this.attackOf(source).kind === "healing" || (uuid !== this.tests.get(source)?.actor && uuid !== this.aboard);
  }

  /** Whether the list of targets offers an actor. Others can still be targeted on purpose. */
  suggests(_actor: Fighter): boolean {
    return true;
  }
}

/** A view depends on this topic to hear of an actor's next test. */
export function nextTestOf(actor: string): string {
  return `Test.${actor}`;
}

export function registerLatestTests(): void {
  const note = ({ system: card }: ChatMessage.Implementation): void => {
    for (const { actor } of card instanceof RollCard ? card.tests.values() : []) {
      latestTests.set(actor, Math.max(latestTests.get(actor) ?? 0, (card as RollCard).createdTime));
      announce(nextTestOf(actor));
    }
  };
  Hooks.once("setup", () => game.messages.forEach(note));
  Hooks.on("createChatMessage", note);
}
