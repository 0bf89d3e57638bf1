import { registerCard } from "../foundry/cards/card-model.ts";
import { signed } from "../foundry/i18n.ts";
import { registerType } from "../foundry/register-type.ts";
import { loadPartials, template } from "../foundry/templates.ts";
import { FudgeCard } from "./chat/fudge-card.ts";
import { FUDGE_FACE } from "./chat/fudge-face.ts";
import { registerLedger } from "./chat/ledger.ts";
import { registerFudgeCommands } from "./commands.ts";
import { FudgeData } from "./data/actor.ts";
import { FudgeSkillData } from "./data/skill.ts";
import { FudgeRoll } from "./dice/fudge-roll.ts";
import { registerHooks } from "./hooks.ts";
import { registerSettings } from "./settings.ts";
import { FudgeSheet } from "./sheets/fudge-sheet.ts";
import { FudgeSkillSheet } from "./sheets/skill-sheet.ts";
import { ladderName } from "./words.ts";

export function registerRollForFudge(): void {
  CONFIG.Dice.rolls.push(FudgeRoll as typeof Roll);
  registerType("Actor", "fudge", FudgeData, FudgeSheet);
  registerType("Item", "fudgeSkill", FudgeSkillData, FudgeSkillSheet);
  registerCard("fudge", FudgeCard, FUDGE_FACE);
  Object.assign(CONFIG.Actor.trackableAttributes, { fudge: { bar: [], value: ["points"] } });
  Handlebars.registerHelper("flexEdgeLadder", ladderName);
  Handlebars.registerHelper("flexEdgeSigned", signed);
  loadPartials(
    template("roll-for-fudge/parts/fudge-answers"),
    template("roll-for-fudge/parts/fudge-branch"),
    template("roll-for-fudge/parts/fudge-level"),
    template("roll-for-fudge/parts/fudge-offer"),
    template("roll-for-fudge/parts/fudge-side"),
  );

  registerSettings();
  registerHooks();
  registerLedger();
  registerFudgeCommands();
}
