import { type Character, isCharacter } from "../../flex-edge/data/character.ts";
import type { Fighter } from "../../flex-edge/data/fighter.ts";
import { isSkill } from "../../flex-edge/data/skill.ts";
import type { SheetPart } from "../../flex-edge/extension-points/config.ts";
import { namesListId, showGuess } from "../../flex-edge/sheets/add-item.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { template } from "../../foundry/base/templates.ts";
import type { SheetClick } from "../../foundry/sheets/actor-sheet.ts";
import { advance, awardAdvance, choicesOf } from "./advances.ts";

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
          isGM: game.user.isGM,
          namesList: namesListId(actor, "skill"),
        }
      : null,
  actions: {
    raiseSkill: ofCharacter((character, { data }) => {
      const skill = character.items.get(data.skill ?? "");
      return advance(character, isSkill(skill) ? skill : refuse("FLEXEDGE.Refusal.stale"), Number(data.taken));
    }),
    learnSkill: ofCharacter(async (character, { data, button }) => {
      const name = button.closest(".fe-add")?.querySelector("input")?.value.trim() ?? "";
      showGuess(character, await advance(character, name, Number(data.taken)));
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
