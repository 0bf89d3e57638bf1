import { selectedActors } from "../../foundry/actors.ts";
import { t } from "../../foundry/i18n.ts";
import { attempt } from "../../foundry/refusal.ts";
import { onPress } from "../../foundry/sheets/controls.ts";
import { render, template } from "../../foundry/templates.ts";
import { type Fighter, isFighter } from "../data/fighter.ts";
import { Tester } from "../dice/plan.ts";
import { rollButtons } from "../dice/roll-buttons.ts";
import { rollTest } from "../dice/roll-test.ts";
import type { Situation } from "../rules/pool.ts";

function attacksByLevel(actor: Actor.Implementation | null | undefined): actor is Fighter {
  return isFighter(actor) && actor.system.levelDice !== null && actor.isOwner;
}

/** One attack for each selected token that is still in the fight. */
async function attackWithSelected(own: Fighter, situation: Situation): Promise<void> {
  const selected = selectedActors().filter(attacksByLevel);
  const standing = selected.filter(({ system }) => !system.isOut);
  for (const actor of selected.includes(own) && standing.length > 0 ? standing : [own]) {
    await rollTest(actor, { attack: true, situation });
  }
}

async function addAttacks(actor: Fighter, hud: HTMLElement): Promise<void> {
  const tester = new Tester(actor);
  const buttons = rollButtons(t("FLEXEDGE.Roll.attack"), tester.test(tester.plan({ attack: true })));
  const html = await render(template("flex-edge/token-hud"), { buttons });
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
    if (attacksByLevel(actor)) void attempt(() => addAttacks(actor, element));
  });
}
