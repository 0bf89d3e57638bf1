// The template contexts of the rows on an actor's sheet, and of their editors.
import { range } from "../../common/rules/numbers.ts";
import { t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { openSheet } from "../../foundry/sheets/actor-sheet.ts";
import type { Ability } from "../data/ability.ts";
import type { Fighter } from "../data/fighter.ts";
import type { Gear } from "../data/gear.ts";
import { type Kit, linkChoices } from "../data/kit.ts";
import { changeQuantities } from "../data/quantity.ts";
import type { Skill } from "../data/skill.ts";
import { FLEX_EDGE } from "../extension-points/config.ts";
import { ItemFinder } from "../guessing/item-finder.ts";
import { ABILITY_ROLLS, MAX_USES, RECOVERIES } from "../rules/ability.ts";
import { PATIENTS } from "../rules/health.ts";
import { MAX_ARMOR, MAX_QUANTITY, MAX_VICIOUS } from "../rules/limits.ts";
import { OPPONENT_LEVELS } from "../rules/opponent.ts";
import { isRollable } from "../rules/plan.ts";
import { MAX_GEAR_EDGE, MAX_RANK, MIN_RANK, QUALITIES } from "../rules/pool.ts";
import { rollButtons } from "../test/odds.ts";
import { type TestChoice, Tester } from "../test/plan.ts";
import { abilityChoice } from "../test/use-ability.ts";
import { takeDraft } from "./add-item.ts";
import { pips } from "./vitals.ts";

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
    roll: { ...roll, edge: edgeDiamonds(edge), note: piece.system.marks.join(" · ") },
    editor: unfolded && gearEditor(piece, tester.kit),
  };
}

/** One entry for each Edge die, for a template to repeat over. */
function edgeDiamonds(count: number): boolean[] {
  return Array<boolean>(count).fill(true);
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

/** The UUIDs of the gear whose editor this user has unfolded. */
const unfoldedGear = new Set<string | null>();

export function toggleGearFields(piece: Item.Implementation | undefined): void {
  if (!piece) return;
  if (!unfoldedGear.delete(piece.uuid)) unfoldedGear.add(piece.uuid);
  piece.render();
  piece.actor?.render();
}

/** Folded, it shows quality, armor, weapon and quantity, and of the other fields only those that are set. */
export function gearEditor(piece: Gear, kit: Kit | null) {
  const { edge, armor, weapon, shield, broken, stowed, natural, when, disruptor, vicious, links } = piece.system.stored;
  const criticals = FLEX_EDGE.criticalsOn();
  const showsAll = unfoldedGear.has(piece.uuid);
  const marks = { weapon, shield, broken, stowed, natural, ...(criticals && { disruptor }) };
  return {
    ...healsEditor(piece),
    showsAll,
    when,
    qualities: QUALITIES.map((quality, value) => ({ value, quality, chosen: value === edge })),
    armors: range(0, MAX_ARMOR).map((value) => ({ value, chosen: value === armor })),
    marks: Object.entries(marks)
      .filter(([mark, on]) => showsAll || on || mark === "weapon")
      .map(([mark, on]) => ({ mark, on, label: t(`FLEXEDGE.Gear.${mark}`) })),
    vicious: criticals && (showsAll || vicious > 0) && { value: vicious, max: MAX_VICIOUS },
    showsLinks: showsAll || links.length > 0,
    links: linkChoices(piece, kit),
    // Gear on a vehicle or in the sidebar has no skills to choose from, so the user types the skill's name.
    linksByName: !kit?.skills.length,
  };
}

// An ability's row on an actor's sheet, and its editor.

/** An ability with more uses than this shows a number between a minus and a plus, instead of pips. */
const MOST_PIPS = 5;

function viewUses({ name, system: { uses, usesLeft } }: Ability) {
  const label = t("FLEXEDGE.Ability.usesOf", { name });
  const step = (sets: number, icon: string) => {
    return { sets, icon, full: true, label: t("FLEXEDGE.Sheet.setTo", { name: label, value: sets }) };
  };
  if (uses <= MOST_PIPS)
    return { label, pips: pips(usesLeft, uses, label).map((pip) => ({ ...pip, icon: "fa-bolt" })) };
  const fewer = { ...step(Math.max(usesLeft - 1, 0), "fa-minus"), count: `${usesLeft}/${uses}` };
  return { label, pips: [fewer, step(Math.min(usesLeft + 1, uses), "fa-plus")] };
}

export function abilityRow(actor: Fighter, ability: Ability, unfolded: boolean) {
  const { id, name, system } = ability;
  const choice = system.roll !== "none" && abilityChoice(actor, ability);
  const notes = [
    system.roll === "area" && t("FLEXEDGE.Ability.roll.area"),
    choice && choice.skill?.name,
    system.uses > 0 && t(`FLEXEDGE.Ability.recovers.${system.recovers}`),
  ];
  const button = choice
    ? { ...rollRow(new Tester(actor).using(ability), name, choice), edge: edgeDiamonds(system.edge) }
    : { name, posts: true };
  return {
    id,
    name,
    spent: system.uses > 0 && system.usesLeft === 0,
    roll: { ...button, uses: system.uses > 0 && viewUses(ability), note: notes.filter(Boolean).join(" · ") },
    editor: unfolded && abilityEditor(ability),
  };
}

export function abilityEditor({ system }: Ability) {
  const edges = range(0, MAX_GEAR_EDGE);
  return { ...system.stored, mostUses: MAX_USES, recoveries: RECOVERIES, rolls: ABILITY_ROLLS, edges };
}

/** Adds the ability that is named in the box beside a button, and opens its sheet so that the user can write its text. */
export async function addAbility(actor: Actor.Implementation, button: HTMLElement): Promise<void> {
  const data = new ItemFinder().complete({ type: "ability", name: takeDraft(button), system: {} }) as Item.CreateData;
  await openSheet((await actor.createEmbeddedDocuments("Item", [data]))?.[0]);
}

/** The level of an opponent or a crew, and the Attack and Test that roll it. */
export function viewLevel(tester: Tester) {
  const edge = edgeDiamonds(tester.actor.system.levelDice ?? 0);
  return {
    level: t(`FLEXEDGE.Level.${OPPONENT_LEVELS[edge.length]}`),
    levels: OPPONENT_LEVELS.map((id, value) => ({ id, value, chosen: value === tester.actor.system.levelDice })),
    attack: {
      ...rollRow(tester, t("FLEXEDGE.Roll.attack"), { attack: true }),
      edge,
      attack: false,
      note: tester.kit.bestWeapon?.name,
    },
    test: { ...rollRow(tester, t("FLEXEDGE.Roll.test"), {}), edge },
  };
}

/** The context of the `use-one` and `gear-stack` partials. */
export function viewStack({ name, system, isOwner }: Gear) {
  const { quantity, counted } = system.stored;
  return {
    name,
    quantity,
    max: MAX_QUANTITY,
    shown: quantity !== 1,
    mayUse: isOwner && (quantity > 1 || (quantity === 1 && counted)),
    mayGive: isOwner && quantity > 0,
  };
}

export async function useOne(gear: Gear): Promise<void> {
  if (await changeQuantities([{ gear, by: -1 }])) return;
  const { name, system } = gear;
  refuse(system.stored.quantity === 0 ? "FLEXEDGE.Refusal.noneLeft" : "FLEXEDGE.Refusal.notSaved", { name });
}
