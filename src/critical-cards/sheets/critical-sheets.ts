import { vehiclesOf } from "../../flex-edge/data/vehicle.ts";
import type { SheetPart } from "../../flex-edge/extension-points/config.ts";
import { HINDRANCE_COVERS, HINDRANCE_KINDS } from "../../flex-edge/rules/hindrance.ts";
import { template } from "../../foundry/base/templates.ts";
import { BaseItemSheet } from "../../foundry/sheets/base-sheet.ts";
import { postHeld } from "../data/critical-card.ts";
import { criticalsAre, criticalsOf } from "../data/critical.ts";
import { openCriticalDialog } from "../drawing/draw-dialog.ts";
import { SEVERITIES } from "../rules/score.ts";
import { allowAnotherTest, requireHeld, treat, viewHeld } from "../treating/treat.ts";

/** The sheet of a critical card's Item, on which a GM writes its text and its hindrance. */
export class CriticalSheet extends BaseItemSheet {
  static override PARTS = { sheet: { template: template("critical-cards/sheets/item-sheet") } };

  protected override prepareSheet() {
    return { card: this.document.system, severities: SEVERITIES, kinds: HINDRANCE_KINDS, covers: HINDRANCE_COVERS };
  }
}

export const SHEET_PARTS: SheetPart[] = [
  {
    slot: "main",
    template: template("critical-cards/sheets/held-cards"),
    // A vehicle's cards hinder its crew, who may repair it without ever opening its sheet.
    prepare: (actor, editable) => ({
      actor,
      editable,
      isGM: game.user.isGM,
      cards: [actor, ...vehiclesOf(actor)].flatMap(criticalsOf).map(viewHeld),
    }),
    actions: {
      postCritical: (_actor, { data }) => postHeld(requireHeld(data.uuid)),
      allowTest: (_actor, { data }) => allowAnotherTest(data.uuid),
    },
    // An observer may treat it too, since they roll with their own actor.
    readerActions: { treat: (_actor, { data }) => treat(data.uuid) },
  },
  {
    slot: "tools",
    template: template("critical-cards/sheets/draw-tool"),
    prepare: (actor, _editable, manual) => (manual && !actor.pack && !criticalsAre("off") ? {} : null),
    actions: { drawCritical: (actor) => openCriticalDialog(actor) },
  },
];
