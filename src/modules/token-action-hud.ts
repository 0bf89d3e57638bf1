// Token Action HUD Core asks a companion module for a system's buttons. The system answers in its place.
import { abilitiesOf } from "../flex-edge/data/ability.ts";
import { type Fighter, isFighter } from "../flex-edge/data/fighter.ts";
import { Kit } from "../flex-edge/data/kit.ts";
import { isRollable } from "../flex-edge/rules/plan.ts";
import type { Situation } from "../flex-edge/rules/pool.ts";
import { toggleCondition, viewConditions } from "../flex-edge/sheets/vitals.ts";
import { attacksByLevel, attackWithSelected, rollClicked } from "../flex-edge/test/click.ts";
import { t } from "../foundry/base/i18n.ts";
import { attempt } from "../foundry/base/refusal.ts";
import { openSheet } from "../foundry/sheets/actor-sheet.ts";
import { isFudge } from "../roll-for-fudge/data/actor.ts";
import { ladderName } from "../roll-for-fudge/data/skill.ts";
import { rollFudge } from "../roll-for-fudge/rolling/roll-fudge.ts";

/** The HUD's builder of buttons. It also knows the keys of the latest click. */
interface Handler extends Record<"isShift" | "isAlt" | "isCtrl" | "isRightClick", boolean> {
  actor: Actor.Implementation | null;
  actors: Actor.Implementation[];
  addActions(actions: Button[], group: { id: string }): void;
}

/** A button in the HUD. */
interface Button {
  id?: string | null | undefined;
  name?: string | undefined;
  img?: string | null | undefined;
  info1?: { text: string | false };
  onClick?: () => unknown;
}

interface Core {
  api: { SystemManager: new () => object; ActionHandler: new () => Handler };
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      tokenActionHudCoreApiReady(core: Core): void;
      tokenActionHudSystemReady(companion: { api: object }): void;
    }
  }
}

/** The HUD hides a group that is empty, and fills `token` itself. */
const GROUPS = {
  rolls: "FLEXEDGE.Sheet.rolls",
  skills: "FLEXEDGE.Sheet.skills",
  gear: "FLEXEDGE.Sheet.gear",
  abilities: "FLEXEDGE.Ability.title",
  conditions: "FLEXEDGE.Condition.title",
  token: "tokenActionHud.token",
};

function situationOf({ isAlt, isCtrl }: Handler): Situation {
  if (isAlt === isCtrl) return "normal";
  return isAlt ? "advantage" : "disadvantage";
}

/** A right click opens the item's sheet, if there is one, and never rolls. */
function addButton(
  hud: Handler,
  id: keyof typeof GROUPS,
  appearance: Button,
  act: () => unknown,
  item?: Item.Implementation,
) {
  const onClick = () => attempt(() => (hud.isRightClick ? openSheet(item) : act()));
  hud.addActions([{ id: item?.id, name: item?.name, img: item?.img, ...appearance, onClick }], { id });
}

function addAttack(hud: Handler, actor: Fighter): void {
  // A volley has no dialog, so Shift opens one only for a single attacker.
  addButton(hud, "rolls", { id: "attack", name: t("FLEXEDGE.Roll.attack") }, () =>
    hud.isShift && hud.actor
      ? rollClicked(actor, { attack: true }, situationOf(hud), true)
      : attackWithSelected(actor, situationOf(hud)),
  );
}

function addFighter(hud: Handler, actor: Fighter): void {
  const roll = (item?: Item.Implementation) => () => rollClicked(actor, item ?? {}, situationOf(hud), hud.isShift);
  const add = (group: keyof typeof GROUPS, item: Item.Implementation, text: string | false = false): void =>
    addButton(hud, group, { info1: { text } }, roll(item), item);
  const { skills, readyGear } = new Kit(actor);
  const name = t(attacksByLevel(actor) ? "FLEXEDGE.Roll.test" : "FLEXEDGE.Roll.noSkill");
  addButton(hud, "rolls", { id: "test", name }, roll());
  for (const skill of skills) add("skills", skill);
  for (const piece of readyGear.filter(isRollable))
    add("gear", piece, piece.system.quantity > 1 && `×${piece.system.quantity}`);
  for (const ability of abilitiesOf(actor)) {
    const { uses, usesLeft } = ability.system;
    add("abilities", ability, uses > 0 && `${usesLeft}/${uses}`);
  }
  for (const condition of viewConditions(actor).all) {
    const button = { ...condition, tooltip: condition.rule, cssClass: condition.on ? "toggle active" : "toggle" };
    addButton(hud, "conditions", button, () => toggleCondition(actor, condition.id));
  }
}

/** With several tokens selected there is no `actor`, and Attack is their volley. */
function addButtons(hud: Handler): void {
  const { actor } = hud;
  const attacker = hud.actors.find(attacksByLevel);
  if (attacker) addAttack(hud, attacker);
  if (isFighter(actor)) addFighter(hud, actor);
  if (!isFudge(actor)) return;
  for (const skill of actor.system.skills) {
    const button = { info1: { text: ladderName(skill.system.level) } };
    addButton(hud, "skills", button, () => rollFudge(actor, { skill }), skill);
  }
}

function defaultLayout() {
  const groups = Object.entries(GROUPS).map(([id, key]) => ({ id, name: t(key), type: "system" }));
  const layout = groups.map((group) => {
    const { id, name } = group;
    return { id, name, nestId: id, groups: [{ ...group, nestId: `${id}_${id}`, settings: { showTitle: false } }] };
  });
  return { groups, layout };
}

export function registerTokenActionHud(): void {
  Hooks.once("tokenActionHudCoreApiReady", ({ api }) => {
    class ActionHandler extends api.ActionHandler {
      buildSystemActions = () => addButtons(this);
    }
    class SystemManager extends api.SystemManager {
      getActionHandler = () => new ActionHandler();
      /** The module then uses its own, which calls each button's `onClick`. */
      getRollHandler = () => undefined;
      getAvailableRollHandlers = () => ({ core: game.system.title });
      registerDefaults = defaultLayout;
    }
    Hooks.callAll("tokenActionHudSystemReady", { api: { SystemManager, requiredCoreModuleVersion: "2" } });
  });
}
