import { registerCard } from "../foundry/cards/card-model.ts";
import { registerType } from "../foundry/register-type.ts";
import { loadPartials, template } from "../foundry/templates.ts";
import { TestCard } from "./chat/test-card.ts";
import { TEST_FACE } from "./chat/test-face.ts";
import { registerTools } from "./commands/register.ts";
import { FLEX_EDGE } from "./config.ts";
import { registerCreation } from "./creation/register.ts";
import { CharacterData } from "./data/character.ts";
import { GearData } from "./data/gear.ts";
import { registerLinks } from "./data/links.ts";
import { OpponentData } from "./data/opponent.ts";
import { SkillData } from "./data/skill.ts";
import { VehicleData } from "./data/vehicle.ts";
import { FlexEdgeRoll } from "./dice/test-roll.ts";
import { REFRESH_FACE, RefreshCard, registerCombatEnd } from "./fight/combat-end.ts";
import { registerDefeat } from "./fight/defeat.ts";
import { registerFloatingDamage } from "./fight/floating-damage.ts";
import { registerHitHooks } from "./fight/hit-ledger.ts";
import { registerTokenHud } from "./fight/token-hud.ts";
import { registerSettings } from "./settings.ts";
import { CharacterSheet } from "./sheets/character-sheet.ts";
import { GearSheet, SkillSheet } from "./sheets/item-sheets.ts";
import { OpponentSheet } from "./sheets/opponent-sheet.ts";
import { registerCrewSheets } from "./vehicles/crew-sheets.ts";
import { VehicleSheet } from "./vehicles/vehicle-sheet.ts";

export function registerFlexEdge(): void {
  Object.assign(CONFIG, { FLEX_EDGE });
  CONFIG.Dice.rolls.push(FlexEdgeRoll as typeof Roll);

  registerType("Actor", "character", CharacterData, CharacterSheet);
  registerType("Actor", "opponent", OpponentData, OpponentSheet);
  registerType("Actor", "vehicle", VehicleData, VehicleSheet);
  registerType("Item", "skill", SkillData, SkillSheet);
  registerType("Item", "gear", GearData, GearSheet);
  registerCard("test", TestCard, TEST_FACE);
  registerCard("refresh", RefreshCard, REFRESH_FACE);
  for (const type of ["character", "opponent", "vehicle"]) {
    Object.assign(CONFIG.Actor.trackableAttributes, { [type]: { bar: ["health", "armor"], value: [] } });
  }
  loadPartials(
    template("flex-edge/parts/add-item"),
    template("flex-edge/parts/gear-editor"),
    template("flex-edge/parts/gear-list"),
    template("flex-edge/parts/hit-row"),
    template("flex-edge/parts/item-row"),
    template("flex-edge/parts/level"),
    template("flex-edge/parts/rest"),
    template("flex-edge/parts/roll-row"),
    template("flex-edge/parts/sheet-foot"),
    template("flex-edge/parts/skill-editor"),
    template("flex-edge/parts/skill-list"),
    template("flex-edge/parts/sources"),
    template("flex-edge/parts/vitals"),
  );

  registerSettings();
  registerLinks();
  registerHitHooks();
  registerDefeat();
  registerFloatingDamage();
  registerCombatEnd();
  registerTokenHud();
  registerTools();
  registerCrewSheets();
  registerCreation();
}
