import { FLEX_EDGE } from "../../flex-edge/extension-points/config.ts";
import { registerCard } from "../../foundry/cards/card-model.ts";
import { registerQuestions } from "../../foundry/cards/questions.ts";
import { registerCommand } from "../../foundry/interface/commands.ts";
import { askTheCalled, CALLED, storeResults } from "./answering.ts";
import { CallCard } from "./call-card.ts";
import { CALL_HANDLER } from "./call-view.ts";
import { FUDGE_COMMAND } from "./fudge-command.ts";
import { TEST_COMMAND } from "./test-command.ts";

/** Registers the call for a test, and the commands that roll for a player and call for the GM. */
export function registerCalls(): void {
  registerCard("call", CallCard, CALL_HANDLER);
  registerQuestions(CallCard, askTheCalled);
  FLEX_EDGE.purposes.call = CALLED;
  registerCommand(TEST_COMMAND);
  registerCommand(FUDGE_COMMAND);
  Hooks.on("createChatMessage", storeResults);
  Hooks.on("updateChatMessage", storeResults);
}
