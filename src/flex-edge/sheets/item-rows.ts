// The rows of an actor's sheet, as its templates want them.
import { range } from "../../common/rules/numbers.ts";
import { t } from "../../foundry/base/i18n.ts";
import type { Gear } from "../data/gear.ts";
import type { Kit } from "../data/kit.ts";
import { linkChoices } from "../data/links.ts";
import type { Skill } from "../data/skill.ts";
import { FLEX_EDGE } from "../extension-points/config.ts";
import type { TestChoice, Tester } from "../rolling/plan.ts";
import { rollButtons } from "../rolling/roll-buttons.ts";
import { PATIENTS } from "../rules/healing.ts";
import { MAX_ARMOR, MAX_VICIOUS } from "../rules/limits.ts";
import { isRollable } from "../rules/plan.ts";
import { MAX_RANK, MIN_RANK, QUALITIES } from "../rules/pool.ts";

/** The context of the `roll-row` partial: one test in its three situations. */
export function rollRow(tester: Tester, name: string, choice: TestChoice) {
  const test = tester.test(tester.plan(choice));
  return { name, ...rollButtons(name, test), attack: test.attack };
}

export function skillRow(tester: Tester, skill: Skill, unfolded: boolean) {
  const gear = tester.kit.gearOf(skill).map(({ name }) => name);
  return {
    id: skill.id,
    name: skill.name,
    roll: { ...rollRow(tester, skill.name, { skill }), edge: edgeDiamonds(skill.system.rank), note: gear.join(" · ") },
    editor: unfolded && skillEditor(skill),
  };
}

export function gearRow(tester: Tester, piece: Gear, unfolded: boolean) {
  const { edge, isReady, stowed } = piece.system;
  const roll =
    isReady && isRollable(piece)
      ? rollRow(tester, piece.name, { gear: piece })
      : { name: piece.name, carried: piece.system.isReady };
  return {
    id: piece.id,
    name: piece.name,
    stowed,
    roll: { ...roll, edge: edgeDiamonds(edge), note: gearNotes(piece).join(" · ") },
    editor: unfolded && gearEditor(piece, tester.kit),
  };
}

/** One entry for each Edge die, for a template to repeat over. */
export function edgeDiamonds(count: number): boolean[] {
  return Array<boolean>(count).fill(true);
}

function gearNotes({ system }: Gear): string[] {
  const criticals = FLEX_EDGE.criticalsOn();
  const notes = [
    system.broken && t("FLEXEDGE.Gear.broken"),
    system.stowed && t("FLEXEDGE.Gear.stowed"),
    system.armor > 0 && t("FLEXEDGE.Gear.armorPoints", { count: system.armor }),
    system.shield && t("FLEXEDGE.Gear.shield"),
    criticals && system.disruptor && t("FLEXEDGE.Gear.disruptor"),
    criticals && system.vicious > 0 && `${t("FLEXEDGE.Gear.vicious")} ${system.vicious}`,
    system.note,
  ];
  return notes.filter((note) => typeof note === "string").filter(Boolean);
}

function healsEditor({ system }: Skill | Gear) {
  const { heals, patients } = system.stored;
  return { heals, patients: PATIENTS.map((value) => ({ value, chosen: value === patients })) };
}

export function skillEditor(skill: Skill) {
  const { combat, rank } = skill.system.stored;
  const ranks = range(MIN_RANK, MAX_RANK);
  return { ...healsEditor(skill), combat, ranks: ranks.map((value) => ({ value, chosen: value === rank })) };
}

export function gearEditor(piece: Gear, kit: Kit | null) {
  const { edge, armor, weapon, shield, broken, stowed, when, disruptor, vicious } = piece.system.stored;
  const criticals = FLEX_EDGE.criticalsOn();
  const marks = { weapon, shield, broken, stowed, ...(criticals && { disruptor }) };
  return {
    ...healsEditor(piece),
    when,
    qualities: QUALITIES.map((quality, value) => ({ value, quality, chosen: value === edge })),
    armors: range(0, MAX_ARMOR).map((value) => ({ value, chosen: value === armor })),
    marks: Object.entries(marks).map(([mark, on]) => ({ mark, on, label: t(`FLEXEDGE.Gear.${mark}`) })),
    vicious: criticals && { value: vicious, max: MAX_VICIOUS },
    links: linkChoices(piece, kit),
    // With no skills at hand, as on a vehicle or in the sidebar, a link is made by typing the skill's name.
    linksByName: !kit?.skills.length,
  };
}
