// A test in words, for its card and for the dialog that prepares it.
import { sum } from "../../common/rules/numbers.ts";
import { counted, signed, t } from "../../foundry/base/i18n.ts";
import { isForAttacks } from "../rules/conditions.ts";
import { hindrancesOn } from "../rules/hindrance.ts";
import { OPPONENT_LEVELS } from "../rules/opponent.ts";
import { CHECK_DICE, gearEdge } from "../rules/pool.ts";
import { DIE_KINDS, type DieKind } from "../rules/score.ts";
import { gearThatCounts, HELP_DICE, isStruck, type Modifier, modifiersThatCount, type Test } from "../rules/test.ts";
import type { TestCard } from "./test-card.ts";

/** Where some dice came from, or went. */
export interface DiceSource {
  name: string;
  dice: string;
  note?: string;
  hinders?: boolean;
  struck?: boolean;
  /** The id of gear that was added after the roll. */
  added?: string;
  /** It is a helper's die, which the GM can strike out. */
  isHelp?: boolean;
}

export function skillName({ skill }: Pick<Test, "skill">): string {
  if (skill.kind === "level") return t(`FLEXEDGE.Level.${OPPONENT_LEVELS[skill.rank]}`);
  return skill.kind === "skill" ? skill.name : t("FLEXEDGE.Roll.noSkill");
}

/** What a test is called: its skill, or failing that its gear. */
export function testTitle(test: Test): string {
  if (test.skill.kind === "skill") return test.skill.name;
  const gear = test.gear.find(({ added }) => !added);
  return gear?.name ?? t(test.attack ? "FLEXEDGE.Roll.attack" : "FLEXEDGE.Roll.test");
}

type Result = Pick<TestCard, "attack" | "successes" | "success" | "damage" | "healing">;

export function outcomeInWords({ attack, success, damage, healing }: Result): string {
  if (healing > 0) return t("FLEXEDGE.Healing.outcome", { count: healing });
  if (!attack) return t(success ? "FLEXEDGE.Card.success" : "FLEXEDGE.Card.failure");
  return damage > 0 ? counted("FLEXEDGE.Card.hit", damage) : t("FLEXEDGE.Card.miss");
}

export function summarise(title: string, result: Result): string {
  return t("FLEXEDGE.Card.summary", {
    title,
    outcome: outcomeInWords(result),
    successes: counted("FLEXEDGE.Card.successes", result.successes),
  });
}

function diceInWords(kind: DieKind, count: number): string {
  return t(`FLEXEDGE.Dice.${kind}.count`, { count: signed(count) });
}

function modifierName(modifier: Modifier): string {
  const { source, name } = modifier;
  if (source === "effect") return name || t("FLEXEDGE.Effects.unnamed");
  if (source === "help") return t("FLEXEDGE.Help.by", { name });
  const condition = t(`FLEXEDGE.Condition.name.${name}`);
  return isForAttacks(modifier) ? t("FLEXEDGE.Condition.onTarget", { name: condition }) : condition;
}

/** The conditions and the help that count on a test, which its card names without being unfolded. */
export function circumstancesOf(test: Test): string {
  const named = modifiersThatCount(test).filter((each) => each.source !== "effect" && !isStruck(each));
  return named.map(modifierName).join(" · ");
}

function describeModifier(modifier: Modifier, helpWasAdded: boolean): DiceSource {
  const { source, kind, dice } = modifier;
  const name = modifierName(modifier);
  if (source !== "help") return { name, dice: diceInWords(kind, dice), hinders: dice < 0 };
  const note = helpWasAdded ? t("FLEXEDGE.Card.added") : "";
  return { name, dice: diceInWords(kind, HELP_DICE), note, struck: isStruck(modifier), isHelp: true };
}

export function describeSources(test: Test, originalSituation = test.situation, helpWasAdded = false): DiceSource[] {
  const { situation, skill, adjustment } = test;
  const edges = gearThatCounts(test).map(({ edge }) => edge);
  const overCap = sum(edges) - gearEdge(edges);
  const was = t(`FLEXEDGE.Situation.${originalSituation}`);
  const sources: (DiceSource | false)[] = [
    {
      name: t(`FLEXEDGE.Situation.${situation}`),
      dice: diceInWords("check", CHECK_DICE[situation]),
      note: situation === originalSituation ? "" : t("FLEXEDGE.Card.was", { was }),
    },
    skill.kind !== "none" && { name: skillName(test), dice: diceInWords("edge", skill.rank) },
    ...test.gear.map(({ id, name, edge, added, struck }) => ({
      name,
      dice: edge > 0 ? diceInWords("edge", edge) : "",
      struck,
      ...(added && { added: id, note: t("FLEXEDGE.Card.added") }),
    })),
    overCap > 0 && { name: t("FLEXEDGE.Card.gearCap"), dice: diceInWords("edge", -overCap) },
    ...modifiersThatCount(test).map((modifier) => describeModifier(modifier, helpWasAdded)),
    ...hindrancesOn(test.hindrances, test.attack).map(({ name, kind }) => {
      return { name, dice: diceInWords(kind as DieKind, -1), hinders: true };
    }),
    ...DIE_KINDS.map(
      (kind) =>
        adjustment[kind] !== 0 && { name: t("FLEXEDGE.Card.adjusted"), dice: diceInWords(kind, adjustment[kind]) },
    ),
  ];
  return sources.filter((source) => source !== false);
}
