import { range } from "../../common/rules/numbers.ts";
import { type Character, isCharacter } from "../../flex-edge/data/character.ts";
import { OpponentData } from "../../flex-edge/data/opponent.ts";
import { party } from "../../flex-edge/data/party.ts";
import { houseRules, houseRulesInWords } from "../../flex-edge/data/settings.ts";
import { FLEX_EDGE, type SheetPart } from "../../flex-edge/extension-points/config.ts";
import { Tester } from "../../flex-edge/test/plan.ts";
import { skillName } from "../../flex-edge/test/test-words.ts";
import {
  changedRules,
  HOUSE_RULE_NAMES,
  HOUSE_RULE_RANGES,
  type HouseRule,
  type HouseRules,
  worldRules,
  type WorldRules,
} from "../../flex-edge/rules/house-rules.ts";
import { OPPONENT_LEVELS } from "../../flex-edge/rules/opponent.ts";
import { type Pool, testPool } from "../../flex-edge/rules/pool.ts";
import { DIE_FACES, testOdds } from "../../flex-edge/rules/score.ts";
import { poolOf, withoutConditions } from "../../flex-edge/rules/test.ts";
import { worldActors } from "../../foundry/base/actors.ts";
import { percent, t } from "../../foundry/base/i18n.ts";
import { appearanceFor } from "../../foundry/base/sight.ts";
import { SYSTEM_ID, type WindowOptions } from "../../foundry/base/system.ts";
import { loadPartials, template } from "../../foundry/base/templates.ts";
import { requireGM } from "../../foundry/cards/card-model.ts";
import { ToolWindow, windowAction } from "../../foundry/sheets/tool-window.ts";

const DIE_OF: Partial<Record<HouseRule, string>> = { checkOn: "check", edgeOn: "edge" };

/** Previews how the four house rules change everyone's odds. Nothing is written until the GM saves, or restores the published game. */
class HouseRulesWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 620 },
    window: { title: "FLEXEDGE.HouseRules.title", icon: "fa-solid fa-scale-balanced" },
    actions: { restore: windowAction((window: HouseRulesWindow) => window.#save(worldRules())) },
  };

  static override PARTS = { window: { template: template("tools/house-rules/rules-window") } };

  /** Only the rules that were changed in this window, so that another GM's change to the others is kept. */
  #tried: Partial<WorldRules> = {};

  get #rules(): WorldRules {
    return { ...houseRules(), ...this.#tried };
  }

  protected override prepareWindow() {
    const [saved, tried] = [houseRules(), this.#rules];
    const characters = charactersToShow();
    const read = (): string => String(charactersToShow().map(({ uuid }) => uuid));
    this.watcher.dependOn(["Settings", ...characters, { among: ["Actor"], read }]);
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

function viewRule(rule: HouseRule, value: number) {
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

/** Lists the house rules beside a sheet's Rules link. */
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

// What a change of the rules does to the odds of each character, and of the opponents.

interface Tested {
  name: string;
  pool: Pool;
  attack: boolean;
}

/** The party, or before anyone has a character, those in the sidebar. */
function charactersToShow(): Character[] {
  const members = party().filter(isCharacter);
  return members.length > 0 ? members : worldActors().filter(isCharacter);
}

/** A test for each skill with its gear, and one with no skill. Conditions are temporary, so they are left out. */
function testsOf(character: Character): Tested[] {
  const tester = new Tester(character, null, []);
  return [...tester.kit.skills, null].map((skill) => {
    const test = tester.test(tester.plan({ skill }));
    return { name: skillName(test), pool: poolOf(withoutConditions(test)), attack: test.attack };
  });
}

function viewChange(before: number, after: number) {
  const trend = after > before ? "up" : after < before ? "down" : "";
  return { before: percent(before), after: percent(after), trend, from: before, to: after };
}

/** For each character, and for the opponents by level: every test's chances under the saved rules and the tried ones. */
function viewCosts(characters: Character[], saved: HouseRules, tried: HouseRules) {
  const viewTest = ({ name, pool, attack }: Tested) => {
    const [before, after] = [testOdds({ ...pool, rules: saved }), testOdds({ ...pool, rules: tried })];
    const twoDamage = attack && viewChange(before.twoDamage, after.twoDamage);
    return { name, success: viewChange(before.success, after.success), twoDamage };
  };
  const levels = OPPONENT_LEVELS.map((level, skill) => {
    return { name: t(`FLEXEDGE.Level.${level}`), pool: testPool({ skill }), attack: true };
  });
  return [
    ...characters.map((each) => ({ ...appearanceFor(each), key: each.uuid, tests: testsOf(each).map(viewTest) })),
    { name: t("FLEXEDGE.HouseRules.opponents"), img: OpponentData.ART, key: "opponents", tests: levels.map(viewTest) },
  ];
}
