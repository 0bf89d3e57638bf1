import { sameName } from "../../../common/rules/text.ts";
import { type Draft, type DraftField, draftGear, type DraftList, emptyDraft, isOverEquipped } from "./draft.ts";
import { guessCombat } from "../../../flex-edge/guessing/rules/guess.ts";
import { allSuggested, type RoleSuggestion, type Suggestions } from "./suggestions.ts";

/** Gives a number from 0 up to 1, like `Math.random`. */
type Random = () => number;

const LISTS = ["skills", "belongings"] as const;

// What makes a skill or a belonging a good choice. Each outweighs chance and all that follow it.
const MODEST = 64;
const ARMED = 32;
const FIGHTS = 16;
const FRESH = 8;
const OF_ROLE = 4;
/** Gear that serves a skill is likelier, not certain. */
const LINKED = 0.4;

/** The best choice, with chance deciding among those less than 1 apart. */
function pick<T>(choices: readonly T[], score: (choice: T) => number, random: Random): T | undefined {
  return choices.map((choice) => ({ choice, score: score(choice) + random() })).sort((a, b) => b.score - a.score)[0]
    ?.choice;
}

function holds(list: readonly string[], name: string): boolean {
  return list.some((other) => sameName(other, name));
}

function fit(role: RoleSuggestion, draft: Draft): number {
  return LISTS.flatMap((list) => draft[list].filter((name) => holds(role[list], name))).length;
}

function coherence(draft: Draft): number {
  const gear = draftGear(draft);
  const armed = gear.some(({ weapon, skills }) => weapon && skills.some(guessCombat));
  const linked = gear.filter(({ skills }) => skills.length).length;
  return (
    (isOverEquipped(gear) ? 0 : MODEST) +
    (armed ? ARMED : 0) +
    (draft.skills.some(guessCombat) ? FIGHTS : 0) +
    linked * LINKED
  );
}

/** A new draft with one field drawn again. "all" fills the blank fields, or starts afresh when none is blank. */
export function surprise(draft: Draft, field: DraftField | "all", suggestions: Suggestions, random: Random): Draft {
  const full = [draft.name, draft.role, draft.species, ...draft.skills, ...draft.belongings].every((text) =>
    text.trim(),
  );
  const next = field === "all" && full ? emptyDraft() : { ...draft };
  const wanted = (key: DraftField, text: string): boolean => (field === "all" ? !text.trim() : field === key);

  for (const [key, choices] of [
    ["name", suggestions.names],
    ["species", suggestions.species],
  ] as const) {
    if (wanted(key, next[key])) next[key] = pick(choices, (text) => -Number(sameName(text, draft[key])), random) ?? "";
  }
  const newRole = wanted("role", next.role);
  const roleScore = (role: RoleSuggestion): number =>
    fit(role, next) + (sameName(role.name, draft.role) === newRole ? 0 : MODEST);
  const role = pick(suggestions.roles, roleScore, random);
  if (newRole) next.role = role?.name ?? "";

  const draw = (list: DraftList, index: number, current: string): string[] => {
    const choices = allSuggested(suggestions, list).filter((name) => !holds(next[list].toSpliced(index, 1), name));
    const score = (name: string): number =>
      coherence({ ...next, [list]: next[list].with(index, name) }) +
      (sameName(name, current) ? 0 : FRESH) +
      (role?.[list].includes(name) ? OF_ROLE : 0);
    return next[list].with(index, pick(choices, score, random) ?? current);
  };
  for (const list of LISTS) {
    for (const [index, text] of next[list].entries())
      if (wanted(`${list}.${index}`, text)) next[list] = draw(list, index, text);
  }
  return next;
}
