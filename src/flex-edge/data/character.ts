import { art } from "../../foundry/base/system.ts";
import type { TokenDefaults } from "../../foundry/data/actor-model.ts";
import { count, html, type Patch, text } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import type { Edited } from "../../foundry/log/log.ts";
import type { NewEntry } from "../../foundry/log/rules/replay.ts";
import type { FighterState } from "../rules/fighter.ts";
import { FighterData } from "./fighter.ts";
import { houseRules } from "./settings.ts";

export type Character = Actor.Implementation & { system: CharacterData };

const characterFields = () => ({
  role: text(),
  species: text(),
  /** Sheets show this to owners and the GM alone. */
  notes: html(),
  /** Awarded, and not yet spent. */
  advances: count(),
  /** How many it has spent. */
  advancesTaken: count(),
});

/** A player's character in Flex Edge. */
export class CharacterData extends withFields(FighterData, characterFields) {
  static override ART = art("character/cowled");

  override prepareBaseData(): void {
    super.prepareBaseData();
    const { advances, advancesTaken } = this.state;
    Object.assign(this, { advances, advancesTaken });
  }

  override startingState(copied?: FighterState): FighterState {
    const { advances, advancesTaken } = this.stored;
    return { ...super.startingState(copied), advances, advancesTaken };
  }

  override storedValues(state: FighterState, edited: Edited): Edited {
    return { ...super.storedValues(state, edited), advances: state.advances, advancesTaken: state.advancesTaken };
  }

  override entriesFor(edited: Patch<CharacterData["stored"]>): NewEntry[] | null {
    const others = super.entriesFor(edited);
    if (edited.advances === undefined && edited.advancesTaken === undefined) return others;
    const change = (name: "advances" | "advancesTaken"): number =>
      Math.max(Math.round(edited[name] ?? this.state[name]), 0) - this.state[name];
    const [by, taken] = [change("advances"), change("advancesTaken")];
    return [...(others ?? []), ...(by || taken ? [{ kind: "advances", by, taken } as const] : [])];
  }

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
