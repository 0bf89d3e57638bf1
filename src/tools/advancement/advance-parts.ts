import { type Character, isCharacter } from "../../flex-edge/data/character.ts";
import type { Fighter } from "../../flex-edge/data/fighter.ts";
import { Kit } from "../../flex-edge/data/kit.ts";
import type { SheetPart } from "../../flex-edge/extension-points/config.ts";
import { namesListId, showGuess } from "../../flex-edge/sheets/add-item.ts";
import { template } from "../../foundry/base/templates.ts";
import type { SheetClick } from "../../foundry/sheets/actor-sheet.ts";
import { advancedSkill, awardAdvance, choicesOf, spendAdvance } from "./advances.ts";

function ofCharacter(action: (character: Character, click: SheetClick) => unknown) {
  return (actor: Fighter, click: SheetClick): unknown => isCharacter(actor) && action(actor, click);
}

export const SPEND_ADVANCE: SheetPart = {
  slot: "main",
  template: template("tools/advancement/advance"),
  prepare: (actor, editable) =>
    editable && isCharacter(actor) && actor.system.advances > 0
      ? {
          system: actor.system,
          choices: choicesOf(actor),
          unfinished: advancedSkill(actor),
          isGM: game.user.isGM,
          namesList: namesListId(actor, "skill"),
        }
      : null,
  actions: {
    spendAdvance: ofCharacter(async (character, { data: { taken, skill = "" }, button }) => {
      const name = button.closest(".fe-add")?.querySelector("input")?.value.trim() ?? "";
      await spendAdvance({ actor: character.uuid, taken: Number(taken), skill, name });
      if (name)
        showGuess(
          character,
          new Kit(character).skills.find((learnt) => learnt.name === name),
        );
    }),
    takeBackAdvance: ofCharacter(({ system }) => system.save({ advances: system.stored.advances - 1 })),
  },
};

export const AWARD_ADVANCE: SheetPart = {
  slot: "tools",
  template: template("tools/advancement/award"),
  prepare: (actor, editable) => (editable && game.user.isGM && isCharacter(actor) ? {} : null),
  actions: { awardAdvance: ofCharacter((character) => awardAdvance([character])) },
};
