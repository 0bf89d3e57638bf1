// The fighters of a forecast: actors as they are now, and what the GM is trying out on them.
import { type Fighter, findFighter } from "../../flex-edge/data/fighter.ts";
import { houseRules } from "../../flex-edge/data/settings.ts";
import { isOpponent } from "../../flex-edge/data/opponent.ts";
import { type TestChoice, Tester } from "../../flex-edge/test/plan.ts";
import { testOdds } from "../../flex-edge/rules/score.ts";
import type { Pool } from "../../flex-edge/rules/pool.ts";
import { poolOf, withoutConditions } from "../../flex-edge/rules/test.ts";
import { appearanceFor } from "../../foundry/base/sight.ts";
import type { Fight, FighterStats } from "./rules/fight.ts";

type SideName = "party" | "foes";

/** One fighter's place in the forecast. A pool that is left unset follows the actor. */
export interface Entry extends Partial<Pool> {
  uuid: string;
  side: SideName;
  included: boolean;
  /** The fighter and its copies. */
  count: number;
}

export type Line = Entry & FighterStats & { actor: Fighter; name: string; img: string };

export function entryOf({ uuid, system }: Fighter): Entry {
  return { uuid, side: system.onPartySide ? "party" : "foes", included: true, count: 1 };
}

/** The likeliest to hit of its combat skills, its weapons, and an attack with neither. */
function bestAttack(actor: Fighter): Pool {
  const tester = new Tester(actor);
  const choices: TestChoice[] = [
    { attack: true },
    ...tester.kit.skills.filter(({ system }) => system.combat).map((skill) => ({ skill })),
    ...tester.kit.readyGear.filter(({ system }) => system.weapon).map((gear) => ({ gear })),
  ];
  const chanceOf = (pool: Pool): number => testOdds({ ...pool, rules: houseRules() }).success;
  return choices
    .map((choice) => poolOf(withoutConditions(tester.test(tester.plan(choice)))))
    .reduce((best, pool) => (chanceOf(pool) > chanceOf(best) ? pool : best));
}

/** A fighter as it stands now, or an opponent as it would at a scaling. One who is out of the fight has no health. */
export function statsOf(actor: Fighter, scaling?: number): FighterStats {
  const { isOut, health, armor } = actor.system;
  const foe = isOpponent(actor) ? actor.system : null;
  const { value } = foe && scaling !== undefined ? foe.healthWithMax(foe.scaledMax(scaling).max) : health;
  return { ...bestAttack(actor), health: isOut ? 0 : value, armor: armor.value, attacks: foe?.attacks ?? 1 };
}

/** Those who still exist, the fallen last, with their numbers. `scaling` is the one being tried on the foes, if any. */
export function linesOf(entries: Entry[], scaling?: number): Line[] {
  return entries
    .flatMap((entry) => {
      const actor = findFighter(entry.uuid);
      if (!actor) return [];
      const { name, img } = appearanceFor(actor);
      const isScaled = entry.included && entry.side === "foes";
      return { ...statsOf(actor, isScaled ? scaling : undefined), ...entry, actor, name, img };
    })
    .toSorted((a, b) => Number(a.actor.system.isOut) - Number(b.actor.system.isOut));
}

export function fightOf(lines: Line[]): Fight {
  const sideOf = (name: SideName): Line[] =>
    lines
      .filter(({ side, included, health }) => side === name && included && health > 0)
      .flatMap((line) => Array<Line>(line.count).fill(line));
  return { party: sideOf("party"), foes: sideOf("foes"), rules: houseRules() };
}
