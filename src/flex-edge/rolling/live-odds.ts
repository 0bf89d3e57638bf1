// Odds also follow what is not their actor's: the user's targets, and the house rules.
import { targetedActors } from "../../foundry/base/actors.ts";
import { announce, type Dependency } from "../../foundry/cards/redraw.ts";
import { followOnSheets } from "../../foundry/sheets/actor-sheet.ts";
import { type Fighter, isFighter } from "../data/fighter.ts";
import { houseRules } from "../data/house-rules.ts";
import { Kit } from "../data/kit.ts";
import { vehiclesOf } from "../data/vehicle.ts";
import { conditionsOnTest } from "./plan.ts";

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
  followOnSheets((actor) => (isFighter(actor) && !actor.limited ? [oddsOf(actor, hasAttack(actor))] : []));
}
