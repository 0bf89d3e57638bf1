import { range } from "../../common/rules/numbers.ts";
import { houseRules, houseRulesInWords } from "../../flex-edge/data/house-rules.ts";
import { FLEX_EDGE, type SheetPart } from "../../flex-edge/extension-points/config.ts";
import {
  changedRules,
  HOUSE_RULE_NAMES,
  HOUSE_RULE_RANGES,
  type HouseRule,
  worldRules,
  type WorldRules,
} from "../../flex-edge/rules/house-rules.ts";
import { DIE_FACES } from "../../flex-edge/rules/score.ts";
import { t } from "../../foundry/base/i18n.ts";
import { SYSTEM_ID, type WindowOptions } from "../../foundry/base/system.ts";
import { loadPartials, template } from "../../foundry/base/templates.ts";
import { requireGM } from "../../foundry/cards/card-model.ts";
import { ToolWindow, windowAction } from "../../foundry/sheets/tool-window.ts";
import { charactersToShow, viewCosts } from "./costs.ts";

const DIE_OF: Partial<Record<HouseRule, string>> = { checkOn: "check", edgeOn: "edge" };

/** Tries the four numbers on everyone's odds. Nothing is written until the GM saves, or restores the published game. */
class HouseRulesWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 620 },
    window: { title: "FLEXEDGE.HouseRules.title", icon: "fa-solid fa-scale-balanced" },
    actions: { restore: windowAction((window: HouseRulesWindow) => window.#save(worldRules())) },
  };

  static override PARTS = { window: { template: template("tools/house-rules/rules-window") } };

  /** Only what has been touched, so that another GM's change to the rest is kept. */
  #tried: Partial<WorldRules> = {};

  get #rules(): WorldRules {
    return { ...houseRules(), ...this.#tried };
  }

  protected override prepareWindow(): object {
    const [saved, tried] = [houseRules(), this.#rules];
    const characters = charactersToShow();
    const read = (): string => String(charactersToShow().map(({ uuid }) => uuid));
    this.follower.dependOn(["Settings", ...characters, { among: ["Actor"], read }]);
    return {
      rules: HOUSE_RULE_NAMES.map((rule) => viewRule(rule, tried[rule])),
      costs: viewCosts(characters, saved, tried),
      isUnsaved: HOUSE_RULE_NAMES.some((rule) => saved[rule] !== tried[rule]),
      isPublished: changedRules(saved).length + changedRules(tried).length === 0,
    };
  }

  protected override onChange(name: string, value: string | number | boolean): void {
    const rule = HOUSE_RULE_NAMES.find((each) => each === name);
    if (rule) this.#tried[rule] = Number(value);
  }

  protected override onSubmit(): Promise<void> {
    return this.#save(this.#rules);
  }

  async #save(rules: WorldRules): Promise<void> {
    requireGM();
    const changed = Object.fromEntries(changedRules(rules).map((rule) => [rule, rules[rule]]));
    await game.settings.set(SYSTEM_ID, "houseRules", changed);
    this.#tried = {};
  }
}

function viewRule(rule: HouseRule, value: number): object {
  const [min, max] = HOUSE_RULE_RANGES[rule];
  const published = worldRules()[rule];
  const die = DIE_OF[rule];
  const written = (each: number): string => (die && each < DIE_FACES ? `${each}+` : String(each));
  return {
    id: rule,
    label: t(`FLEXEDGE.HouseRules.name.${rule}`),
    published: t("FLEXEDGE.HouseRules.published", { value: written(published) }),
    isChanged: value !== published,
    die,
    faces: die && range(1, DIE_FACES).map((face) => ({ face, succeeds: face >= value })),
    choices: range(min, max).map((each) => ({ value: each, text: written(each), chosen: each === value })),
    isLong: rule === "health",
  };
}

/** Says beside a sheet's Rules link where this world departs from them. */
const NOTICE: SheetPart = {
  slot: "tools",
  template: template("tools/house-rules/notice"),
  prepare() {
    const line = houseRulesInWords(houseRules());
    return line ? { line } : null;
  },
};

export function registerHouseRuleTools(): void {
  loadPartials(template("tools/house-rules/odds-change"));
  FLEX_EDGE.sheetParts.push(NOTICE);
  game.settings.registerMenu(SYSTEM_ID, "houseRules", {
    name: "FLEXEDGE.HouseRules.title",
    label: "FLEXEDGE.HouseRules.title",
    hint: "FLEXEDGE.HouseRules.hint",
    icon: "fa-solid fa-scale-balanced",
    type: HouseRulesWindow as never,
    restricted: true,
  });
}
