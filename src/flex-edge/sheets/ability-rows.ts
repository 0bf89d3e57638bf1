// An ability's row on an actor's sheet, and its editor.
import { range } from "../../common/rules/numbers.ts";
import { t } from "../../foundry/base/i18n.ts";
import { openSheet } from "../../foundry/sheets/actor-sheet.ts";
import type { Ability } from "../data/ability.ts";
import type { Fighter } from "../data/fighter.ts";
import { Tester } from "../rolling/plan.ts";
import { abilityChoice } from "../rolling/use-ability.ts";
import { ABILITY_ROLLS, MAX_USES, RECOVERIES } from "../rules/ability.ts";
import { MAX_GEAR_EDGE } from "../rules/pool.ts";
import { takeDraft } from "./item-actions.ts";
import { edgeDiamonds, rollRow } from "./item-rows.ts";
import { pips } from "./vitals.ts";

/** Past this many, uses are a figure between two buttons. */
const MOST_PIPS = 5;

function viewUses({ name, system: { uses, usesLeft } }: Ability): object {
  const label = t("FLEXEDGE.Ability.usesOf", { name });
  const step = (sets: number, icon: string): object => {
    return { sets, icon, full: true, label: t("FLEXEDGE.Sheet.setTo", { name: label, value: sets }) };
  };
  if (uses <= MOST_PIPS)
    return { label, pips: pips(usesLeft, uses, label).map((pip) => ({ ...pip, icon: "fa-bolt" })) };
  const fewer = { ...step(Math.max(usesLeft - 1, 0), "fa-minus"), count: `${usesLeft}/${uses}` };
  return { label, pips: [fewer, step(Math.min(usesLeft + 1, uses), "fa-plus")] };
}

export function abilityRow(actor: Fighter, ability: Ability, unfolded: boolean): object {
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

export function abilityEditor({ system }: Ability): object {
  const edges = range(0, MAX_GEAR_EDGE);
  return { ...system.stored, mostUses: MAX_USES, recoveries: RECOVERIES, rolls: ABILITY_ROLLS, edges };
}

/** Adds the ability that is named in the box beside a button, and opens its sheet: its text is still to write. */
export async function addAbility(actor: Actor.Implementation, button: HTMLElement): Promise<void> {
  const data = { type: "ability", name: takeDraft(button) } as Item.CreateData;
  await openSheet((await actor.createEmbeddedDocuments("Item", [data]))?.[0]);
}
