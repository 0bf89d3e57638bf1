import type { SheetPart } from "../../flex-edge/config.ts";
import { vehiclesOf } from "../../flex-edge/data/vehicle.ts";
import { template } from "../../foundry/templates.ts";
import { heldBy } from "../data/critical.ts";
import { openCriticalDialog } from "../dice/draw-dialog.ts";
import { treat, viewHeld } from "../held/treat.ts";
import { criticalsAre } from "../settings.ts";

export const SHEET_PARTS: SheetPart[] = [
  {
    slot: "main",
    template: template("critical-cards/held-cards"),
    // A vehicle's cards hinder its crew, who may repair it without ever opening its sheet.
    prepare: (actor, editable) => ({
      actor,
      editable,
      isGM: game.user.isGM,
      cards: [actor, ...vehiclesOf(actor)].flatMap(heldBy).map(viewHeld),
    }),
    // A helper rolls with an actor of their own.
    readerActions: { treat: (_actor, { data }) => treat(data.uuid) },
  },
  {
    slot: "tools",
    template: template("critical-cards/draw-tool"),
    prepare: (actor, editable) => (editable && !actor.pack && !criticalsAre("off") ? {} : null),
    actions: { drawCritical: (actor) => openCriticalDialog(actor) },
  },
];
