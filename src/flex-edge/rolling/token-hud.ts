import { selectedActors } from "../../foundry/base/actors.ts";
import { onPress } from "../../foundry/base/controls.ts";
import { t } from "../../foundry/base/i18n.ts";
import { attempt } from "../../foundry/base/refusal.ts";
import { render, template } from "../../foundry/base/templates.ts";
import { Follower } from "../../foundry/cards/redraw.ts";
import { type Fighter, isFighter } from "../data/fighter.ts";
import type { Situation } from "../rules/pool.ts";
import { attackWith } from "./click.ts";
import { oddsOf } from "./live-odds.ts";
import { Tester } from "./plan.ts";
import { rollButtons } from "./roll-buttons.ts";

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
let follower: Follower | undefined;

async function addAttacks(actor: Fighter, hud: HTMLElement): Promise<void> {
  follower?.pause();
  follower = new Follower(() => hud.isConnected && addAttacks(actor, hud));
  follower.dependOn([actor, oddsOf(actor, true)]);
  const tester = new Tester(actor);
  const buttons = rollButtons(t("FLEXEDGE.Roll.attack"), tester.test(tester.plan({ attack: true })));
  const html = await render(template("flex-edge/rolling/token-hud"), { buttons });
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
    follower?.pause();
    if (attacksByLevel(actor)) void attempt(() => addAttacks(actor, element));
  });
}
