// The fight window. It forecasts a fight, and either lets the GM try changes on it or builds foes to add to it.
import { range } from "../../common/rules/numbers.ts";
import { type Fighter, isFighter } from "../../flex-edge/data/fighter.ts";
import { isOpponent, type Opponent } from "../../flex-edge/data/opponent.ts";
import { party, partySize } from "../../flex-edge/data/party.ts";
import { houseRules } from "../../flex-edge/data/settings.ts";
import { SCALINGS } from "../../flex-edge/rules/opponent.ts";
import { MAX_CHECK, MAX_EDGE, MIN_CHECK, type Pool } from "../../flex-edge/rules/pool.ts";
import { actorsInSight, currentCombat, findActor } from "../../foundry/base/actors.ts";
import type { Control } from "../../foundry/base/controls.ts";
import { percent, t } from "../../foundry/base/i18n.ts";
import { worldSetting } from "../../foundry/base/own-setting.ts";
import { attempt, inform, refuse } from "../../foundry/base/refusal.ts";
import { type Appearance, appearanceFor } from "../../foundry/base/sight.ts";
import { SYSTEM_ID, type WindowOptions } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { requireGM } from "../../foundry/cards/card-model.ts";
import { ToolWindow, windowAction } from "../../foundry/sheets/tool-window.ts";
import type { FightMember } from "../print/cards.ts";
import { askToPrintFight } from "../print/print-window.ts";
import { type Foe, foeSources, type Proposal, propose, rosterOf, statsOf, statsOfNewToken } from "./builder.ts";
import { viewOutlook } from "./outlook.ts";
import { fightScene, placeFight, startsAtOnce, tokenInFight, whereToPlace } from "./place.ts";
import { FIGHT_SHAPES, type FightShape } from "./rules/build.ts";
import { type FighterStats, sensibleOrder } from "./rules/fight.ts";

/** How often the party should win, in percent. */
const DANGERS = { easy: 95, fair: 85, hard: 65, deadly: 40 };
const FIGURES = { min: 1, max: 99 };
const MOST_COPIES = 200;

/** What a GM last chose in the builder. It is kept as a flag on their User. */
interface BuildChoices {
  figure: number;
  shape: FightShape;
  source: string;
  hidden: boolean;
}

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    User: { "flex-edge": { buildChoices?: BuildChoices } };
  }
}

/** What the GM can change of a fighter, without changing the actor. */
interface Trial extends Pool {
  side: "party" | "foes";
  included: boolean;
  /** The fighter and its copies. */
  count: number;
}

/** A fighter's row. A `fixed` one cannot be left out. */
type Line = Trial & FighterStats & Appearance & { actor: Fighter; uuid: string; fixed: boolean };

function eachOf<Counted extends { count: number }>(groups: Counted[]): Counted[] {
  return groups.flatMap((group) => Array<Counted>(group.count).fill(group));
}

/** A whole percentage, with or without its sign. */
function readFigure(box: HTMLInputElement): number {
  const typed = box.value.trim();
  const figure = Number(/^(\d+)\s*%?$/.exec(typed.normalize("NFKC"))?.[1]);
  if (figure >= FIGURES.min && figure <= FIGURES.max) return figure;
  box.value = box.defaultValue;
  return refuse("FLEXEDGE.Refusal.number", { name: box.ariaLabel ?? "", ...FIGURES, typed });
}

const action = windowAction<FightWindow>;

class FightWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 580 },
    window: { title: "FLEXEDGE.Forecast.window", icon: "fa-solid fa-scale-balanced" },
    actions: {
      setMode: action((window, { mode }) => (window.#building = mode === "build")),
      moveUp: action((window, { uuid = "" }) => window.#moveUp(uuid)),
      changeSide: action((window, { uuid = "", side }) =>
        window.#try(uuid, { side: side === "party" ? "foes" : "party" }),
      ),
      tryScaling: action((window, { value }) => (window.#scaling = Number(value))),
      applyScaling: action(async (window) => {
        for (const { system } of window.#toRescale()) await system.rescale(window.#scaling);
      }),
      print: action((window) => askToPrintFight(window.#toPrint())),
      another: action((window) => window.#another()),
    },
  };

  static override PARTS = { window: { template: template("tools/forecast/fight") } };

  /** While it builds, nothing that the GM has tried out counts, so that the figure is that of the fight to be played. */
  #building: boolean;
  readonly #selected: string[];
  readonly #trials = new Map<string, Partial<Trial>>();
  /** The fighters' UUIDs, once the GM has reordered them. */
  #order: string[] = [];
  #scaling: number | undefined;

  readonly #choices: BuildChoices = {
    figure: DANGERS.fair,
    shape: "any",
    source: "",
    hidden: false,
    ...game.user.getFlag(SYSTEM_ID, "buildChoices"),
  };
  readonly #key = foundry.utils.randomID();
  readonly #loaded = new Map<string, Actor.Implementation[]>();
  #roster: Foe[] = [];
  #seed = 0;

  /** What was last drawn. Buttons act on this, and not on what has changed since. */
  #lines: Line[] = [];
  #combatants: string[] = [];
  #proposal: Proposal & { request: string } = { groups: [], notes: [], request: "" };

  constructor(building: boolean, selected: Actor.Implementation[]) {
    super();
    this.#selected = selected.map(({ uuid }) => uuid);
    this.#building = building;
  }

  protected override async prepareWindow() {
    const sources = this.#building && (await this.#loadRoster());
    this.watcher.dependOn(["Actor", "Token", "Combat", "Combatant", "User", "Folder", "Settings"]);
    const lines = (this.#lines = this.#listFighters());
    this.#combatants = currentCombat()?.combatants.map(({ id }) => id ?? "") ?? [];
    const build = sources && { ...sources, ...this.#viewBuilder() };
    const rules = houseRules();
    const foes = eachOf<FighterStats & { count: number }>([...this.#inFight("foes"), ...(build ? build.groups : [])]);
    const scalings = new Set(this.#opponents().map(({ system }) => this.#scaling ?? system.scaling));
    return {
      ...viewOutlook({
        party: eachOf(this.#inFight("party")),
        foes: build ? sensibleOrder({ foes, rules }) : foes,
        rules,
      }),
      build,
      mayPlace: foes.length > 0 && this.#inFight("party").length > 0,
      sides: { party: lines.filter(({ side }) => side === "party"), foes: lines.filter(({ side }) => side === "foes") },
      dice: { check: range(MIN_CHECK, MAX_CHECK), edge: range(0, MAX_EDGE) },
      mostCopies: MOST_COPIES,
      scalings:
        scalings.size > 0 && SCALINGS.map((value) => ({ value, chosen: scalings.size === 1 && scalings.has(value) })),
      partySize: partySize(),
      mayApply: this.#toRescale().length > 0,
    };
  }

  protected override onChange(name: string, value: string | number | boolean, control: Control): void {
    const uuid = control.closest("li")?.dataset.key;
    if (uuid) return this.#try(uuid, { [name.split("-")[0] ?? ""]: value });
    const isFigure = name === "danger" || name === "figure";
    Object.assign(this.#choices, isFigure ? { figure: readFigure(control as HTMLInputElement) } : { [name]: value });
    if (name !== "hidden") this.#seed = 0;
    void attempt(() => game.user.setFlag(SYSTEM_ID, "buildChoices", { ...this.#choices }));
  }

  protected override async onSubmit(): Promise<void> {
    await placeFight({
      ...whereToPlace(),
      key: this.#key,
      counted: this.#combatants,
      joining: [...this.#inFight("party"), ...this.#inFight("foes")].flatMap(({ uuid, fixed }) => (fixed ? [] : uuid)),
      foes: eachOf(this.#proposal.groups).map(({ uuid }) => uuid),
      hidden: this.#choices.hidden,
    });
    ui.combat?.activate();
  }

  /** The party is always listed. It counts unless the combat or the selection already has someone on its side. */
  #listFighters(): Line[] {
    const building = this.#building;
    const turns = currentCombat()?.turns ?? [];
    const inCombat = turns.flatMap(({ actor }) => actor ?? []);
    const selected = this.#selected.flatMap((uuid) => findActor(uuid) ?? []);
    const chosen = building
      ? [...inCombat, ...selected]
      : ([selected, inCombat].find(({ length }) => length > 0) ?? actorsInSight());
    const hasParty = chosen.filter(isFighter).some(({ system }) => system.onPartySide);
    const members = party().map((member) => tokenInFight(member)?.actor ?? member);

    const lines = [...new Set([...chosen, ...members])].filter(isFighter).map((actor): Line => {
      const { uuid, system } = actor;
      const stats = building && !actor.token && !tokenInFight(actor) ? statsOfNewToken(actor) : statsOf(actor);
      const fixed = building && inCombat.includes(actor);
      const isDefeated = turns.some((turn) => turn.actor === actor && turn.isDefeated);
      return {
        ...appearanceFor(actor),
        ...stats,
        ...(isDefeated && { health: 0 }),
        actor,
        uuid,
        fixed,
        side: system.onPartySide ? "party" : "foes",
        included: fixed || (this.#trials.get(uuid)?.included ?? (!hasParty || chosen.includes(actor))),
        count: 1,
      };
    });
    const byName = lines
      .filter(({ side }) => side === "foes")
      .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
    const usual = [
      ...lines.filter(({ side }) => side === "party"),
      ...sensibleOrder({ foes: byName, rules: houseRules() }),
    ];
    return (building ? usual : this.#withTrials(usual)).sort((a, b) => Number(!a.health) - Number(!b.health));
  }

  #withTrials(lines: Line[]): Line[] {
    const order = [...this.#order, ...lines.map(({ uuid }) => uuid)];
    return lines
      .map((line) => {
        const tried = { ...line, ...this.#trials.get(line.uuid) };
        const isScaled = tried.included && tried.side === "foes" && tried.health > 0;
        return isScaled ? { ...tried, health: statsOf(line.actor, this.#scaling).health } : tried;
      })
      .sort((a, b) => order.indexOf(a.uuid) - order.indexOf(b.uuid));
  }

  #inFight(name: Trial["side"]): Line[] {
    return this.#lines.filter(({ side, included, health }) => side === name && included && health > 0);
  }

  /** The fight as it is shown, with each copy and each proposed foe numbered. */
  #toPrint(): FightMember[] {
    const proposed = (this.#building ? this.#proposal.groups : []).map((foe) => {
      const loaded = [...this.#loaded.values()].flat().find(({ uuid }) => uuid === foe.uuid);
      return { ...foe, side: "foes", actor: loaded ?? findActor(foe.uuid) };
    });
    return [...proposed, ...this.#inFight("foes"), ...this.#inFight("party")].flatMap(
      ({ actor, name, health, side, count }) =>
        range(1, count).map((copy) => ({
          actor,
          name: count > 1 ? `${name} ${copy}` : name,
          health,
          isFoe: side === "foes",
        })),
    );
  }

  #try(uuid: string, change: Partial<Trial>): void {
    this.#trials.set(uuid, { ...this.#trials.get(uuid), ...change });
  }

  #moveUp(uuid: string): void {
    const { side } = this.#lines.find((line) => line.uuid === uuid) ?? {};
    const order = this.#lines.filter((line) => line.side === side).map((line) => line.uuid);
    const place = order.indexOf(uuid);
    if (place > 0) this.#order = [...new Set([...order.slice(0, place - 1), uuid, ...order, ...this.#order])];
  }

  #opponents(): Opponent[] {
    return this.#inFight("foes")
      .map(({ actor }) => actor)
      .filter(isOpponent);
  }

  #toRescale(): Opponent[] {
    const scaling = this.#scaling;
    if (scaling === undefined) return [];
    return this.#opponents().filter(
      ({ system }) => system.scaling !== scaling || system.health.bonus !== system.scaledMax(scaling).bonus,
    );
  }

  /** The world's setting stands in for a source that is gone. A compendium is loaded once for each window. */
  async #loadRoster() {
    const sources = foeSources();
    const find = (wanted: string) =>
      Object.values(sources)
        .flat()
        .find(({ id }) => id === wanted);
    const source = find(this.#choices.source) ?? find(worldSetting());
    const { pack } = source ?? {};
    if (pack && !this.#loaded.has(pack.collection)) this.#loaded.set(pack.collection, await pack.getDocuments());
    this.#roster = rosterOf(source?.actors(this.#loaded.get(pack?.collection ?? "") ?? []) ?? []);
    return { sources, source: source?.id };
  }

  #viewBuilder() {
    const { figure, shape, hidden } = this.#choices;
    const label = currentCombat()?.started ? "add" : startsAtOnce(fightScene(), hidden) ? "start" : "place";
    return {
      ...this.#propose(this.#seed),
      figure,
      shape,
      hidden,
      dangers: Object.entries(DANGERS).map(([name, value]) => ({ name, value, shown: percent(value / 100) })),
      shapes: FIGHT_SHAPES,
      submit: t(`FLEXEDGE.Build.submit.${label}`),
    };
  }

  /** A search takes a while, so it is repeated only when its request has changed. */
  #propose(seed: number): Proposal {
    const statsOn = (side: Trial["side"]): FighterStats[] =>
      this.#inFight(side).map(({ check, edge, health, armor, attacks }) => ({ check, edge, health, armor, attacks }));
    const { figure, shape } = this.#choices;
    const sides = { party: statsOn("party"), foes: statsOn("foes"), roster: this.#roster };
    const asked = { ...sides, win: figure / 100, shape, rules: houseRules(), seed };
    const request = JSON.stringify(asked);
    if (this.#proposal.request !== request) this.#proposal = { ...propose(asked), request };
    return this.#proposal;
  }

  /** Two seeds in a row can give the same foes, when a full forecast has ruled out the line-up between them. */
  #another(): void {
    const foesOf = (seed: number): string => JSON.stringify(this.#propose(seed).groups);
    const shown = foesOf(this.#seed);
    const next = range(this.#seed + 1, this.#seed + 3).find((seed) => foesOf(seed) !== shown);
    if (next === undefined) inform("FLEXEDGE.Build.noOther");
    else this.#seed = next;
  }
}

let shown: FightWindow | undefined;

/** Opens on the selected fighters, else the combat in the tracker, else everyone in sight. */
export async function openFight(mode: "forecast" | "build", selected: Actor.Implementation[] = []): Promise<void> {
  requireGM();
  const earlier = shown;
  shown = new FightWindow(mode === "build", selected);
  await Promise.all([earlier?.close(), shown.render({ force: true })]);
}
