import { range } from "../../common/rules/numbers.ts";
import { isFighter } from "../../flex-edge/data/fighter.ts";
import { houseRules } from "../../flex-edge/data/settings.ts";
import { isOpponent, type Opponent } from "../../flex-edge/data/opponent.ts";
import { party, partySize } from "../../flex-edge/data/party.ts";
import { SCALINGS } from "../../flex-edge/rules/opponent.ts";
import { MAX_CHECK, MAX_EDGE, MIN_CHECK } from "../../flex-edge/rules/pool.ts";
import { actorsInSight, selectedActors } from "../../foundry/base/actors.ts";
import type { Control } from "../../foundry/base/controls.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { requireGM } from "../../foundry/cards/card-model.ts";
import { ToolWindow, windowAction } from "../../foundry/sheets/tool-window.ts";
import { openBuilder } from "./build-window.ts";
import { type Entry, entryOf, fightOf, type Line, linesOf } from "./entries.ts";
import { viewOutlook } from "./outlook.ts";
import { sensibleOrder } from "./rules/fight.ts";

type Actors = (Actor.Implementation | null)[];

const MOST_COPIES = 200;

const action = windowAction<ForecastWindow>;

/** The odds of a fight, for the GM to try changes on. It follows its actors, and writes nothing but the scaling. */
class ForecastWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 600 },
    window: { title: "FLEXEDGE.Forecast.title", icon: "fa-solid fa-chart-column" },
    actions: {
      move: action((window, { uuid, by }) => window.#move(uuid, Number(by))),
      addCopy: action((window, { uuid }) => window.#edit(uuid, ({ count }) => ({ count: count + 1 }))),
      changeSide: action((window, { uuid }) =>
        window.#edit(uuid, ({ side }) => ({ side: side === "party" ? "foes" : "party" })),
      ),
      addParty: action((window) => window.add(party())),
      build: action((window) => openBuilder(window.#inFight("party").map(({ actor }) => actor))),
      tryScaling: action((window, { value }) => (window.#scaling = Number(value))),
      applyScaling: action(async (window) => {
        for (const { system } of window.#toRescale()) await system.rescale(window.#scaling);
      }),
    },
  };

  static override PARTS = { window: { template: template("tools/forecast/forecast") } };

  #entries: Entry[] = [];
  #lines: Line[] = [];
  #scaling: number | undefined;

  /** The party joins in the order given, and foes in the order in which a sensible party fells them. */
  add(actors: Actors): void {
    const entries = [...new Set(actors)].filter(isFighter).map(entryOf);
    const byName = linesOf(entries).sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
    const foes = sensibleOrder({ foes: byName, rules: houseRules() });
    const rank = ({ uuid, side }: Entry): number => (side === "foes" ? foes.findIndex((foe) => foe.uuid === uuid) : 0);
    this.#entries.push(...entries.filter(({ uuid }) => !this.#find(uuid)).sort((a, b) => rank(a) - rank(b)));
  }

  protected override prepareWindow(): object {
    const lines = (this.#lines = linesOf(this.#entries, this.#scaling));
    this.#entries = this.#entries.filter(({ uuid }) => lines.some((line) => line.uuid === uuid));
    const members = { among: ["Actor" as const], read: () => String(party().map(({ id }) => id)) };
    this.watcher.dependOn([...lines.map(({ actor }) => actor), members, "User", "Settings", "Combatant"]);
    const scalings = new Set(this.#opponents().map(({ system }) => this.#scaling ?? system.scaling));
    return {
      ...viewOutlook(fightOf(lines)),
      sides: { party: lines.filter(({ side }) => side === "party"), foes: lines.filter(({ side }) => side === "foes") },
      dice: { check: range(MIN_CHECK, MAX_CHECK), edge: range(0, MAX_EDGE) },
      mostCopies: MOST_COPIES,
      mayAddParty: party().some(({ uuid }) => !this.#find(uuid)),
      scalings:
        scalings.size > 0 && SCALINGS.map((value) => ({ value, chosen: scalings.size === 1 && scalings.has(value) })),
      partySize: partySize(),
      mayApply: this.#toRescale().length > 0,
    };
  }

  protected override onChange(name: string, value: string | number | boolean, control: Control): void {
    this.#edit(control.closest("li")?.dataset.key, () => ({ [name.split("-")[0] ?? ""]: value }));
  }

  #find(uuid?: string): Entry | undefined {
    return this.#entries.find((entry) => entry.uuid === uuid);
  }

  #edit(uuid: string | undefined, change: (entry: Entry) => Partial<Entry>): void {
    const entry = this.#find(uuid);
    if (entry) Object.assign(entry, change(entry));
  }

  /** Swaps a fighter with its neighbour on the same side. */
  #move(uuid: string | undefined, by: number): void {
    const moved = this.#find(uuid);
    const side = this.#entries.filter((entry) => entry.side === moved?.side);
    const other = moved && side[side.indexOf(moved) + by];
    if (other)
      this.#entries = this.#entries.map((entry) => (entry === moved ? other : entry === other ? moved : entry));
  }

  #inFight(name: Entry["side"]): Line[] {
    return this.#lines.filter(({ side, included, health }) => side === name && included && health > 0);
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
}

let shown: ForecastWindow | undefined;

async function openForecast(actors: Actors): Promise<void> {
  requireGM();
  const earlier = shown;
  const window = (shown = new ForecastWindow());
  window.add(actors);
  await Promise.all([earlier?.close(), window.render({ force: true })]);
}

/** For the combat in the tracker, in its order. With none, for everyone on the scene. */
export function forecastCombat(): Promise<void> {
  const turns = ui.combat?.viewed?.turns ?? [];
  const standing = turns.filter(({ isDefeated }) => !isDefeated).map(({ actor }) => actor);
  return openForecast(turns.length > 0 ? standing : actorsInSight());
}

export function forecastSelected(): Promise<void> {
  const selected = selectedActors();
  return selected.length > 0 ? openForecast(selected) : forecastCombat();
}
