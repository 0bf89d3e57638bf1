import { isCharacter } from "../../flex-edge/data/character.ts";
import { isOpponent } from "../../flex-edge/data/opponent.ts";
import { isVehicle } from "../../flex-edge/data/vehicle.ts";
import type { SheetPart } from "../../flex-edge/extension-points/config.ts";
import { ItemFinder } from "../../flex-edge/guessing/item-finder.ts";
import { writeStatblockAmong } from "../../flex-edge/statblocks/rules/write.ts";
import { inform } from "../../foundry/base/refusal.ts";
import { template } from "../../foundry/base/templates.ts";
import { statblockLanguage, statblockOf } from "./import.ts";

export const COPY_AS_TEXT: SheetPart = {
  slot: "tools",
  template: template("tools/statblocks/copy"),
  prepare: (actor) => (isCharacter(actor) || isOpponent(actor) || isVehicle(actor) ? {} : null),
  readerActions: {
    async copyAsText(actor) {
      const statblock = statblockOf(actor);
      await game.clipboard.copyPlainText(writeStatblockAmong(new ItemFinder().known, statblock, statblockLanguage()));
      inform("FLEXEDGE.Paste.copied", { name: statblock.name });
    },
  },
};
