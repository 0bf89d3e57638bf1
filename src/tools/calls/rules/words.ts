import { commandWords, type LanguageWords, without } from "../../../common/rules/languages.ts";
import { fold } from "../../../common/rules/text.ts";
import { type Situation, SITUATIONS } from "../../../flex-edge/rules/pool.ts";

const STAKES = ["needs", "damage"] as const;
type Stake = (typeof STAKES)[number];

/** A stake is a number if it reads as one, and otherwise as it was typed, for a refusal to name. */
export interface AskedTest extends Partial<Record<Stake, number | string>> {
  /** Blank when the choice is the player's. */
  skill: string;
  situation: Situation;
  direct?: boolean;
  /** A word that is written as a stake but is none, or that gives one again. */
  unknown?: string;
}

/** Matches a command's word in any language, with or without its accents, in decomposed text. */
function anyOf(pick: (commands: LanguageWords["commands"]) => string): string {
  const letter = (each: string): string =>
    /\p{L}/u.test(each) ? `${each}[\\u0300-\\u036f]*` : each === " " ? " " : `[${each}]`;
  return `(?:${commandWords(pick)
    .map((phrase) => Array.from(phrase, letter).join(""))
    .join("|")})`;
}

const DIRECT = anyOf(({ harm }) => harm.direct);

/** `needs=2`, `needs 2 successes` or `2 successes needed`, with the punctuation that sets it apart. */
function stakePattern(stake: Stake): string {
  const word = `(?:${DIRECT} )?${anyOf(({ needs, names }) => (stake === "needs" ? needs : names.damage))}`;
  const number = "[+−-]?\\d[^\\s,;)]*(?:,\\d+)?";
  const noun = `(?: ${word}(?! ?[=:]))?`;
  return `${word}(?: ?[=:] ?(?<${stake}>${number}|[^\\s,;)]*)| (?<${stake}After>${number})${noun})|(?<${stake}Before>${number}) ${word}(?! ?[=:])`;
}

const STAKE = new RegExp(
  `(?:^|[ ,;(]+)(?:${STAKES.map(stakePattern).join("|")})(?:,? ${DIRECT})?(?:\\)|[,;.]?$|(?=[ ,;]))`,
  "giu",
);

/** A whole number, or else the text as it was typed. */
export function readAmount(typed: string): number | string {
  const plain = typed.normalize("NFKC");
  return /^\+?\d+\.?$/.test(plain) ? Number(plain) : plain;
}

/** Takes the stakes out of a text, wherever they stand. */
function readStakes(text: string): Partial<AskedTest> & { rest: string } {
  const read: Partial<AskedTest> = {};
  const plain = text.normalize("NFD").replace(/\s+/g, " ");
  for (const { 0: phrase, groups = {} } of plain.matchAll(STAKE)) {
    if (new RegExp(DIRECT, "iu").test(phrase)) read.direct = true;
    for (const stake of STAKES) {
      const typed = groups[stake] ?? groups[`${stake}After`] ?? groups[`${stake}Before`];
      if (typed === undefined) continue;
      if (stake in read) read.unknown ??= phrase.normalize().replace(/^[ ,;(]+/, "");
      read[stake] = readAmount(typed);
    }
  }
  const rest = plain
    .replace(STAKE, "")
    .normalize()
    .replace(/^[ ,;]+|[ ,;]+$/g, "");
  const unknown = read.unknown ?? /[^\s=]* ?= ?\S*/.exec(rest)?.[0];
  return { ...read, ...(unknown && { unknown }), rest };
}

/** Reads the words of `/test`: a skill, a situation after or before it, and stakes. Each may be left out. */
export function readTestWords(text: string): AskedTest {
  const { rest, ...stakes } = readStakes(text);
  const readings = (["end", "start"] as const).flatMap((at) =>
    SITUATIONS.flatMap((situation) => {
      const skill = without(
        rest,
        commandWords(({ situations }) => situations[situation]),
        at,
      );
      return skill === undefined ? [] : { skill: skill.replace(/[,;]$/, ""), situation };
    }),
  );
  const { skill, situation } = readings[0] ?? { skill: rest, situation: "normal" };
  return { skill: commandWords(({ anySkill }) => anySkill).includes(fold(skill)) ? "" : skill, situation, ...stakes };
}
