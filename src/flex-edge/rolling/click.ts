import { isAbility } from "../data/ability.ts";
import type { Fighter } from "../data/fighter.ts";
import { isGear } from "../data/gear.ts";
import { isSkill } from "../data/skill.ts";
import type { Vehicle } from "../data/vehicle.ts";
import type { Situation } from "../rules/pool.ts";
import type { TestChoice } from "./plan.ts";
import { attacksOf, rollTest, rollVolley, type TestOptions } from "./roll-test.ts";
import { TestDialog } from "./test-dialog.ts";
import { abilityChoice, useAbility } from "./use-ability.ts";

type Choice = TestChoice & { vehicle?: Vehicle };

/** What a roll button does, on a sheet or in a module's HUD: it rolls an item or a choice, or opens the dialog on it. */
export function rollClicked(
  actor: Fighter,
  clicked: Item.Implementation | Choice,
  situation: Situation,
  inDialog: boolean,
): Promise<unknown> {
  const item = clicked instanceof Item ? clicked : undefined;
  if (isAbility(item)) {
    if (!inDialog || item.system.roll === "none") return useAbility(actor, item, { situation });
    return new TestDialog(actor, null, abilityChoice(actor, item), situation, item).render({ force: true });
  }
  const { vehicle = null, ...choice } = item ? choiceOf(item) : (clicked as Choice);
  if (inDialog) return new TestDialog(actor, vehicle, choice, situation).render({ force: true });
  if (choice.attack && !vehicle) return attackWith([actor], { situation });
  return rollTest(actor, { ...choice, situation, vehicle });
}

function choiceOf(item: Item.Implementation): Choice {
  if (isSkill(item)) return { skill: item };
  return isGear(item) ? { gear: item } : {};
}

/** What an Attack button does: one attack is a test, and several are a volley. */
export function attackWith(actors: Fighter[], options: Pick<TestOptions, "situation">): Promise<unknown> {
  const [first, second] = actors;
  const isOne = first && !second && attacksOf(first) === 1;
  return isOne ? rollTest(first, { ...options, attack: true }) : rollVolley(actors, options);
}
