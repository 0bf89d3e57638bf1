import type { Situation } from "../../flex-edge/rules/pool.ts";
import { SUCCESSES_TO_PASS } from "../../flex-edge/rules/score.ts";
import type { Severity } from "./score.ts";

const SUCCESSES_TO_ESCAPE = 2;

/** The test that rids a victim of a card: a treatment, or for a Final card the escape. Minor cards need none. */
export function testFor(severity: Severity): { situation: Situation; needs: number; unhindered: boolean } {
  const isEscape = severity === "final";
  return {
    situation: severity === "severe" ? "disadvantage" : "normal",
    needs: isEscape ? SUCCESSES_TO_ESCAPE : SUCCESSES_TO_PASS,
    unhindered: isEscape,
  };
}
