import { OWN_SETTING, type SettingChoice } from "../../common/rules/genres.ts";
import { TEXT_LIMITS } from "../../common/rules/text.ts";
import { isGear } from "../../flex-edge/data/gear.ts";
import { isSkill } from "../../flex-edge/data/skill.ts";
import { ItemFinder, readableItems } from "../../flex-edge/guessing/item-finder.ts";
import { markChips } from "../../flex-edge/guessing/items.ts";
import type { KitType } from "../../flex-edge/guessing/rules/catalog.ts";
import { type Guess, marksOf } from "../../flex-edge/guessing/rules/guess.ts";
import { skillOf } from "../../flex-edge/statblocks/rules/skills.ts";
import { t } from "../../foundry/base/i18n.ts";
import { fillInGenre, isInOwnSetting, settingChoices, worldSetting } from "../../foundry/base/own-setting.ts";
import { inform, refuse } from "../../foundry/base/refusal.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { ToolWindow, windowAction } from "../../foundry/sheets/tool-window.ts";
import { ownNames } from "../statblocks/export-setting.ts";
import { mayCreateActors } from "../statblocks/import.ts";
import {
  corrected,
  correctionKey,
  type Draft,
  type DraftField,
  draftGear,
  type DraftList,
  type DraftProblem,
  emptyDraft,
  isOverEquipped,
  readBelonging,
} from "./rules/draft.ts";
import { ownSuggestions, type Suggestions, suggestionsFor, surprise, textsOf, typedPart } from "./rules/surprise.ts";

function draftProblemText({ code }: DraftProblem): string {
  return t(`FLEXEDGE.Creation.problem.${code}`, { max: TEXT_LIMITS.name });
}

/** Refuses with the first problem, if there is any. */
export function requireValidDraft([problem]: DraftProblem[]): void {
  if (!problem) return;
  const name = t(`FLEXEDGE.Creation.field.${problem.field.split(".")[0]}`);
  refuse("FLEXEDGE.Creation.refused", { name, cause: draftProblemText(problem) });
}

function suggestionsIn(setting: SettingChoice): Suggestions {
  if (setting !== OWN_SETTING) return suggestionsFor(setting, t);
  const items = readableItems().filter(isInOwnSetting);
  const skills = items.filter(isSkill).map(({ name }) => name);
  // Claws are no belonging.
  const belongings = items.filter(isGear).flatMap(({ name, system }) => (system.natural ? [] : name));
  const lists = { names: ownNames("names"), roles: ownNames("roles"), species: ownNames("species") };
  return ownSuggestions({ ...lists, skills, belongings }, suggestionsFor(fillInGenre(), t));
}

/** What a window holds of a character that is not finished. */
interface Unfinished {
  draft: Draft;
  setting: SettingChoice;
  /** What Surprise me last put in each field. Any other text was typed. */
  drawn: Map<DraftField, string>;
}

/** The contents of windows that were closed unfinished, by window class, the latest last. */
const setAside = new Map<unknown, Unfinished[]>();

/** The window in which a character is made. A subclass says what becomes of the draft. */
export abstract class CreationWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "FLEXEDGE.Creation.make.character" },
    position: { width: 640 },
    actions: {
      surprise: windowAction((window: CreationWindow, { field }) => window.#surprise(field as DraftField | "all")),
      correctGuess: windowAction(({ draft }: CreationWindow, { name = "", mark = "" }) => {
        const key = correctionKey(name, mark);
        const others = draft.corrections.filter((each) => each !== key);
        draft.corrections = draft.corrections.includes(key) ? others : [...others, key];
      }),
    },
  };

  static override PARTS = { window: { template: template("tools/creation/creation") } };

  protected draft: Draft;
  #setting: SettingChoice;
  readonly #drawn: Unfinished["drawn"];
  /** Blank fields are not reported until the user tries to finish. */
  #tried = false;
  #finished = false;

  /** With no draft, it takes up the one that was last set aside. */
  constructor(draft?: Draft) {
    super();
    const last = draft ? undefined : setAside.get(this.constructor)?.pop();
    this.draft = draft ?? last?.draft ?? emptyDraft();
    this.#setting = last?.setting ?? worldSetting();
    this.#drawn = last?.drawn ?? new Map();
  }

  protected abstract finish(): Promise<void>;

  protected abstract get problems(): DraftProblem[];

  protected override onChange(name: string, value: string | number | boolean): void {
    if (name === "setting") this.#setting = value as SettingChoice;
    else foundry.utils.setProperty(this.draft, name, value);
  }

  protected override prepareWindow() {
    const { draft } = this;
    const suggestions = suggestionsIn(this.#setting);
    const finder = new ItemFinder();
    this.watcher.dependOn(["Item", "Folder"]);
    const problems = this.problems.filter(({ code }) => this.#tried || code !== "blank");
    const box = (field: string, value: string, extra?: { number: number; guesses: ReturnType<typeof markChips>[] }) => {
      const problem = problems.find((found) => found.field === field);
      return { field, value, problem: problem && draftProblemText(problem), ...extra };
    };
    const chips = (guess: Guess & { name: string }) => markChips(guess.name, marksOf(guess, corrected(draft, guess)));
    const offered = (list: DraftList, type: KitType): string[] =>
      this.#setting === OWN_SETTING ? suggestions[list] : [...new Set([...suggestions[list], ...finder.names(type)])];
    return {
      id: this.id,
      setting: this.#setting,
      settings: settingChoices(),
      name: box("name", draft.name),
      role: box("role", draft.role),
      species: box("species", draft.species),
      best: draft.best,
      skills: draft.skills.map((name, place) =>
        box(`skills.${place}`, name, {
          number: place + 1,
          guesses: name.trim() ? [chips(skillOf(name, {}, finder.known))] : [],
        }),
      ),
      belongings: draft.belongings.map((text, place) =>
        box(`belongings.${place}`, text, {
          number: place + 1,
          guesses: readBelonging(draft, text, finder.known).gear.map(chips),
        }),
      ),
      overEquipped: isOverEquipped(draftGear(draft, finder.known)),
      suggested: {
        name: suggestions.names,
        species: suggestions.species,
        role: suggestions.roles.map(({ name }) => name),
        skills: offered("skills", "skill"),
        belongings: offered("belongings", "gear"),
      },
      mayCreate: mayCreateActors(),
    };
  }

  protected override async onSubmit(): Promise<void> {
    this.#tried = true;
    await this.render();
    requireValidDraft(this.problems);
    await this.finish();
    this.#finished = true;
  }

  /** Saves each keystroke. `change` fires only on blur, which Escape skips, and a redraw then would swallow a click. */
  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      const { type, name, value } = target as HTMLInputElement;
      if (type !== "text") return;
      this.onChange(name, value);
      void this.render();
    });
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    if (this.#finished || ![...textsOf(this.draft).values()].some(Boolean)) return;
    const unfinished = { draft: this.draft, setting: this.#setting, drawn: this.#drawn };
    setAside.set(this.constructor, [...(setAside.get(this.constructor) ?? []), unfinished]);
  }

  /** "all" fills the blanks. When there are none, it draws again whatever was not typed. */
  #surprise(field: DraftField | "all"): void {
    const suggestions = suggestionsIn(this.#setting);
    const isFull = [...textsOf(this.draft)].every(
      ([each, text]) => text.trim() || (each === "species" && !suggestions.species[0]),
    );
    const kept = field === "all" && isFull ? typedPart(this.draft, this.#drawn) : this.draft;
    const before = textsOf(kept);
    this.draft = surprise(kept, field, suggestions, Math.random, new ItemFinder().known);
    const news = [...textsOf(this.draft)].filter(([each, text]) => text !== before.get(each));
    for (const [each, text] of news) this.#drawn.set(each, text);
    if (news.length === 0 && field === "all") inform("FLEXEDGE.Creation.allTyped");
  }
}
