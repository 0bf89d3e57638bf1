// Reads one ability: "Fire Breath (area attack, +2 Edge dice, 1 per fight): what it does".
import { PLAIN_ABILITY, type StatblockAbility } from "./actor.ts";
import { takeRules } from "./classify.ts";
import { looksLikeMark } from "./doubts.ts";
import { tagOf } from "./gear.ts";
import type { Entry, Report } from "./problems.ts";
import { keyOf, tidy, unquote } from "./text.ts";
import { checked, numberOf } from "./values.ts";
import { any, termAmong, word } from "./vocabulary.ts";

/** A longer text with no name of its own gives its first words as one. */
const MAX_NAME_WORDS = 5;
const rollOf = termAmong("test", "attack", "area", "healing");
const recoveryOf = termAmong("fight", "rest");
const USES = new RegExp(`^(\\w+?) ?(?:${any("uses")} ?)?(?:(?:${any("per")} |/ ?)(${any("fight", "rest")}))?$`);
const COUNTING = new RegExp(`\\d|${word("per", "uses")}`);
/** The name and its brackets, up to a colon, a dash or a full stop. */
const HEAD = /^((?:[^:.([]|\([^()]*\)){1,200}?)(?: ?: ?| -+ |\. |(?<=\)) (?![-:(])|\.?$)/;

function ruleOf(text: string): Partial<StatblockAbility> | undefined {
  const roll = rollOf(text);
  if (roll) return { roll };
  const { quality, edge = quality } = tagOf(text) ?? {};
  if (edge !== undefined) return { edge };
  const [, count = "", period = ""] = USES.exec(keyOf(text)) ?? [];
  const uses = numberOf(count);
  return uses >= 0 && count !== keyOf(text) ? { uses, recovers: recoveryOf(period) ?? "none" } : undefined;
}

export function readAbility(entry: Entry, report: Report): StatblockAbility {
  const { text } = entry;
  const [head = "", title = ""] = HEAD.exec(keyOf(text)) ?? [];
  const rules: Partial<StatblockAbility> = {};
  const named = takeRules(text.slice(0, title.length), (piece) => {
    const rule = ruleOf(piece);
    if (rule && Object.keys(rule).some((key) => key in rules)) report("contradiction", entry);
    Object.assign(rules, rule);
    const isUnread = !rule && (looksLikeMark(piece) || COUNTING.test(keyOf(piece)));
    if (isUnread) report("unread", { ...entry, text: piece });
    return !!rule || isUnread;
  });
  const isSentence =
    !named.trim() ||
    (head === keyOf(text) && named.length === title.length && title.split(" ").length > MAX_NAME_WORDS);
  const name = isSentence ? `${text.split(/\s/, 3).join(" ")}…` : unquote(tidy(named));
  const description = unquote(isSentence ? text : text.slice(head.length).trim());
  const ability = { ...PLAIN_ABILITY, ...rules, name, description };
  for (const key of ["uses", "edge"] as const) ability[key] = checked(key, ability[key], entry, report) || 0;
  return ability;
}
