import { loadPartials, template } from "../foundry/base/templates.ts";
import { registerCard } from "../foundry/cards/card-model.ts";
import { registerRollable } from "../foundry/interface/hotbar.ts";
import { registerType } from "../foundry/sheets/base-sheet.ts";
import { AbilityData } from "./data/ability.ts";
import { registerChanges } from "./data/changes.ts";
import { CharacterData } from "./data/character.ts";
import { GearData } from "./data/gear.ts";
import { registerLinks } from "./data/kit.ts";
import { OpponentData } from "./data/opponent.ts";
import { RestCard } from "./data/rest.ts";
import { registerHouseRules, registerSettings } from "./data/settings.ts";
import { SkillData } from "./data/skill.ts";
import { registerConditions } from "./data/statuses.ts";
import { VehicleData } from "./data/vehicle.ts";
import { FLEX_EDGE } from "./extension-points/config.ts";
import { registerGear } from "./gear/register.ts";
import { registerGuessing } from "./guessing/items.ts";
import { sameSkill } from "./guessing/rules/catalog.ts";
import { registerAfterHit } from "./hits/after-hit.ts";
import { registerCombatEnd } from "./hits/combat-end.ts";
import { registerFalls } from "./hits/falls.ts";
import { registerHarm } from "./hits/harm-commands.ts";
import { registerOnTokens } from "./hits/on-tokens.ts";
import { CharacterSheet, OpponentSheet, VehicleSheet } from "./sheets/actor-sheets.ts";
import { registerCrewSheets } from "./sheets/crew-rows.ts";
import { AbilitySheet, GearSheet, SkillSheet } from "./sheets/item-sheets.ts";
import { REST_HANDLER } from "./sheets/vitals.ts";
import { AbilityCard } from "./test/ability-card.ts";
import { ABILITY_HANDLER } from "./test/ability-links.ts";
import { registerTokenHud } from "./test/click.ts";
import { registerHelp } from "./test/help.ts";
import { registerLiveOdds } from "./test/odds.ts";
import { FlexEdgeRoll, registerLatestTests } from "./test/roll-card.ts";
import { rollTest } from "./test/roll-test.ts";
import { registerSpending } from "./test/spending.ts";
import { registerTargets } from "./test/targets.ts";
import { TestCard } from "./test/test-card.ts";
import { TEST_HANDLER } from "./test/test-view.ts";
import { useAbility } from "./test/use-ability.ts";
import { VolleyCard } from "./test/volley-card.ts";
import { VOLLEY_HANDLER } from "./test/volley-view.ts";

export function registerFlexEdge(): void {
  Object.assign(CONFIG, { FLEX_EDGE });
  CONFIG.Dice.rolls.push(FlexEdgeRoll as typeof Roll);

  registerType("Actor", "character", CharacterData, CharacterSheet);
  registerType("Actor", "opponent", OpponentData, OpponentSheet);
  registerType("Actor", "vehicle", VehicleData, VehicleSheet);
  registerType("Item", "skill", SkillData, SkillSheet);
  registerType("Item", "gear", GearData, GearSheet);
  registerType("Item", "ability", AbilityData, AbilitySheet);
  registerCard("ability", AbilityCard, ABILITY_HANDLER);
  registerCard("test", TestCard, TEST_HANDLER);
  registerCard("volley", VolleyCard, VOLLEY_HANDLER);
  registerCard("rest", RestCard, REST_HANDLER);
  for (const type of ["character", "opponent", "vehicle"]) {
    Object.assign(CONFIG.Actor.trackableAttributes, { [type]: { bar: ["health", "armor"], value: [] } });
  }
  loadPartials(
    template("flex-edge/sheets/ability-editor"),
    template("flex-edge/sheets/ability-list"),
    template("flex-edge/sheets/add-item"),
    template("flex-edge/sheets/conditions"),
    template("flex-edge/sheets/gear-editor"),
    template("flex-edge/sheets/gear-list"),
    template("flex-edge/sheets/gear-stack"),
    template("flex-edge/sheets/guess"),
    template("flex-edge/sheets/heals"),
    template("flex-edge/guessing/mark-chips"),
    template("flex-edge/hits/hit-row"),
    template("flex-edge/hits/settle-all"),
    template("flex-edge/sheets/item-row"),
    template("flex-edge/sheets/level"),
    template("flex-edge/sheets/rest"),
    template("flex-edge/sheets/roll-row"),
    template("flex-edge/sheets/sheet-foot"),
    template("flex-edge/sheets/skill-editor"),
    template("flex-edge/sheets/skill-list"),
    template("flex-edge/test/ability-links"),
    template("flex-edge/test/additions"),
    template("flex-edge/test/dice"),
    template("flex-edge/test/situations"),
    template("flex-edge/test/sources"),
    template("flex-edge/sheets/uses"),
    template("flex-edge/sheets/use-one"),
    template("flex-edge/sheets/vitals"),
  );

  registerSettings();
  registerHouseRules();
  registerConditions();
  registerLiveOdds();
  registerTargets();
  registerHelp();
  registerGuessing();
  registerLinks(sameSkill);
  registerChanges();
  registerAfterHit();
  registerFalls();
  registerSpending();
  registerLatestTests();
  registerHarm();
  registerOnTokens();
  registerCombatEnd();
  registerTokenHud();
  registerRollable("skill", (actor, skill, mode) => rollTest(actor, { skill, mode }));
  registerRollable("gear", (actor, gear, mode) => rollTest(actor, { gear, mode }));
  registerRollable("ability", (actor, ability, mode) => useAbility(actor, ability, { mode }));
  registerCrewSheets();
  registerGear();
}
