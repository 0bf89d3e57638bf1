import { FUDGE_DICE } from "../rules/score.ts";

/** Core's Fudge dice plus a level. Stored messages name this class, so its name must never change. */
export class FudgeRoll extends Roll {
  /** Four unrolled Fudge dice, plus a level. */
  static atLevel(level: number): FudgeRoll {
    return new this(`${FUDGE_DICE}df ${level < 0 ? "-" : "+"} ${Math.abs(level)}`);
  }

  /** Dice So Nice shows all of a message's dice in its author's colours, unless they bring their own. */
  showAs(user: User.Implementation): void {
    const appearance: unknown = foundry.utils.getProperty(user, "flags.dice-so-nice.appearance.global");
    for (const { options } of this.dice) Object.assign(options, { appearance });
  }

  /** What its dice show: -1, 0 or 1 each. */
  get faces(): number[] {
    return this.dice.flatMap(({ results }) => results.filter(({ active }) => active).map(({ result }) => result));
  }
}
