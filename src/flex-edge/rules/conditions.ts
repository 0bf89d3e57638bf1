// The four conditions, and the dice that each gives or takes.
import type { DieKind } from "./score.ts";
import type { Modifier } from "./test.ts";

export const CONDITIONS = ["shaken", "inspired", "cover", "exposed"] as const;
export type Condition = (typeof CONDITIONS)[number];

/** `on` says whose condition it must be: the roller's, or that of every target of an attack. */
const DICE: Record<Condition, { on: "roller" | "targets"; kind: DieKind; dice: number }> = {
  shaken: { on: "roller", kind: "check", dice: -1 },
  inspired: { on: "roller", kind: "edge", dice: 1 },
  cover: { on: "targets", kind: "check", dice: -1 },
  exposed: { on: "targets", kind: "check", dice: 1 },
};

export function isCondition(id: unknown): id is Condition {
  return CONDITIONS.includes(id as Condition);
}

/** The dice of the conditions under which a test is rolled, each named by its id. */
export function conditionDice(roller: readonly Condition[], targets: readonly (readonly Condition[])[]): Modifier[] {
  return CONDITIONS.flatMap((name) => {
    const { on, kind, dice } = DICE[name];
    const holders = on === "roller" ? [roller] : targets;
    const applies = holders.length > 0 && holders.every((held) => held.includes(name));
    return applies ? { source: "condition", name, kind, dice } : [];
  });
}

/** A target's condition counts on attacks alone. A test keeps it all the same, since it may be made an attack. */
export function isForAttacks({ source, name }: Modifier): boolean {
  return source === "condition" && isCondition(name) && DICE[name].on === "targets";
}
