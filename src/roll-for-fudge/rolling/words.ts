import { signed, t } from "../../foundry/base/i18n.ts";
import { readLadder } from "../rules/ladder.ts";

/** A level or a total in the ladder's words, such as "Good" or "Legendary +2". */
export function ladderName(total: number): string {
  const { rung, rest } = readLadder(total);
  return t(`FLEXEDGE.Ladder.${rung}`) + (rest ? ` ${signed(rest)}` : "");
}
