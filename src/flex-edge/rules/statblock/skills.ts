import { guessCombat } from "../creation/guess.ts";
import { MAX_RANK, MIN_RANK } from "../pool.ts";
import type { StatblockSkill } from "./actor.ts";
import type { Entry, Report } from "./problems.ts";
import { checked, DICE, levelOf, lower, numberOf, tidy } from "./words.ts";

const MARK = /(?:[([]|[,|] ?)(non.?|not |hors )?combat(?:[)\]]|$|, ?)/;
const RANK_LAST = new RegExp(
  `(?:[ :=([,|]|(?<=[a-z])-?(?=[+\\d]))((?:(?:rank|rang|level|niveau) )?(?:[-+]?\\d[\\d.,/]{0,9}|[a-z]{2,14}|[●★○☆]{1,9})(?: ?(?:${DICE}|d6?))?)[)\\]]?$`,
);

export function rankOf(text: string): number {
  return levelOf(text) < 0 ? numberOf(text.replace(`/${MAX_RANK}`, "")) : levelOf(text);
}

/** "Swords 2", "Swords: +2", "Swords (rank two, combat)", "2 Swords". The rank is NaN if there is none. */
export function splitSkill(source: string): { name: string; rank: number; combat?: boolean } {
  const mark = MARK.exec(lower(source));
  const text = mark ? tidy(`${source.slice(0, mark.index)} ${source.slice(mark.index + mark[0].length)}`) : source;
  const combat = mark ? !mark[1] : undefined;
  const last = RANK_LAST.exec(lower(text));
  const rank = rankOf(last?.[1] ?? "");
  if (last && !Number.isNaN(rank)) {
    const name = text.slice(0, last.index).replace(/(?<![-–—:=,|. ])[-–—:=,|. ]+$/, "");
    return { name, rank, combat };
  }
  const [first = ""] = text.split(/[ :]/, 1);
  const leading = numberOf(first);
  const name = Number.isNaN(leading) ? text : tidy(text.slice(first.length)).replace(/^(?:in|en) /i, "");
  return { name, rank: leading, combat };
}

export function readSkill(
  entry: Entry,
  unmask: (text: string) => string,
  report: Report,
): { skill: StatblockSkill; guessed: boolean } {
  const split = splitSkill(entry.text);
  const name = unmask(split.name);
  const unranked = Number.isNaN(split.rank);
  if (unranked) report("noRank", entry, { min: MIN_RANK, max: MAX_RANK });
  const rank = unranked ? MIN_RANK : checked(split.rank, MIN_RANK, MAX_RANK, entry, report);
  const combat = split.combat ?? guessCombat(name);
  return { skill: { name, rank, combat }, guessed: combat && !split.combat };
}
