import type { SettingChoice } from "../../common/rules/genres.ts";
import { range } from "../../common/rules/numbers.ts";
import { OPPONENT_LEVELS } from "../../flex-edge/rules/opponent.ts";
import {
  CARD_SEVERITIES,
  type Counted,
  NAME_LISTS,
  RANGES,
  STATBLOCK_TYPES,
} from "../../flex-edge/statblocks/rules/actor.ts";
import { Corrections, halves, type List, mend, move, split } from "../../flex-edge/statblocks/rules/corrections.ts";
import type { Paste, Reading } from "../../flex-edge/statblocks/rules/read.ts";
import { isSetting, type SettingPaste } from "../../flex-edge/statblocks/rules/setting.ts";
import { describeAbility } from "../../flex-edge/statblocks/rules/write.ts";
import type { Control } from "../../foundry/base/controls.ts";
import { t } from "../../foundry/base/i18n.ts";
import { ownFolder, settingChoices, worldSetting } from "../../foundry/base/own-setting.ts";
import { inform } from "../../foundry/base/refusal.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { askYesOrNo } from "../../foundry/sheets/detached.ts";
import { ToolWindow, windowAction } from "../../foundry/sheets/tool-window.ts";
import { copySetting } from "./export-setting.ts";
import { importSetting, readPastedSetting } from "./import-setting.ts";
import { createActors, problemWords, readPastedStatblocks, requireNoProblems, statblockLanguage } from "./import.ts";

/** How many entries of each list are drawn at first. */
const FIRST_SHOWN = 20;
const TYPING_PAUSE = 150;

/** The choices of a number, as `selectOptions` takes them. */
function choices(key: Counted): Record<number, string> {
  const [min, max] = RANGES[key];
  return Object.fromEntries(range(min, max).map((value) => [value, String(value)]));
}

type Kind = "statblocks" | "setting";

/** What the user has put in the window. With no `kind`, it is told from the text. */
const blank = (): { text: string; corrections: Corrections; kind?: Kind } => ({
  text: "",
  corrections: new Corrections(),
});
/** Outlives the window, so that closing it loses nothing. */
let input = blank();

/** Shows what was understood of some statblocks or of a setting, takes corrections, and creates the documents. */
export class PasteWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "FLEXEDGE.Paste.title" },
    position: { width: 680, top: 40 },
    actions: {
      showMore: windowAction((window: PasteWindow) => (window.#shown *= 2)),
      copySetting: windowAction((window: PasteWindow) => copySetting(window.#copied)),
      move: windowAction((window: PasteWindow, { path }) => window.#correct(path, move)),
      split: windowAction((window: PasteWindow, { path }) => window.#correct(path, split)),
    },
  };

  static override PARTS = { window: { template: template("tools/statblocks/paste") } };

  #paste: Paste = { readings: [], problems: [], skipped: [] };
  /** Set while the text is read as a setting. */
  #setting?: SettingPaste;
  #lastRead?: typeof input;
  #copied = worldSetting();
  #shown = FIRST_SHOWN;
  #accepted = false;

  static openForSetting(): Promise<unknown> {
    if (!input.text) input.kind = "setting";
    return PasteWindow.open();
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    const box = this.element.querySelector("textarea");
    if (box) box.value = input.text;
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    if (!input.text) input = blank();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const redraw = foundry.utils.debounce(() => void this.render(), TYPING_PAUSE);
    this.element.addEventListener("input", ({ target }) => {
      const box = target as HTMLTextAreaElement;
      if (!box.matches("textarea")) return;
      // Untrimmed, or the lines would be miscounted.
      input.text = box.value;
      redraw();
    });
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
    if (name === "text") return;
    if (name === "kind") input.kind = value as Kind;
    else if (name === "copied") this.#copied = value as SettingChoice;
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
    this.#paste = readPastedStatblocks(input.text, input.corrections);
    this.#accepted &&= problems === JSON.stringify(this.#paste.problems);
  }

  #read(): void {
    const { text, corrections, kind } = input;
    if (text === this.#lastRead?.text && kind === this.#lastRead.kind) return;
    this.#lastRead = { ...input };
    this.#paste = readPastedStatblocks(text, corrections);
    const setting = game.user.isGM && kind !== "statblocks" ? readPastedSetting(text) : undefined;
    this.#setting = setting && (kind === "setting" || isSetting(setting, this.#paste)) ? setting : undefined;
    this.#accepted = false;
    this.#shown = FIRST_SHOWN;
  }

  #capped<Entry>(list: Entry[], view: (entry: Entry, place: number) => unknown = Object) {
    const more = Math.max(list.length - this.#shown, 0);
    return { shown: list.slice(0, this.#shown).map(view), total: list.length, more };
  }

  #view({ line, actor, defaulted, skills, gear }: Reading, statblock: number) {
    const row = (list: List, place: number, name: string) => ({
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

  #viewSetting({ setting, sources, readings }: SettingPaste) {
    const entries = (list: keyof typeof sources) =>
      setting[list].map((entry, place) => ({ ...entry, line: sources[list][place]?.line }));
    const actors = readings.map(({ line, actor, defaulted }) => {
      const held = [
        ...actor.skills.map(({ name, rank }) => `${name} ${rank}`),
        ...(actor.abilities ?? []).map(({ name }) => name),
      ];
      return {
        ...actor,
        skills: [],
        line,
        defaulted,
        held,
        level: actor.type !== "character" && OPPONENT_LEVELS[actor.level],
      };
    });
    const sections = [
      ...(["skills", "gear"] as const).map((list) => [list, entries(list)] as const),
      [
        "abilities",
        setting.abilities.map((ability, place) => ({
          line: sources.abilities[place]?.line,
          description: describeAbility(ability, statblockLanguage()),
        })),
      ] as const,
      ...STATBLOCK_TYPES.map((type) => [type, actors.filter((actor) => actor.type === type)] as const),
      ...CARD_SEVERITIES.map(
        (severity) =>
          [severity, entries("cards").filter((card) => "severity" in card && card.severity === severity)] as const,
      ),
    ];
    return {
      title: setting.title,
      description: setting.description,
      lists: NAME_LISTS.filter((id) => setting[id].length > 0).map((id) => ({
        id,
        ...this.#capped(setting[id], String),
      })),
      sections: sections
        .filter(([, list]) => list.length > 0)
        .map(([id, list]) => ({ id, ...this.#capped<object>(list) })),
    };
  }

  protected override prepareWindow() {
    this.#read();
    const { readings, skipped } = this.#paste;
    const { problems } = this.#setting ?? this.#paste;
    const shared = {
      isGM: game.user.isGM,
      hasText: !!input.text,
      problems: input.text && this.#capped(problems, problemWords),
      copied: this.#copied,
      settings: Object.fromEntries(settingChoices().map((id) => [id, `FLEXEDGE.Creation.setting.${id}`])),
    };
    if (this.#setting) return { ...shared, setting: this.#viewSetting(this.#setting), updates: !!ownFolder() };
    return {
      ...shared,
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
    this.#read();
    if (this.#setting) {
      const { created, updated } = await importSetting(input.text, askToReplace);
      inform("FLEXEDGE.Setting.saved", { created: created.length, updated: updated.length });
    } else {
      const { readings, problems } = this.#paste;
      if (!this.#accepted) requireNoProblems(problems);
      const { length } = await createActors(readings.map(({ actor }) => actor));
      inform("FLEXEDGE.Paste.created", { count: length });
    }
    input = blank();
  }
}

function askToReplace(names: string[]): Promise<boolean> {
  const shown = names.length > FIRST_SHOWN ? [...names.slice(0, FIRST_SHOWN), "…"] : names;
  return askYesOrNo(t("FLEXEDGE.Setting.replace"), t("FLEXEDGE.Setting.replaceQuestion", { names: shown.join(", ") }));
}
