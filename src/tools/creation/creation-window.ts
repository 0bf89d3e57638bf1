import { guessCombat } from "../../flex-edge/guessing/rules/guess.ts";
import { t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { ToolWindow, windowAction } from "../../foundry/sheets/tool-window.ts";
import { mayCreateActors } from "../statblocks/import.ts";
import {
  type Draft,
  type DraftField,
  draftGear,
  type DraftProblem,
  draftProblems,
  emptyDraft,
  isOverEquipped,
  MAX_DRAFT_TEXT,
} from "./rules/draft.ts";
import { allSuggested, type Setting, SETTINGS, suggestionsFor } from "./rules/suggestions.ts";
import { surprise } from "./rules/surprise.ts";

function draftProblemText({ code }: DraftProblem): string {
  return t(`FLEXEDGE.Creation.problem.${code}`, { max: MAX_DRAFT_TEXT });
}

/** Refuses with the first problem, if there is any. */
export function requireSound([problem]: DraftProblem[]): void {
  if (!problem) return;
  const name = t(`FLEXEDGE.Creation.field.${problem.field.split(".")[0]}`);
  refuse("FLEXEDGE.Creation.refused", { name, cause: draftProblemText(problem) });
}

/** A character on one screen. A subclass says what becomes of the draft. */
export abstract class CreationWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "FLEXEDGE.Creation.make.character" },
    position: { width: 640 },
    actions: {
      surprise: windowAction((window: CreationWindow, { field }) => {
        window.draft = surprise(window.draft, field as DraftField, suggestionsFor(window.#setting, t), Math.random);
      }),
    },
  };

  static override PARTS = { window: { template: template("tools/creation/creation") } };

  #setting: Setting = SETTINGS[0];
  /** A blank is no fault until the user tries to finish. */
  #tried = false;

  constructor(protected draft: Draft = emptyDraft()) {
    super();
  }

  protected abstract finish(): Promise<void>;

  protected get problems(): DraftProblem[] {
    return draftProblems(this.draft);
  }

  protected override onChange(name: string, value: string | number | boolean): void {
    if (name === "setting") this.#setting = value as Setting;
    else foundry.utils.setProperty(this.draft, name, value);
  }

  protected override prepareWindow(): object {
    const { draft } = this;
    const suggestions = suggestionsFor(this.#setting, t);
    const problems = this.problems.filter(({ code }) => this.#tried || code !== "blank");
    const box = (field: string, value: string, extra?: object): object => {
      const problem = problems.find((found) => found.field === field);
      return { field, value, problem: problem && draftProblemText(problem), ...extra };
    };
    return {
      id: this.id,
      setting: this.#setting,
      settings: SETTINGS,
      name: box("name", draft.name),
      role: box("role", draft.role),
      species: box("species", draft.species),
      best: draft.best,
      skills: draft.skills.map((name, place) =>
        box(`skills.${place}`, name, { number: place + 1, combat: guessCombat(name) }),
      ),
      belongings: draft.belongings.map((text, place) =>
        box(`belongings.${place}`, text, { number: place + 1, gear: draftGear({ ...draft, belongings: [text] })[0] }),
      ),
      overEquipped: isOverEquipped(draftGear(draft)),
      suggested: {
        name: suggestions.names,
        species: suggestions.species,
        role: suggestions.roles.map(({ name }) => name),
        skills: allSuggested(suggestions, "skills"),
        belongings: allSuggested(suggestions, "belongings"),
      },
      mayCreate: mayCreateActors(),
    };
  }

  protected override async onSubmit(): Promise<void> {
    this.#tried = true;
    await this.render();
    requireSound(this.problems);
    await this.finish();
  }
}
