import { CRITICAL_DIE_FACES, type Severity, severityOf } from "../rules/score.ts";

/** The d10 with its adjustments. Stored messages name this class, so its name must never change. */
export class CriticalRoll extends Roll {
  /** An unrolled d10 with this much added. */
  static adjustedBy(amount: number): CriticalRoll {
    return new this(`1d${CRITICAL_DIE_FACES} ${amount < 0 ? "-" : "+"} ${Math.abs(amount)}`);
  }

  /** The same face of the d10, under other adjustments. */
  readjusted(amount: number): CriticalRoll {
    const data = JSON.parse(JSON.stringify(this));
    const [die, operator, number] = data.terms;
    return CriticalRoll.fromData({
      ...data,
      formula: CriticalRoll.adjustedBy(amount).formula,
      terms: [die, { ...operator, operator: amount < 0 ? "-" : "+" }, { ...number, number: Math.abs(amount) }],
      total: (this.dice[0]?.total ?? 0) + amount,
    }) as CriticalRoll;
  }

  /** The tier of deck that its total calls for. */
  get severity(): Severity {
    return severityOf(this.total ?? 0);
  }
}
