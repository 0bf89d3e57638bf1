// Attacking without tokens to click: the row of foes on a sheet, and the GM's volley from the tracker.
import {
  currentCombat,
  knownCombatants,
  releaseOffCanvasTargets,
  selectedActors,
  targetedActors,
  toggleTarget,
} from "../../foundry/base/actors.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { announce } from "../../foundry/cards/redraw.ts";
import { actorRows } from "../../foundry/interface/actor-rows.ts";
import { redrawSheetsFor } from "../../foundry/sheets/actor-sheet.ts";
import { ToolWindow } from "../../foundry/sheets/tool-window.ts";
import { type Fighter, findFighter, isFighter } from "../data/fighter.ts";
import { FLEX_EDGE, type SheetPart } from "../extension-points/config.ts";
import { type Situation, SITUATIONS } from "../rules/pool.ts";
import { rollVolley } from "./roll-test.ts";

/** The fighters of the running combat whom this user may know of. */
function fightersInCombat(): Fighter[] {
  return currentCombat()?.started
    ? knownCombatants()
        .map(({ actor }) => actor)
        .filter(isFighter)
    : [];
}

/** The other side's fighters. A defeated one stays only while it is targeted, so that it can be released. */
function foesOf(actor: Fighter) {
  const fighters = fightersInCombat();
  if (!actor.isOwner || actor.system.isOut || !(actor.hasPlayerOwner || fighters.includes(actor))) return [];
  const targets = targetedActors();
  const foes = fighters.filter((other) => other.system.onPartySide !== actor.system.onPartySide);
  return actorRows(foes)
    .map(({ value, ...row }) => ({ ...row, targeted: targets.includes(value) }))
    .filter(({ note, targeted }) => targeted || !note);
}

const FOES: SheetPart = {
  slot: "main",
  template: template("flex-edge/test/foes"),
  prepare(actor, editable) {
    const foes = editable ? foesOf(actor) : [];
    return foes.length > 0 ? { foes } : null;
  },
  actions: {
    targetFoe(_actor, { data, event }) {
      const combatant = knownCombatants().find(({ actor }) => actor?.uuid === data.marks);
      if (combatant) toggleTarget(combatant, event.shiftKey);
      announce("Targets");
    },
  },
};

/** Rolls the attacks of the combat's foes against the party. The GM's selection and targets, if any, start ticked. */
export class VolleyWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "FLEXEDGE.Volley.title", icon: "fa-solid fa-burst" },
  };

  static override PARTS = { window: { template: template("flex-edge/test/volley-window") } };

  readonly #ticked = new Map<string, boolean>();
  #situation: Situation = "normal";
  /** The UUIDs that were ticked when it was last drawn. */
  #chosen: string[][] = [];

  protected override prepareWindow() {
    this.watcher.dependOn(["Actor", "Token", "Combat", "Combatant", "Settings"]);
    const [attackers, targets] = [this.#side(false, selectedActors()), this.#side(true, targetedActors())];
    this.#chosen = [attackers, targets].map((rows) => rows.filter(({ ticked }) => ticked).map(({ marks }) => marks));
    return { sides: { attackers, targets }, situations: SITUATIONS, situation: this.#situation };
  }

  protected override onChange(name: string, value: string | number | boolean): void {
    if (name === "situation") this.#situation = value as Situation;
    else this.#ticked.set(name, Boolean(value));
  }

  protected override async onSubmit(): Promise<void> {
    const [attackers = [], targets] = this.#chosen.map((uuids) => uuids.flatMap((uuid) => findFighter(uuid) ?? []));
    await rollVolley(attackers, { targets, situation: this.#situation });
  }

  /** Those who are hidden from the players start unticked. */
  #side(onPartySide: boolean, preferred: Actor.Implementation[]) {
    const combatants = knownCombatants().filter(({ isDefeated }) => !isDefeated);
    const hidden = combatants.filter((each) => each.hidden || each.token?.hidden).map(({ actor }) => actor);
    const side = combatants
      .map(({ actor }) => actor)
      .filter(isFighter)
      .filter(({ system }) => system.onPartySide === onPartySide && !system.isOut);
    const hasPreferred = side.some((actor) => preferred.includes(actor));
    return actorRows(side).map((row) => {
      const byDefault = hasPreferred ? preferred.includes(row.value) : !hidden.includes(row.value);
      return { ...row, ticked: this.#ticked.get(row.marks) ?? byDefault };
    });
  }
}

export function registerTargets(): void {
  FLEX_EDGE.sheetParts.push(FOES);
  const among = ["Targets", "Combat", "Combatant", "Actor", "Token", "Settings"];
  redrawSheetsFor((actor) => (isFighter(actor) ? [{ among, read: () => JSON.stringify(foesOf(actor)) }] : []));
  Hooks.on("targetToken", (user, _token, targeted) => {
    if (user === game.user && targeted) releaseOffCanvasTargets();
  });
}
