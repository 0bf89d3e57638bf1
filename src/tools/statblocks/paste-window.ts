import { range } from "../../common/rules/numbers.ts";
import type { StatblockActor } from "./rules/actor.ts";
import { MAX_ARMOR } from "../../flex-edge/rules/limits.ts";
import { LEVELS } from "../../flex-edge/rules/opponent.ts";
import { MAX_GEAR_EDGE } from "../../flex-edge/rules/pool.ts";
import type { Control } from "../../foundry/base/controls.ts";
import { inform } from "../../foundry/base/refusal.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { ToolWindow, windowAction } from "../../foundry/sheets/tool-window.ts";
import { createActors, problemText, requireNoProblems } from "./import.ts";
import { type Paste, readPaste } from "./rules/read.ts";

/** How many entries of each list are drawn at first. */
const FIRST_SHOWN = 20;
const TYPING_PAUSE = 150;

/** The choices of a number from 0, as `selectOptions` takes them. */
function upTo(max: number): object {
  return Object.fromEntries(range(0, max).map((value) => [value, String(value)]));
}

/** Shows what was understood of some text, takes corrections, and creates the actors. */
export class PasteWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "FLEXEDGE.Paste.title" },
    position: { width: 620, top: 40 },
    actions: {
      showMore: windowAction((window: PasteWindow) => (window.#shown *= 2)),
    },
  };

  static override PARTS = { window: { template: template("tools/statblocks/paste") } };

  #text = "";
  #paste: Paste = { readings: [], problems: [], skipped: [] };
  /** Each actor as corrected, by how it was read: mending one statblock keeps the corrections to the others. */
  #corrected = new Map<string, StatblockActor>();
  #shown = FIRST_SHOWN;
  #accepted = false;

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const read = foundry.utils.debounce((event: Event) => this._onChangeForm(null, event), TYPING_PAUSE);
    this.element.addEventListener("input", (event) => (event.target as Element).matches("textarea") && read(event));
  }

  /** A correction is named by its path among the readings. */
  protected override onChange(name: string, value: string | number | boolean, control: Control): void {
    const { readings } = this.#paste;
    // Untrimmed, or the lines would be miscounted.
    if (name === "text") this.#read(control.value);
    else if (name === "accepted") this.#accepted = value === true;
    else if (name.endsWith(".skills")) {
      const others = (foundry.utils.getProperty(readings, name) as string[]).filter((link) => link !== control.value);
      foundry.utils.setProperty(readings, name, value ? [...others, control.value] : others);
    } else foundry.utils.setProperty(readings, name, value);
  }

  #read(text: string): void {
    if (text === this.#text) return;
    const earlier = this.#corrected;
    this.#corrected = new Map();
    this.#text = text;
    this.#paste = readPaste(text);
    this.#accepted = false;
    this.#shown = FIRST_SHOWN;
    for (const reading of this.#paste.readings) {
      const key = JSON.stringify(reading.actor);
      reading.actor = earlier.get(key) ?? reading.actor;
      earlier.delete(key);
      this.#corrected.set(key, reading.actor);
    }
  }

  protected override prepareWindow(): object {
    const { readings, problems, skipped } = this.#paste;
    const cut = <Entry>(list: Entry[]): Entry[] => list.slice(0, this.#shown);
    const capped = <Entry>(list: Entry[], view: (entry: Entry, place: number) => object = Object): object => {
      return { shown: cut(list).map(view), total: list.length, more: Math.max(list.length - this.#shown, 0) };
    };
    return {
      problems: this.#text && capped(problems, (problem) => ({ line: problem.line, text: problemText(problem) })),
      skipped: capped(skipped),
      readings: capped(readings, ({ line, actor, skills, gear }) => ({
        line,
        actor,
        level: LEVELS[actor.level],
        skills: capped(actor.skills, (skill, place) => ({ ...skill, guessed: skills[place]?.guessed })),
        gear: capped(actor.gear, (piece, place) => ({
          ...piece,
          guessed: Object.fromEntries(gear[place]?.guessed.map((field) => [field, true]) ?? []),
          links: cut(actor.skills).map(({ name }) => ({ name, linked: piece.skills.includes(name) })),
        })),
      })),
      accepted: this.#accepted,
      edges: upTo(MAX_GEAR_EDGE),
      armors: upTo(MAX_ARMOR),
    };
  }

  protected override async onSubmit(): Promise<void> {
    const { readings, problems } = this.#paste;
    if (!this.#accepted) requireNoProblems(problems);
    const { length } = await createActors(readings.map(({ actor }) => actor));
    inform("FLEXEDGE.Paste.created", { count: length });
  }
}
