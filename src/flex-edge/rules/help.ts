// One ally adds a Check die to a test.
import { MAX_CHECK } from "./pool.ts";
import { type Modifier, poolOf, type Test } from "./test.ts";

export const HELP_DICE = 1;

/** The help that a test has had, even if it was struck out. */
export function helpOn({ modifiers }: Pick<Test, "modifiers">): Modifier | undefined {
  return modifiers.find(({ source }) => source === "help");
}

export function isStruck({ dice }: Modifier): boolean {
  return dice === 0;
}

/** A test's modifiers with this helper's die. Help that is struck out stays among them, and gives none. */
export function withHelp({ modifiers }: Pick<Test, "modifiers">, name: string, struck = false): Modifier[] {
  const help: Modifier = { source: "help", name, kind: "check", dice: struck ? 0 : HELP_DICE };
  return [...modifiers.filter(({ source }) => source !== "help"), help];
}

/** Help adds up before critical cards apply, so it cannot give back a die that one of those takes. */
export function hasAllCheckDice(test: Test): boolean {
  const added = poolOf({ ...test, hindrances: [], adjustment: { check: 0, edge: 0 } });
  return Math.max(added.check, poolOf(test).check) === MAX_CHECK;
}

/** Whether help would now give a test one more die. */
export function gainsFromHelp(test: Test): boolean {
  return !helpOn(test) && poolOf({ ...test, modifiers: withHelp(test, "") }).check > poolOf(test).check;
}
