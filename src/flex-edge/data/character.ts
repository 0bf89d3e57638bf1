import { art } from "../../foundry/base/system.ts";
import { count, type Schema, text } from "../../foundry/data/fields.ts";
import { CHARACTER_HEALTH } from "../rules/limits.ts";
import { FighterData } from "./fighter.ts";

export type Character = Actor.Implementation & { system: CharacterData };

export class CharacterData extends FighterData {
  static override ART = art("character/cowled");

  declare role: string;
  declare species: string;
  /** Awarded, and not yet spent. */
  declare advances: number;
  /** How many it has spent. */
  declare advancesTaken: number;

  static override defineSchema(): Schema {
    return {
      ...this.fighterSchema(CHARACTER_HEALTH),
      role: text(),
      species: text(),
      advances: count(),
      advancesTaken: count(),
    };
  }

  override get onPartySide(): boolean {
    return true;
  }

  protected override get tokenDefaults(): object {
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
