import { signed } from "../foundry/base/i18n.ts";
import { loadPartials, template } from "../foundry/base/templates.ts";
import { registerCard } from "../foundry/cards/card-model.ts";
import { registerRollable } from "../foundry/interface/hotbar.ts";
import { redrawSheetsFor } from "../foundry/sheets/actor-sheet.ts";
import { registerType } from "../foundry/sheets/base-sheet.ts";
import { FudgeData, isFudge } from "./data/actor.ts";
import { registerFudgeChanges } from "./data/changes.ts";
import { FudgeSkillData, ladderName } from "./data/skill.ts";
import { registerAwards } from "./rolling/award.ts";
import { registerBuying } from "./rolling/buy.ts";
import { FudgeCard, FudgeRoll } from "./rolling/fudge-card.ts";
import { FUDGE_HANDLER } from "./rolling/fudge-view.ts";
import { registerHooks } from "./rolling/hooks.ts";
import { registerSettings, rollFudge } from "./rolling/roll-fudge.ts";
import { FudgeSheet, FudgeSkillSheet } from "./sheets/fudge-sheet.ts";

export function registerRollForFudge(): void {
  CONFIG.Dice.rolls.push(FudgeRoll as typeof Roll);
  registerType("Actor", "fudge", FudgeData, FudgeSheet);
  registerType("Item", "fudgeSkill", FudgeSkillData, FudgeSkillSheet);
  registerCard("fudge", FudgeCard, FUDGE_HANDLER);
  Object.assign(CONFIG.Actor.trackableAttributes, { fudge: { bar: [], value: ["points"] } });
  Handlebars.registerHelper("flexEdgeLadder", ladderName);
  Handlebars.registerHelper("flexEdgeSigned", signed);
  loadPartials(
    template("roll-for-fudge/rolling/fudge-answers"),
    template("roll-for-fudge/sheets/fudge-row"),
    template("roll-for-fudge/sheets/fudge-level"),
    template("roll-for-fudge/rolling/fudge-offer"),
    template("roll-for-fudge/rolling/fudge-side"),
  );

  registerSettings();
  redrawSheetsFor((actor) => (isFudge(actor) ? ["Settings"] : []));
  registerFudgeChanges();
  registerAwards();
  registerBuying();
  registerHooks();
  registerRollable("fudgeSkill", (actor, skill, mode) => rollFudge(actor, { skill, mode }));
}
