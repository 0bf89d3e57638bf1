import { art } from "../../foundry/base/system.ts";
import type { TokenDefaults } from "../../foundry/data/actor-model.ts";
import { count, text } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { FighterData } from "./fighter.ts";
import { houseRules } from "./house-rules.ts";

export type Character = Actor.Implementation & { system: CharacterData };

const characterFields = () => ({
  role: text(),
  species: text(),
  /** Awarded, and not yet spent. */
  advances: count(),
  /** How many it has spent. */
  advancesTaken: count(),
});

/** A player's character in Flex Edge. */
export class CharacterData extends withFields(FighterData, characterFields) {
  static override ART = art("character/cowled");

  override get onPartySide(): boolean {
    return true;
  }

  protected override startingData(given: object): object {
    return super.startingData(given, "system.health.max" in given ? this.stored.health.max : houseRules().health);
  }

  protected override get tokenDefaults(): TokenDefaults {
    return {
      actorLink: true,
      disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY,
      displayBars: CONST.TOKEN_DISPLAY_MODES.ALWAYS,
      displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
    };
  }
}

export function isCharacter(actor: Actor.Implementation | null | undefined): actor is Character {
  return actor?.system instanceof CharacterData;
}
