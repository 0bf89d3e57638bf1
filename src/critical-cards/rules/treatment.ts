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

/** What became of the one test that a card may have now. It is `failed` once that result has taken effect. */
export type TestState = "unrolled" | "rolled" | "deleted" | "failed";

export type HeldState = "open" | "minor" | "dead" | "waits" | "rolled" | "deleted";

/** `open` is the one state in which a test may be rolled. A test counts even once its message is deleted. */
export function heldState(card: { severity: Severity; hasKilled: boolean; test: TestState }): HeldState {
  const { severity, hasKilled, test } = card;
  if (severity === "minor") return "minor";
  if (hasKilled) return "dead";
  // A Final card that has failed and not killed is one whose fate the GM has changed by hand.
  if (test === "failed") return severity === "final" ? "deleted" : "waits";
  return test === "unrolled" ? "open" : test;
}
