// Reads one skill.
import { MAX_RANK } from "../../../flex-edge/rules/pool.ts";
import { looksLikeRule, protects } from "./doubts.ts";
import { keyOf, remembered, rewrite, tidy } from "./text.ts";
import { levelOf, numberOf, RANK_WORD } from "./values.ts";
import { any, termAmong, word } from "./vocabulary.ts";

const MARK = new RegExp(
  `(?:[([]|[,|] ?)(?:(${any("combat")})|(${any("nonCombat")})|${any("heals")})(?:[)\\]]|$|(?=,))`,
  "g",
);
const RANK_LAST = new RegExp(
  `(?:[ :=([,|]|(?<=[a-z])-?(?=[+\\d]))((${RANK_WORD})?([-+]?\\d[\\d.,/]{0,9}|[a-z]{2,14}|[●★○☆]{1,9})( ?(${any("edge", "dice")}|d))?)[)\\]]?$`,
);
const NUMBERED = new RegExp(`^\\D+(?<![ (][x×]|${word("model")})[ :][1-3]$`);
const SKILL_WORD = new RegExp(word("skillWord"));
const isSkillName = termAmong("skillName");

export const rankOf = remembered((text): number =>
  levelOf(text) < 0 ? numberOf(text.replace(`/${MAX_RANK}`, "")) : levelOf(text),
);

/** "Swords 2", "Swords: +2", "Swords (rank two, combat)", "2 Swords". The rank is NaN if there is none. */
export const splitSkill = remembered((source): { name: string; rank: number; combat?: boolean; heals?: boolean } => {
  const marks: { combat?: boolean; heals?: boolean } = {};
  const unmarked = rewrite(source, MARK, (_, [, combat, nonCombat]) => {
    Object.assign(marks, combat || nonCombat ? { combat: !!combat } : { heals: true });
    return " ";
  });
  const text = unmarked === source ? source : tidy(unmarked);
  const last = RANK_LAST.exec(keyOf(text));
  const rank = last ? rankOf(last[1] ?? "") : NaN;
  if (!Number.isNaN(rank)) {
    return { name: text.slice(0, last?.index).replace(/(?<![-–—:=,|. ])[-–—:=,|. ]+$/, ""), rank, ...marks };
  }
  const [first = ""] = text.split(/[ :]/, 1);
  const leading = numberOf(first);
  const name = Number.isNaN(leading) ? text : tidy(text.slice(first.length)).replace(/^[ie]n /i, "");
  return { name, rank: leading, ...marks };
});

/** Whether words with no label are a skill: a name and a rank, or a name that only skills have. */
export const looksLikeSkill = remembered((text): boolean => {
  const { name, rank, combat } = splitSkill(text);
  if (isSkillName(name) || (combat && rank > 0)) return true;
  if (!NUMBERED.test(keyOf(text)) || looksLikeRule(text)) return false;
  // "Chainmail 2" is armor, and "Shield Bash 2" a skill.
  return !(protects(name) || protects(text)) || SKILL_WORD.test(keyOf(name));
});
