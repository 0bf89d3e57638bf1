import { GENRES } from "../../common/rules/genres.ts";
import { range } from "../../common/rules/numbers.ts";
import { type Fighter, findFighter } from "../../flex-edge/data/fighter.ts";
import { houseRules } from "../../flex-edge/data/settings.ts";
import { party } from "../../flex-edge/data/party.ts";
import type { Control } from "../../foundry/base/controls.ts";
import { viewedLevel } from "../../foundry/base/generation.ts";
import { percent, t } from "../../foundry/base/i18n.ts";
import { systemPack } from "../../foundry/base/packs.ts";
import { inform, refuse } from "../../foundry/base/refusal.ts";
import { worldGenre } from "../../foundry/base/skin.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { requireGM } from "../../foundry/cards/card-model.ts";
import { actorRows } from "../../foundry/interface/actor-rows.ts";
import { ToolWindow, windowAction } from "../../foundry/sheets/tool-window.ts";
import { statsOf } from "./entries.ts";
import { viewFigures } from "./outlook.ts";
import { placeFight } from "./place.ts";
import { type Foe, rosterOf } from "./roster.ts";
import { buildFight, FIGHT_SHAPES, type FightRequest, type FightShape, TOLERANCE } from "./rules/build.ts";
import { sensibleOrder } from "./rules/fight.ts";

/** How often the party should win, in percent. */
const DANGERS = { easy: 95, fair: 85, hard: 65, deadly: 40 };
const FIGURES = { min: 1, max: 99 };

/** The foes of a built fight, one for each token, and what the window shows of it. */
interface Proposal {
  foes: Foe[];
  view: object;
}

function proposalOf(request: Omit<FightRequest, "roster"> & { roster: Foe[] }): Proposal {
  const none = (problem: string): Proposal => ({ foes: [], view: { problem: t(`FLEXEDGE.Build.problem.${problem}`) } });
  if (request.party.length === 0) return none("noParty");
  if (request.roster.length === 0) return none("noRoster");
  try {
    const { counts, win } = buildFight(request);
    const kinds = request.roster.map((foe, place) => ({ ...foe, count: counts[place] ?? 0 }));
    const groups = sensibleOrder({ foes: kinds.filter(({ count }) => count > 0), rules: request.rules });
    const foes = groups.flatMap((group) => Array<Foe>(group.count).fill(group));
    const nearest = Math.abs(win - request.win) > TOLERANCE.exact && percent(request.win);
    const toughestFirst = groups.toSorted((a, b) => b.health - a.health);
    return { foes, view: { ...viewFigures({ ...request, foes }), groups: toughestFirst, nearest } };
  } catch (error) {
    if (error instanceof RangeError) return none("tooLarge");
    throw error;
  }
}

/** Offers foes that the party beats as often as the GM wishes, and places them. It follows the party and the roster. */
class BuildWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 520 },
    window: { title: "FLEXEDGE.Build.title", icon: "fa-solid fa-scale-balanced" },
    actions: { another: windowAction<BuildWindow>((window) => window.#another()) },
  };

  static override PARTS = { window: { template: template("tools/forecast/build") } };

  /** Who is ticked, by UUID. A player's character is, unless this says otherwise. */
  readonly ticked = new Map<string, boolean>();
  shipped: Actor.Implementation[] = [];
  readonly #key = foundry.utils.randomID();
  #figure = DANGERS.fair;
  #shape: FightShape = "any";
  #rosterFrom = "";
  #hidden = false;
  #seed = 0;
  #last: (Proposal & { asked: string }) | undefined;

  protected override prepareWindow(): object {
    this.watcher.dependOn(["Actor", "User", "Folder", "Combatant", "Settings"]);
    const fighting = this.#party();
    return {
      ...this.#proposal().view,
      members: actorRows(this.#members()).map((row) => ({ ...row, chosen: fighting.includes(row.value) })),
      dangers: Object.entries(DANGERS).map(([name, figure]) => ({ name, figure, shown: percent(figure / 100) })),
      figure: this.#figure,
      shapes: FIGHT_SHAPES,
      shape: this.#shape,
      settings: GENRES,
      folders: game.folders.filter(({ type }) => type === "Actor").map(({ id, name }) => ({ id, name })),
      source: this.#chosenRoster(),
      hidden: this.#hidden,
    };
  }

  protected override onChange(name: string, value: string | number | boolean, control: Control): void {
    if (name === "hidden") {
      this.#hidden = Boolean(value);
      return;
    }
    if (name === "danger" || name === "figure") this.#figure = readFigure(control as HTMLInputElement);
    else if (name === "shape") this.#shape = value as FightShape;
    else if (name === "source") this.#rosterFrom = String(value);
    else this.ticked.set(name, Boolean(value));
    this.#seed = 0;
  }

  protected override async onSubmit(): Promise<void> {
    const sceneId = canvas?.scene?.id ?? refuse("FLEXEDGE.Build.noScene");
    const foes = this.#proposal().foes.map(({ uuid }) => uuid);
    if (foes.length === 0) refuse("FLEXEDGE.Build.gone");
    const { x, y } = canvas!.stage!.pivot;
    const who = { party: this.#party().map(({ uuid }) => uuid), foes, hidden: this.#hidden };
    await placeFight({ key: this.#key, ...who, sceneId, level: viewedLevel(), x, y });
    ui.combat?.activate();
  }

  #members(): Fighter[] {
    return [...new Set([...party(), ...[...this.ticked.keys()].flatMap((uuid) => findFighter(uuid) ?? [])])];
  }

  #party(): Fighter[] {
    return this.#members().filter(({ uuid, system }) => !system.isOut && this.ticked.get(uuid) !== false);
  }

  /** The world's genre stands in for a folder that has been deleted. */
  #chosenRoster(): string {
    const exists = game.folders.has(this.#rosterFrom) || GENRES.some((genre) => genre === this.#rosterFrom);
    return exists ? this.#rosterFrom : worldGenre();
  }

  /** Built again only when something that it follows from has changed. */
  #proposal(seed = this.#seed): Proposal {
    const request = {
      party: this.#party().map((actor) => statsOf(actor)),
      roster: rosterOf(this.#chosenRoster(), this.shipped),
      win: this.#figure / 100,
      shape: this.#shape,
      rules: houseRules(),
      seed,
    };
    const asked = JSON.stringify(request);
    if (this.#last?.asked !== asked) this.#last = { ...proposalOf(request), asked };
    return this.#last;
  }

  /** Two seeds in a row can give the same foes, where a closer look has ruled out the line-up between them. */
  #another(): void {
    const foesOf = (seed: number): string => String(this.#proposal(seed).foes.map(({ uuid }) => uuid));
    const shown = foesOf(this.#seed);
    const next = range(this.#seed + 1, this.#seed + 3).find((seed) => foesOf(seed) !== shown);
    if (next === undefined) inform("FLEXEDGE.Build.noOther");
    else this.#seed = next;
  }
}

/** A whole percentage, with or without its sign. */
function readFigure(box: HTMLInputElement): number {
  const typed = box.value.trim();
  const figure = Number(/^(\d+)\s*%?$/.exec(typed.normalize("NFKC"))?.[1]);
  if (figure >= FIGURES.min && figure <= FIGURES.max) return figure;
  box.value = box.defaultValue;
  return refuse("FLEXEDGE.Refusal.number", { name: box.ariaLabel ?? "", ...FIGURES, typed });
}

let shown: BuildWindow | undefined;

/** For these fighters, or by default the players' characters. */
export async function openBuilder(fighters: Fighter[] = party()): Promise<void> {
  requireGM();
  const shipped = await systemPack<"Actor">("opponents").getDocuments();
  const earlier = shown;
  const window = (shown = new BuildWindow());
  window.shipped = shipped;
  const players: Fighter[] = party();
  for (const actor of players) if (!fighters.includes(actor)) window.ticked.set(actor.uuid, false);
  for (const actor of fighters) if (!players.includes(actor)) window.ticked.set(actor.uuid, true);
  await Promise.all([earlier?.close(), window.render({ force: true })]);
}
