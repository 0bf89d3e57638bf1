import { FUDGE_DICE } from "../rules/score.ts";

/** Core's Fudge dice plus a level. Stored messages name this class, so its name must never change. */
export class FudgeRoll extends Roll {
  static atLevel(level: number): FudgeRoll {
    return new this(`${FUDGE_DICE}df ${level < 0 ? "-" : "+"} ${Math.abs(level)}`);
  }

  get faces(): number[] {
    return this.dice.flatMap(({ results }) => results.filter(({ active }) => active).map(({ result }) => result));
  }
}
