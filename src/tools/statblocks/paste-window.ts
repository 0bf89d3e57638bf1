import { range } from "../../common/rules/numbers.ts";
import { houseRules } from "../../flex-edge/data/settings.ts";
import { OPPONENT_LEVELS } from "../../flex-edge/rules/opponent.ts";
import type { Control } from "../../foundry/base/controls.ts";
import { inform } from "../../foundry/base/refusal.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { ToolWindow, windowAction } from "../../foundry/sheets/tool-window.ts";
import { createActors, problemWords, requireNoProblems, statblockLanguage } from "./import.ts";
import { type Counted, RANGES, STATBLOCK_TYPES } from "../../flex-edge/statblocks/rules/actor.ts";
import { Corrections, halves, type List, mend, move, split } from "../../flex-edge/statblocks/rules/corrections.ts";
import { type Paste, type Reading, readPaste } from "../../flex-edge/statblocks/rules/read.ts";
import { describeAbility } from "../../flex-edge/statblocks/rules/write.ts";

/** How many entries of each list are drawn at first. */
const FIRST_SHOWN = 20;
const TYPING_PAUSE = 150;

/** The choices of a number, as `selectOptions` takes them. */
function choices(key: Counted): object {
  const [min, max] = RANGES[key];
  return Object.fromEntries(range(min, max).map((value) => [value, String(value)]));
}

/** Shows what was understood of some text, takes corrections, and creates the actors. */
export class PasteWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "FLEXEDGE.Paste.title" },
    position: { width: 680, top: 40 },
    actions: {
      showMore: windowAction((window: PasteWindow) => (window.#shown *= 2)),
      move: windowAction((window: PasteWindow, { path }) => window.#correct(path, move)),
      split: windowAction((window: PasteWindow, { path }) => window.#correct(path, split)),
    },
  };

  static override PARTS = { window: { template: template("tools/statblocks/paste") } };

  #text = "";
  #paste: Paste = { readings: [], problems: [], skipped: [] };
  readonly #corrections = new Corrections();
  #shown = FIRST_SHOWN;
  #accepted = false;

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const read = foundry.utils.debounce((event: Event) => this._onChangeForm(null, event), TYPING_PAUSE);
    this.element.addEventListener("input", (event) => (event.target as Element).matches("textarea") && read(event));
    // Enter in a name would create the actors. Here it only confirms the name.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.target as Element).matches("input[type=text]")) return;
      event.preventDefault();
      this._onChangeForm(null, event);
    });
  }

  /** A correction is named by its path among the readings: "0.type", or "0.gear.2.edge". */
  protected override onChange(name: string, value: string | number | boolean, control: Control): void {
    const field = name.slice(name.lastIndexOf(".") + 1);
    // Untrimmed, or the lines would be miscounted.
    if (name === "text") this.#read(control.value);
    else if (name === "accepted") this.#accepted = value === true;
    else {
      this.#correct(name, (reading, list, place) => {
        if (Number.isNaN(place)) return Object.assign(reading.correction?.fields ?? {}, { [field]: value });
        if (field !== "skills") return mend(reading, list, place, { [field]: value });
        const others = reading.actor.gear[place]?.skills.filter((link) => link !== control.value) ?? [];
        mend(reading, list, place, { skills: value ? [...others, control.value] : others });
      });
    }
  }

  #correct(path = "", change: (reading: Reading, list: List, place: number) => unknown): void {
    const [statblock, list, place] = path.split(".");
    const reading = this.#paste.readings[Number(statblock)];
    if (!reading) return;
    const problems = JSON.stringify(this.#paste.problems);
    change(reading, list as List, Number(place));
    this.#paste = readPaste(this.#text, { corrections: this.#corrections, health: houseRules().health });
    this.#accepted &&= problems === JSON.stringify(this.#paste.problems);
  }

  #read(text: string): void {
    if (text === this.#text) return;
    this.#text = text;
    this.#paste = readPaste(text, { corrections: this.#corrections, health: houseRules().health });
    this.#accepted = false;
    this.#shown = FIRST_SHOWN;
  }

  #capped<Entry>(list: Entry[], view: (entry: Entry, place: number) => object = Object): object {
    const more = Math.max(list.length - this.#shown, 0);
    return { shown: list.slice(0, this.#shown).map(view), total: list.length, more };
  }

  #view({ line, actor, defaulted, skills, gear }: Reading, statblock: number): object {
    const row = (list: List, place: number, name: string): object => ({
      path: `${statblock}.${list}.${place}`,
      splits: !!halves(name),
      move: actor.type !== "vehicle" && (list === "gear" ? "FLEXEDGE.Paste.toSkill" : "FLEXEDGE.Paste.toGear"),
    });
    const skillNames = actor.skills.slice(0, this.#shown).map(({ name }) => name);
    return {
      line,
      actor,
      defaulted,
      level: actor.type !== "character" && OPPONENT_LEVELS[actor.level],
      skills: this.#capped(actor.skills, (skill, place) => ({
        ...skill,
        ...row("skills", place, skill.name),
        guessed: skills[place]?.guessed,
      })),
      gear: this.#capped(actor.gear, (piece, place) => ({
        ...piece,
        ...row("gear", place, piece.name),
        counted: piece.quantity !== undefined,
        guessed: Object.fromEntries(gear[place]?.guessed.map((field) => [field, true]) ?? []),
        links: [...new Set([...skillNames, ...piece.skills])].map((name) => ({
          name,
          linked: piece.skills.includes(name),
        })),
      })),
      abilities: this.#capped(actor.abilities ?? [], (ability) => ({
        text: describeAbility(ability, statblockLanguage()),
      })),
    };
  }

  protected override prepareWindow(): object {
    const { readings, problems, skipped } = this.#paste;
    return {
      problems: this.#text && this.#capped(problems, problemWords),
      skipped: this.#capped(skipped),
      readings: this.#capped(readings, (reading, place) => this.#view(reading, place)),
      accepted: this.#accepted,
      types: Object.fromEntries(STATBLOCK_TYPES.map((type) => [type, `TYPES.Actor.${type}`])),
      ranks: choices("rank"),
      edges: choices("edge"),
      armors: choices("armor"),
    };
  }

  protected override async onSubmit(): Promise<void> {
    const { readings, problems } = this.#paste;
    if (!this.#accepted) requireNoProblems(problems);
    const { length } = await createActors(readings.map(({ actor }) => actor));
    inform("FLEXEDGE.Paste.created", { count: length });
  }
}
