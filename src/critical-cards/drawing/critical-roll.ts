import { CRITICAL_DIE_FACES, type Severity, severityOf } from "../rules/score.ts";

/** The d10 with its adjustments. Stored messages name this class, so its name must never change. */
export class CriticalRoll extends Roll {
  static adjustedBy(amount: number): CriticalRoll {
    return new this(`1d${CRITICAL_DIE_FACES} ${amount < 0 ? "-" : "+"} ${Math.abs(amount)}`);
  }

  get severity(): Severity {
    return severityOf(this.total ?? 0);
  }
}
