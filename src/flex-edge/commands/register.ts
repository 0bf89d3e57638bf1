import { registerCard } from "../../foundry/cards/card-model.ts";
import { registerCommand } from "../../foundry/commands.ts";
import { registerRollable } from "../../foundry/hotbar.ts";
import { t } from "../../foundry/i18n.ts";
import { CALLED } from "../calls/answer.ts";
import { CallCard } from "../calls/call-card.ts";
import { CALL_FACE } from "../calls/call-face.ts";
import { FLEX_EDGE } from "../config.ts";
import { rollTest } from "../dice/roll-test.ts";
import { EDGE_COLORSET } from "../dice/test-roll.ts";
import { registerGMButtons } from "./gm-buttons.ts";
import { TEST_COMMAND } from "./test-command.ts";

/** The ways to a test from outside a sheet, and the GM's tools. */
export function registerTools(): void {
  registerCard("call", CallCard, CALL_FACE);
  FLEX_EDGE.purposes.call = CALLED;
  registerCommand(TEST_COMMAND);
  registerRollable("skill", (actor, skill, mode) => rollTest(actor, { skill, mode }));
  registerRollable("gear", (actor, gear, mode) => rollTest(actor, { gear, mode }));
  registerGMButtons();

  Hooks.once("diceSoNiceReady", (dice3d) => {
    void dice3d.addColorset({
      name: EDGE_COLORSET,
      description: t("FLEXEDGE.DiceSoNice.edge"),
      category: "Flex Edge",
      foreground: "#23272e",
      background: "#f0b94e",
      outline: "none",
      edge: "#8a5606",
      texture: "none",
      material: "plastic",
    });
  });
}
