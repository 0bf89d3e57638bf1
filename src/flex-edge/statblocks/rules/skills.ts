// Reads what an actor can do: one skill, or one ability.
import { guessCombat } from "../../guessing/rules/guess.ts";
import { MAX_RANK } from "../../rules/pool.ts";
import {
  checked,
  type KnownItems,
  PLAIN_ABILITY,
  type StatblockAbility,
  type StatblockSkill,
  withoutUsual,
} from "./actor.ts";
import { takeRules } from "./classify.ts";
import { looksLikeMark, looksLikeRule, protects } from "./doubts.ts";
import { tagOf } from "./gear.ts";
import type { Entry, Report } from "./problems.ts";
import { keyOf, remembered, rewrite, splitEntry, tidy, unquote } from "./text.ts";
import { any, levelOf, numberOf, RANK_WORD, termAmong, word } from "./vocabulary.ts";

const MARK = new RegExp(
  `(?:[([]|[,|] ?)(?:(${any("combat")})|(${any("nonCombat")})|(${any("notA")} )?${any("heals")})(?:[)\\]]|$|(?=,))`,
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
  const unmarked = rewrite(source, MARK, (_, [, combat, nonCombat, denied]) => {
    Object.assign(marks, combat || nonCombat ? { combat: !!combat } : { heals: !denied });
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

/** A skill without its rank. What its marks leave open comes from a known skill of its name, or else is guessed. */
export function skillOf(
  name: string,
  marks: Partial<StatblockSkill>,
  known?: KnownItems,
): Omit<StatblockSkill, "rank"> {
  const { combat = guessCombat(name), heals = false } = { ...known?.("skills", name), ...marks };
  return withoutUsual({ name, combat, heals });
}

/** Whether words with no label are a skill: a name and a rank, or a name that only skills have. */
export const looksLikeSkill = remembered((text): boolean => {
  const { name, rank, combat } = splitSkill(text);
  if (isSkillName(name) || (combat && rank > 0)) return true;
  if (!NUMBERED.test(keyOf(text)) || looksLikeRule(text)) return false;
  // "Chainmail 2" is armor, and "Shield Bash 2" a skill.
  return !(protects(name) || protects(text)) || SKILL_WORD.test(keyOf(name));
});

/** A longer text with no name of its own gives its first words as one. */
const MAX_NAME_WORDS = 5;
const rollOf = termAmong("test", "attack", "area", "healing");
const recoveryOf = termAmong("fight", "rest");
const USES = new RegExp(`^(\\w+?) ?(?:${any("uses")} ?)?(?:(?:${any("per")} |/ ?)(${any("fight", "rest")}))?$`);
const COUNTING = new RegExp(`\\d|${word("per", "uses")}`);

function ruleOf(text: string): Partial<StatblockAbility> | undefined {
  const roll = rollOf(text);
  if (roll) return { roll };
  const { quality, edge = quality } = tagOf(text) ?? {};
  if (edge !== undefined) return { edge };
  const [, count = "", period = ""] = USES.exec(keyOf(text)) ?? [];
  const uses = numberOf(count);
  return uses >= 0 && count !== keyOf(text) ? { uses, recovers: recoveryOf(period) ?? "none" } : undefined;
}

/** "Fire Breath (area attack, +2 Edge dice, 1 per fight): what it does". A bare name may be that of a known ability. */
export function readAbility(
  entry: Entry,
  report: Report,
  known?: KnownItems,
): { ability: StatblockAbility; stated: string[] } | undefined {
  const { text } = entry;
  // A full stop also ends the name, as in "Keen Nose. Smells blood."
  const [head, rest] = splitEntry(rewrite(text, /(?<=^[^:.([]{1,60})\.(?= )/g, () => ":"));
  const rules: Partial<StatblockAbility> = {};
  const named = takeRules(head, (piece) => {
    const rule = ruleOf(piece);
    if (rule && Object.keys(rule).some((key) => key in rules)) report("contradiction", entry);
    Object.assign(rules, rule);
    const isUnread = !rule && (looksLikeMark(piece) || COUNTING.test(keyOf(piece)));
    if (isUnread) report("unread", { ...entry, text: piece });
    return !!rule || isUnread;
  });
  const isNameless = !rest && named === head && keyOf(head).split(" ").length > MAX_NAME_WORDS;
  const name = isNameless ? `${text.split(/\s/, 3).join(" ")}…` : unquote(tidy(named));
  if (!name.trim()) report("unread", entry);
  const base = rest || named !== head ? undefined : (known?.("abilities", name) as Partial<StatblockAbility>);
  const ability = { ...PLAIN_ABILITY, description: unquote(isNameless ? text : rest), ...base, ...rules, name };
  for (const key of ["uses", "edge"] as const) ability[key] = checked(key, ability[key], entry, report) || 0;
  return name.trim() ? { ability, stated: Object.keys(rules) } : undefined;
}
