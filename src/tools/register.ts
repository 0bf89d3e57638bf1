import { FLEX_EDGE } from "../flex-edge/extension-points/config.ts";
import { CONDITION_COMMAND, CONDITION_HANDLER, ConditionCard } from "../flex-edge/hits/condition-card.ts";
import { registerOwnSetting } from "../foundry/base/own-setting.ts";
import { registerParty } from "../foundry/base/party.ts";
import { registerSkin } from "../foundry/base/skin.ts";
import { loadPartials, template } from "../foundry/base/templates.ts";
import { registerCard } from "../foundry/cards/card-model.ts";
import { announce } from "../foundry/cards/redraw.ts";
import { registerCommand } from "../foundry/interface/commands.ts";
import { registerAdvances } from "./advancement/advances.ts";
import { CALL_PURPOSE, registerAnswers } from "./calls/answering.ts";
import { CallCard } from "./calls/call-card.ts";
import { CALL_HANDLER } from "./calls/call-view.ts";
import { FUDGE_COMMAND } from "./calls/fudge-command.ts";
import { TEST_COMMAND } from "./calls/test-command.ts";
import { DRAFT_HANDLER, DraftCard } from "./creation/draft-card.ts";
import { registerGMButtons } from "./gm-buttons.ts";
import { registerHouseRuleTools } from "./house-rules/rules-window.ts";
import { registerFights } from "./party/fight-records.ts";
import { registerPortraits } from "./portraits/portraits.ts";
import { registerPrint } from "./print/print-window.ts";
import { COPY_AS_TEXT } from "./statblocks/copy.ts";
import { registerAdventure } from "./welcome/adventure.ts";
import { registerSidebar, registerWelcomeOnce, WELCOME_HANDLER, WelcomeCard } from "./welcome/welcome-card.ts";

/** Registers all that is built on the games. */
export function registerTools(): void {
  registerCard("call", CallCard, CALL_HANDLER);
  FLEX_EDGE.purposes.call = CALL_PURPOSE;
  registerCommand(TEST_COMMAND);
  registerCommand(FUDGE_COMMAND);
  registerAnswers();

  registerAdvances();
  registerFights();
  registerCard("welcome", WelcomeCard, WELCOME_HANDLER);
  registerCard("condition", ConditionCard, CONDITION_HANDLER);
  registerCard("draft", DraftCard, DRAFT_HANDLER);
  FLEX_EDGE.sheetParts.push(COPY_AS_TEXT);
  loadPartials(
    template("tools/creation/draft-box"),
    template("tools/creation/draft-submit"),
    template("tools/creation/draft-top"),
    template("tools/statblocks/gear-marks"),
    template("tools/statblocks/more"),
    template("tools/statblocks/reading"),
    template("tools/statblocks/setting"),
    template("tools/welcome/make-buttons"),
  );
  registerParty(() => announce("Settings"));
  registerSkin(() => announce("Settings"));
  registerOwnSetting(() => announce("Settings"));
  registerCommand(CONDITION_COMMAND);
  registerHouseRuleTools();
  registerGMButtons();
  registerWelcomeOnce();
  registerSidebar();
  registerAdventure();
  registerPortraits();
  registerPrint();
}
