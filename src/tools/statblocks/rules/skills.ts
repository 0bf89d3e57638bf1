import { MAX_RANK } from "../../../flex-edge/rules/pool.ts";
import { remembered } from "./remembered.ts";
import { lower, spellings } from "../../../flex-edge/guessing/rules/vocabulary.ts";
import { levelOf, numberOf, RANK_WORD, tidy } from "./words.ts";

const MARK = new RegExp(`(?:[([]|[,|] ?)(?:(combat)|${spellings("non-combat")})([)\\]]|$|, ?)`);
const RANK_LAST = new RegExp(
  `(?:[ :=([,|]|(?<=[a-z])-?(?=[+\\d]))((${RANK_WORD})?([-+]?\\d[\\d.,/]{0,9}|[a-z]{2,14}|[●★○☆]{1,9})( ?(${spellings("edge")}|d))?)[)\\]]?$`,
);

export const rankOf = remembered((text): number =>
  levelOf(text) < 0 ? numberOf(text.replace(`/${MAX_RANK}`, "")) : levelOf(text),
);

/** "Swords 2", "Swords: +2", "Swords (rank two, combat)", "2 Swords". The rank is NaN if there is none. */
export const splitSkill = remembered((source): { name: string; rank: number; combat?: boolean } => {
  const mark = MARK.exec(lower(source));
  const text = mark ? tidy(`${source.slice(0, mark.index)} ${source.slice(mark.index + mark[0].length)}`) : source;
  const combat = mark ? !!mark[1] : undefined;
  const last = RANK_LAST.exec(lower(text));
  const rank = last ? rankOf(last[1] ?? "") : NaN;
  if (!Number.isNaN(rank)) {
    return { name: text.slice(0, last?.index).replace(/(?<![-–—:=,|. ])[-–—:=,|. ]+$/, ""), rank, combat };
  }
  const [first = ""] = text.split(/[ :]/, 1);
  const leading = numberOf(first);
  const name = Number.isNaN(leading) ? text : tidy(text.slice(first.length)).replace(/^[ie]n /i, "");
  return { name, rank: leading, combat };
});
