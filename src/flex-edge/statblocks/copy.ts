import { userLanguage } from "../../foundry/packs.ts";
import { inform } from "../../foundry/refusal.ts";
import { template } from "../../foundry/templates.ts";
import type { SheetPart } from "../config.ts";
import { isCharacter } from "../data/character.ts";
import { isOpponent } from "../data/opponent.ts";
import { writeStatblock } from "../rules/statblock/write.ts";
import { statblockOf } from "./actor-data.ts";

export const COPY_AS_TEXT: SheetPart = {
  slot: "tools",
  template: template("flex-edge/creation/copy"),
  prepare: (actor) => (isCharacter(actor) || isOpponent(actor) ? {} : null),
  readerActions: {
    async copyAsText(actor) {
      const statblock = statblockOf(actor);
      await game.clipboard.copyPlainText(writeStatblock(statblock, userLanguage()));
      inform("FLEXEDGE.Paste.copied", { name: statblock.name });
    },
  },
};
