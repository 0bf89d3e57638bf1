import { sum } from "../../../common/rules/numbers.ts";
import { sameName, TEXT_LIMITS } from "../../../common/rules/text.ts";
import { sameSkill } from "../../../flex-edge/guessing/rules/catalog.ts";
import { type Guess, markKey, marksOf, toggled } from "../../../flex-edge/guessing/rules/guess.ts";
import {
  type KnownItems,
  PLAIN_ACTOR,
  type StatblockActor,
  type StatblockGear,
} from "../../../flex-edge/statblocks/rules/actor.ts";
import { readGearList } from "../../../flex-edge/statblocks/rules/read.ts";
import { skillOf } from "../../../flex-edge/statblocks/rules/skills.ts";

/** How many skills a character starts with, and the most belongings. */
const STARTING_COUNT = 4;
const BEST_RANK = 2;
const OTHER_RANK = 1;

export interface Draft {
  name: string;
  role: string;
  species: string;
  skills: string[];
  /** The index of the skill that is ranked 2. */
  best: number;
  /** As in a statblock, so "Cloak (+1 Edge die when hiding)" works. */
  belongings: string[];
  /** The guesses that the user has toggled, each as `correctionKey` gives it. */
  corrections: string[];
  /** If it was declined and is being sent again, the id of its first card. */
  revises?: string;
}

export type DraftList = "skills" | "belongings";
/** Also the `name` of the field's input. */
export type DraftField = "name" | "role" | "species" | `${DraftList}.${number}`;

export interface DraftProblem {
  field: DraftField | DraftList | "best";
  code: "blank" | "repeated" | "tooLong" | "badGear" | "malformed";
}

export function emptyDraft(): Draft {
  const blanks = (): string[] => Array<string>(STARTING_COUNT).fill("");
  return { name: "", role: "", species: "", skills: blanks(), best: 0, belongings: blanks(), corrections: [] };
}

/** Includes the item's name, so that a correction stops applying when something else is typed. */
export function correctionKey(name: string, mark: string): string {
  return `${mark}: ${name.trim()}`;
}

/** Applies the user's corrections to a guessed item. */
export function corrected<Item extends Guess & { name: string }>({ corrections }: Draft, guess: Item): Item {
  const marks = marksOf(guess, guess).filter((mark) => corrections.includes(correctionKey(guess.name, markKey(mark))));
  return marks.reduce(toggled, guess);
}

export function draftGear(draft: Draft, known?: KnownItems): StatblockGear[] {
  return draft.belongings
    .flatMap((text) => readBelonging(draft, text, known).gear)
    .map((guess) => corrected(draft, guess));
}

/** The gear that one belonging names, before any correction. */
export function readBelonging({ skills }: Draft, text: string, known?: KnownItems): ReturnType<typeof readGearList> {
  const names = skills.map((name) => name.trim());
  return text.trim() ? readGearList(text, names, known) : { gear: [], problems: [] };
}

/** Role, species and belongings may be blank. A draft can come from another client, so its shape is checked too. */
export function draftProblems(draft: Draft, known?: KnownItems): DraftProblem[] {
  const problems: DraftProblem[] = [];
  const check = (field: DraftField, text: unknown, required: boolean, earlier: string[] = []): void => {
    const same = field.startsWith("skills") ? sameSkill : sameName;
    if (typeof text !== "string") problems.push({ field, code: "malformed" });
    else if (text.length > TEXT_LIMITS.name) problems.push({ field, code: "tooLong" });
    else if (required && !text.trim()) problems.push({ field, code: "blank" });
    else if (earlier.some((other) => same(other, text))) problems.push({ field, code: "repeated" });
    else if (text.trim()) earlier.push(text);
  };
  for (const field of ["name", "role", "species"] as const) check(field, draft[field], field === "name");
  for (const list of ["skills", "belongings"] as const) {
    const earlier: string[] = [];
    if (!Array.isArray(draft[list]) || draft[list].length !== STARTING_COUNT)
      problems.push({ field: list, code: "malformed" });
    else for (const [index, text] of draft[list].entries()) check(`${list}.${index}`, text, list === "skills", earlier);
  }
  if (!emptyDraft().skills.some((_, index) => index === draft.best))
    problems.push({ field: "best", code: "malformed" });
  if (problems.length) return problems;
  return draft.belongings.flatMap((text, index): DraftProblem[] => {
    const { gear, problems } = readBelonging(draft, text, known);
    return problems.length > 0 || gear.some(({ name }) => !name.trim())
      ? [{ field: `belongings.${index}`, code: "badGear" }]
      : [];
  });
}

/** Creation suggests at most one belonging that is Basic gear, Basic armor or a shield. A hint, never a problem. */
export function isOverEquipped(gear: readonly StatblockGear[]): boolean {
  return sum(gear.map(({ edge, armor, shield }) => edge + armor + Number(shield))) > 1;
}

/** The character, with its marks and links guessed. A draft with problems throws a RangeError. */
export function characterFromDraft(draft: Draft, known?: KnownItems): StatblockActor {
  const [problem] = draftProblems(draft, known);
  if (problem) throw new RangeError(`draft.${problem.field} has a problem: ${problem.code}.`);
  return {
    ...PLAIN_ACTOR,
    name: draft.name.trim(),
    role: draft.role.trim(),
    species: draft.species.trim(),
    skills: draft.skills.map((name, index) =>
      corrected(draft, {
        ...skillOf(name.trim(), {}, known),
        rank: index === draft.best ? BEST_RANK : OTHER_RANK,
      }),
    ),
    gear: draftGear(draft, known),
  };
}
