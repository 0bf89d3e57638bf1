import { button, h, iconButton, valueOf } from "../dom.ts";
import { type Combat, type Combatant, host } from "../host.ts";
import { AbstractSidebarTab } from "./tab.ts";

type Command = "rollAll" | "rollNPC" | "resetAll" | "startCombat" | "nextTurn" | "endCombat";

function command(make: typeof button, combat: Combat, action: Command, label: string, glyph: string): HTMLElement {
  return make(label, glyph, { class: "combat-control", "data-action": action, onclick: () => combat[action]() });
}

function initiative(combat: Combat, combatant: Combatant): HTMLElement | false {
  if (combatant.initiative === null) {
    const onclick = (): Promise<unknown> => combat.rollInitiative([combatant.id]);
    return combatant.isOwner && iconButton("Roll Initiative", "dice-d20", { "data-action": "rollInitiative", onclick });
  }
  const onchange = (event: Event): Promise<unknown> =>
    combatant.update({ initiative: valueOf(event) === "" ? null : Number(valueOf(event)) });
  const readonly = !host.game.user.isGM;
  return h("input.initiative-input", {
    type: "number",
    step: "any",
    value: combatant.initiative,
    "aria-label": "Initiative",
    readonly,
    onchange,
  });
}

function row(combat: Combat, combatant: Combatant): HTMLElement {
  const states = [
    combat.started && combat.combatant === combatant && "active",
    combatant.isDefeated && "defeated",
    combatant.hidden && "hide",
  ];
  const remove = host.game.user.isGM && iconButton("Remove Combatant", "xmark", { onclick: () => combatant.delete() });
  return h(
    "li.combatant",
    { class: states.filter(Boolean).join(" "), "data-combatant-id": combatant.id },
    combatant.img && h("img.token-image", { src: combatant.img, alt: "" }),
    h(".token-name", {}, h("strong.name", {}, combatant.name), h(".combatant-controls", {}, remove)),
    h(".token-initiative", {}, initiative(combat, combatant)),
  );
}

function header(combat: Combat | null): HTMLElement {
  const led = host.game.user.isGM ? combat : null;
  const title = combat?.started ? `Round ${combat.round}` : combat ? "Not Started" : "No Encounter";
  const rolls = led
    ? [
        command(iconButton, led, "rollAll", "Roll All", "users"),
        command(iconButton, led, "rollNPC", "Roll NPCs", "users-gear"),
      ]
    : [];
  return h(
    "header.combat-tracker-header",
    {},
    h(
      ".encounter-controls",
      { class: combat && "combat" },
      h(".control-buttons.left.flexrow", {}, ...rolls),
      h("strong.encounter-title", {}, title),
      h(
        ".control-buttons.right.flexrow",
        {},
        led && command(iconButton, led, "resetAll", "Reset Initiative", "rotate-left"),
      ),
    ),
  );
}

function controls(combat: Combat): HTMLElement[] {
  if (!host.game.user.isGM) {
    return combat.started && combat.combatant?.isOwner
      ? [command(button, combat, "nextTurn", "End Turn", "check")]
      : [];
  }
  const advance = combat.started
    ? command(button, combat, "nextTurn", "Next Turn", "arrow-right")
    : command(button, combat, "startCombat", "Begin Combat", "play");
  return [command(button, combat, "endCombat", "End Combat", "xmark"), advance];
}

export class CombatTracker extends AbstractSidebarTab {
  static override tabName = "combat" as const;

  get viewed(): Combat | null {
    return host.game.combat ?? null;
  }

  protected build(): (HTMLElement | false)[] {
    const combat = this.viewed;
    const rows = combat?.turns.filter(({ visible }) => visible).map((combatant) => row(combat, combatant)) ?? [];
    return [
      header(combat),
      !combat && h("p.hint", {}, "Right-click a token to add it to a fight."),
      h("ol.combat-tracker.plain.scrollable", {}, ...rows),
      h("nav.combat-controls", { "aria-label": "Combat controls" }, ...(combat ? controls(combat) : [])),
    ];
  }
}
