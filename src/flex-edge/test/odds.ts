import { targetedActors } from "../../foundry/base/actors.ts";
import { percent, t } from "../../foundry/base/i18n.ts";
import { announce, type Dependency } from "../../foundry/cards/redraw.ts";
import { redrawSheetsFor } from "../../foundry/sheets/actor-sheet.ts";
import { type Fighter, isFighter } from "../data/fighter.ts";
import { Kit } from "../data/kit.ts";
import { houseRules } from "../data/settings.ts";
import { vehiclesOf } from "../data/vehicle.ts";
import { type Situation, SITUATIONS } from "../rules/pool.ts";
import { chanceOfAtLeast, SUCCESSES_TO_PASS } from "../rules/score.ts";
import { poolOf, type Test } from "../rules/test.ts";
import { conditionsOnTest } from "./plan.ts";

export const SITUATION_ICONS = { disadvantage: "fa-angles-down", normal: "fa-dice", advantage: "fa-angles-up" };

export interface RollButton {
  situation: Situation;
  icon: string;
  chance: string;
  /** Its name for screen readers, and its tooltip. */
  label: string;
}

export function chanceOf(test: Test, needs = SUCCESSES_TO_PASS): string {
  return percent(chanceOfAtLeast(poolOf(test), needs, houseRules()));
}

/** The three buttons that roll one test, each with its exact chance. */
export function rollButtons(name: string, test: Test): Record<Situation, RollButton> {
  const buttons = SITUATIONS.map((situation) => {
    const chance = chanceOf({ ...test, situation });
    const label = t(`FLEXEDGE.Roll.label.${situation}`, { name, chance });
    return [situation, { situation, icon: SITUATION_ICONS[situation], chance, label }];
  });
  return Object.fromEntries(buttons) as Record<Situation, RollButton>;
}

// Keeps the odds on a sheet up to date when the user's targets or the house rules change.

/** What a view of an actor's odds depends on besides that actor. With no attack in view, targets change nothing. */
export function oddsOf(actor: Fighter, showsAttack: boolean): Dependency {
  const read = (): string =>
    JSON.stringify([houseRules(), conditionsOnTest([actor], showsAttack ? targetedActors() : [])]);
  const among = ["Settings", ...(showsAttack ? ["Targets", "ActiveEffect", "Item", "Token"] : [])];
  return { among, read };
}

function hasAttack(actor: Fighter): boolean {
  const kits = [actor, ...vehiclesOf(actor)].map((holder) => new Kit(actor, holder));
  const isArmed = ({ skills, bestWeapon }: Kit): boolean => !!bestWeapon || skills.some(({ system }) => system.combat);
  return actor.system.levelDice !== null || kits.some(isArmed);
}

export function registerLiveOdds(): void {
  Hooks.on("targetToken", (user) => {
    // Foundry may call this before the last of several targets has changed.
    if (user === game.user) queueMicrotask(() => announce("Targets"));
  });
  redrawSheetsFor((actor) => (isFighter(actor) && !actor.limited ? [oddsOf(actor, hasAttack(actor))] : []));
}
