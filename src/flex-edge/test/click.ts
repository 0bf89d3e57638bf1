import { selectedActors } from "../../foundry/base/actors.ts";
import { onPress } from "../../foundry/base/controls.ts";
import { t } from "../../foundry/base/i18n.ts";
import { attempt } from "../../foundry/base/refusal.ts";
import { render, template } from "../../foundry/base/templates.ts";
import { Watcher } from "../../foundry/cards/redraw.ts";
import { isAbility } from "../data/ability.ts";
import { type Fighter, isFighter } from "../data/fighter.ts";
import { isGear } from "../data/gear.ts";
import { isSkill } from "../data/skill.ts";
import type { Vehicle } from "../data/vehicle.ts";
import type { Situation } from "../rules/pool.ts";
import { oddsOf, rollButtons } from "./odds.ts";
import { type TestChoice, Tester } from "./plan.ts";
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
function attackWith(actors: Fighter[], options: Pick<TestOptions, "situation">): Promise<unknown> {
  const [first, second] = actors;
  const isOne = first && !second && attacksOf(first) === 1;
  return isOne ? rollTest(first, { ...options, attack: true }) : rollVolley(actors, options);
}

export function attacksByLevel(actor: Actor.Implementation | null | undefined): actor is Fighter {
  return isFighter(actor) && actor.system.levelDice !== null && actor.isOwner;
}

/** Attacks with each selected token that is still in the fight. */
export async function attackWithSelected(own: Fighter, situation: Situation): Promise<void> {
  const selected = selectedActors().filter(attacksByLevel);
  const standing = selected.filter(({ system }) => !system.isOut);
  await attackWith(selected.includes(own) && standing.length > 0 ? standing : [own], { situation });
}

/** There is one HUD, so this follows whichever actor it last showed. */
let watcher: Watcher | undefined;

async function addAttacks(actor: Fighter, hud: HTMLElement): Promise<void> {
  watcher?.pause();
  watcher = new Watcher(() => hud.isConnected && addAttacks(actor, hud));
  watcher.dependOn([actor, oddsOf(actor, true)]);
  const tester = new Tester(actor);
  const buttons = rollButtons(t("FLEXEDGE.Roll.attack"), tester.test(tester.plan({ attack: true })));
  const html = await render(template("flex-edge/test/token-hud"), { buttons });
  hud.querySelector(".fe-hud")?.remove();
  (hud.querySelector(".col.right") ?? hud).insertAdjacentHTML("beforeend", html);
  for (const button of hud.querySelectorAll<HTMLElement>(".fe-hud button")) {
    const situation = button.dataset.situation as Situation;
    onPress(button, () => attackWithSelected(actor, situation));
  }
}

export function registerTokenHud(): void {
  Hooks.on("renderTokenHUD", (hud, element) => {
    const actor = hud.object?.actor;
    watcher?.pause();
    if (attacksByLevel(actor)) void attempt(() => addAttacks(actor, element));
  });
}
