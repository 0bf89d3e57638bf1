import { registerCard } from "../../foundry/cards/card-model.ts";
import { loadPartials, template } from "../../foundry/templates.ts";
import { ADVANCE_FACE, AdvanceCard } from "../advancement/advance-card.ts";
import { AWARD_ADVANCE, SPEND_ADVANCE } from "../advancement/sheet-parts.ts";
import { FLEX_EDGE } from "../config.ts";
import { COPY_AS_TEXT } from "../statblocks/copy.ts";

/** Making characters, advancing them, and carrying them as text. */
export function registerCreation(): void {
  registerCard("advance", AdvanceCard, ADVANCE_FACE);
  FLEX_EDGE.sheetParts.push(SPEND_ADVANCE, AWARD_ADVANCE, COPY_AS_TEXT);
  loadPartials(
    template("flex-edge/creation/draft-box"),
    template("flex-edge/creation/draft-submit"),
    template("flex-edge/creation/draft-top"),
    template("flex-edge/creation/gear-marks"),
    template("flex-edge/creation/more"),
    template("flex-edge/creation/reading"),
  );
}
