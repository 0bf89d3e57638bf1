import { CRITICAL_DIE_FACES, type Severity, severityOf } from "../rules/score.ts";

/** The d10 with its adjustments. Stored messages name this class, so its name must never change. */
export class CriticalRoll extends Roll {
  /** An unrolled d10 with this much added. */
  static adjustedBy(amount: number): CriticalRoll {
    return new this(`1d${CRITICAL_DIE_FACES} ${amount < 0 ? "-" : "+"} ${Math.abs(amount)}`);
  }

  /** A face that was thrown before, with this much added. */
  static showing(face: number, amount: number): CriticalRoll {
    const data = JSON.parse(JSON.stringify(this.adjustedBy(amount)));
    const [die, ...rest] = data.terms;
    const terms = [{ ...die, results: [{ result: face, active: true }] }, ...rest];
    return this.fromData({
      ...data,
      terms: terms.map((term) => ({ ...term, evaluated: true })),
      total: face + amount,
      evaluated: true,
    }) as CriticalRoll;
  }

  /** The tier of deck that its total calls for. */
  get severity(): Severity {
    return severityOf(this.total ?? 0);
  }
}
