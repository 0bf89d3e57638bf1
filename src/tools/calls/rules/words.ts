import {
  awaitsValue,
  isNumeric,
  joinWords,
  type Phrase,
  readAmount,
  says,
  splitWords,
  take,
  type Word,
} from "../../../common/rules/words.ts";
import { type Situation, SITUATIONS } from "../../../flex-edge/rules/pool.ts";

const STAKES = ["needs", "damage"] as const;
type Stake = (typeof STAKES)[number];

/** A stake is a number if it reads as one, and otherwise as it was typed, for a refusal to name. */
export interface AskedTest extends Partial<Record<Stake, number | string>> {
  /** Blank when the choice is the player's. */
  skill: string;
  situation: Situation;
  direct?: boolean;
  /** Words that look like a stake but are not one, or that repeat a stake. */
  unknown?: string;
}

const DIRECT: Phrase = ({ harm }) => harm.direct;
const NAMES: Record<Stake, Phrase> = { needs: ({ needs }) => needs, damage: ({ names }) => names.damage };

/** No way to give a stake has more words than this. */
const LONGEST_STAKE = 8;

/** Reads `needs=2`, `needs 2 successes` or `2 direct damage` from the start of `given`, and counts its words. */
function readStake(given: Word[], stake: Stake): { stake: Stake; typed: string; length: number } | undefined {
  const words = [...given];
  const leading = isNumeric(words[0]) && words[0].after === " " ? words.shift() : undefined;
  take(words, DIRECT);
  const name = take(words, NAMES[stake]);
  if (!name || (leading ? awaitsValue(name) : !awaitsValue(name) && !isNumeric(words[0]))) return undefined;
  const value = leading ?? words.shift();
  if (!leading && !awaitsValue(name) && value?.after === " ") {
    const noun = take(words, NAMES[stake]) ?? [];
    if (awaitsValue(noun)) words.unshift(...noun);
  }
  take(words, DIRECT);
  return { stake, typed: value?.text ?? "", length: given.length - words.length };
}

/** Takes the stakes out of `words`, wherever they stand. */
function takeStakes(words: Word[]): Partial<AskedTest> {
  const asked: Partial<AskedTest> = {};
  for (let at = 0; at < words.length; at++) {
    const [found] = STAKES.flatMap((stake) => readStake(words.slice(at, at + LONGEST_STAKE), stake) ?? []);
    if (!found) {
      if (words[at]?.after.includes("=")) asked.unknown ??= joinWords(words.slice(at, at + 2));
      continue;
    }
    const taken = words.splice(at--, found.length);
    if (found.stake in asked) asked.unknown ??= joinWords(taken);
    if (taken.some((word) => says([word], DIRECT))) asked.direct = true;
    asked[found.stake] = readAmount(found.typed);
  }
  return asked;
}

/** Reads the words of `/test`: a skill, a situation after or before it, and stakes. Each may be left out. */
export function readTestWords(text: string): AskedTest {
  const words = splitWords(text);
  const stakes = takeStakes(words);
  const takeSituation = (from: "start" | "end"): Situation | undefined =>
    SITUATIONS.find((each) => take(words, ({ situations }) => situations[each], from));
  const situation = takeSituation("end") ?? takeSituation("start") ?? "normal";
  return { skill: says(words, ({ anySkill }) => anySkill) ? "" : joinWords(words), situation, ...stakes };
}

/** The most successes that a call may need. */
export const MAX_NEEDS = 3;

/**
 * The successes that win a contest, in which `null` is a result that is not known yet. There are none until all are
 * known, with nobody to contest, or if nobody has a success.
 */
export function mostSuccesses(results: (number | null)[]): number | undefined {
  const known = results.filter((successes) => successes !== null);
  const most = Math.max(0, ...known);
  return known.length > 1 && known.length === results.length && most > 0 ? most : undefined;
}
