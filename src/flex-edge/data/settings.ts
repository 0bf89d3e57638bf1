import { givenName } from "../../foundry/base/actors.ts";
import { listed, t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { announce } from "../../foundry/cards/redraw.ts";
import { group, whole } from "../../foundry/data/fields.ts";
import {
  changedRules,
  HOUSE_RULE_NAMES,
  HOUSE_RULE_RANGES,
  type HouseRules,
  isInRange,
  PUBLISHED_RULES,
  type WorldRules,
  worldRules,
} from "../rules/house-rules.ts";

const MAX_PARTY = 20;

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "flex-edge.autoSettle": string;
    "flex-edge.partySize": number;
  }
}

export function registerSettings(): void {
  game.settings.register(SYSTEM_ID, "autoSettle", {
    name: "FLEXEDGE.Settings.autoSettle.name",
    hint: "FLEXEDGE.Settings.autoSettle.hint",
    scope: "world",
    config: true,
    type: String,
    choices: {
      off: "FLEXEDGE.Settings.autoSettle.off",
      noChoice: "FLEXEDGE.Settings.autoSettle.noChoice",
      always: "FLEXEDGE.Settings.autoSettle.always",
    },
    default: "noChoice",
  });
  game.settings.register(SYSTEM_ID, "partySize", {
    name: "FLEXEDGE.Settings.partySize.name",
    hint: "FLEXEDGE.Settings.partySize.hint",
    scope: "world",
    config: true,
    type: Number,
    range: { min: 0, max: MAX_PARTY, step: 1 },
    default: 0,
    onChange: () => announce("Settings"),
  });
}

// The world's house rules, as a setting and as a card stores them.

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "flex-edge.houseRules": Partial<WorldRules>;
  }
}

/** The rules under which a roll is made now. One that has been made keeps its own, on its card. */
export function houseRules(): WorldRules {
  return worldRules(game.settings.get(SYSTEM_ID, "houseRules") ?? {});
}

/** The rules of the dice, as a card stores them. A card that stores none has the published ones. */
export function rulesField() {
  const rule = (name: keyof HouseRules) =>
    whole(PUBLISHED_RULES[name], HOUSE_RULE_RANGES[name][0], HOUSE_RULE_RANGES[name][1]);
  return group({ checkOn: rule("checkOn"), edgeOn: rule("edgeOn"), twoDamageAt: rule("twoDamageAt") });
}

/** What a new roll stores in that field. */
export function rulesOfRoll(): HouseRules {
  const { checkOn, edgeOn, twoDamageAt } = houseRules();
  return { checkOn, edgeOn, twoDamageAt };
}

/** How some rules depart from the published game, as a line. Blank if they do not. */
export function houseRulesInWords(rules: Partial<WorldRules>): string {
  const changes = changedRules(rules).map((rule) =>
    t(`FLEXEDGE.HouseRules.changed.${rule}`, { value: rules[rule] ?? "" }),
  );
  return changes.length > 0 ? t("FLEXEDGE.HouseRules.notice", { rules: listed(changes) }) : "";
}

function requireSetting(given: Record<string, unknown>): void {
  for (const [key, value] of Object.entries(given)) {
    const rule =
      HOUSE_RULE_NAMES.find((name) => name === key) ??
      refuse("FLEXEDGE.HouseRules.unknown", { name: key, known: listed(HOUSE_RULE_NAMES) });
    const [min, max] = HOUSE_RULE_RANGES[rule];
    if (value === undefined || isInRange(rule, value)) continue;
    const name = t(`FLEXEDGE.HouseRules.name.${rule}`);
    refuse("FLEXEDGE.HouseRules.outOfRange", { name, key, min, max, typed: givenName(value) });
  }
}

export function registerHouseRules(): void {
  // A NumberField would silently clamp a bad value, so a validator refuses it instead.
  const type = new foundry.data.fields.ObjectField({ validate: requireSetting as never });
  game.settings.register(SYSTEM_ID, "houseRules", {
    scope: "world",
    config: false,
    type: type as never,
    default: {},
    onChange: () => announce("Settings"),
  });
}
