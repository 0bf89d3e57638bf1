import { updateUnsavedDelta } from "../../foundry/base/generation.ts";
import { art } from "../../foundry/base/system.ts";
import { count, type Schema, text, whole } from "../../foundry/data/fields.ts";
import { type Health, withMax } from "../rules/health.ts";
import { MAX_HEALTH } from "../rules/limits.ts";
import {
  type Difficulty,
  DIFFICULTY_HEALTH,
  difficultyOf,
  LEVELS,
  MAX_LEVEL,
  scalingBonus,
  SCALINGS,
} from "../rules/opponent.ts";
import { FighterData } from "./fighter.ts";
import { partySize } from "./party.ts";

export type Opponent = Actor.Implementation & { system: OpponentData };

export class OpponentData extends FighterData {
  static override ART = art("opponent/imp-laugh");

  declare level: number;
  /** Extra health per player character, given when its token is placed. */
  declare scaling: number;
  /** How to play it. Unlike the description, it is not shown at Limited. */
  declare tactics: string;

  static override defineSchema(): Schema {
    return {
      ...this.fighterSchema(DIFFICULTY_HEALTH.moderate.health),
      level: whole(LEVELS.indexOf("beginner"), 0, MAX_LEVEL),
      scaling: count(SCALINGS.at(-1)),
      tactics: text(),
    };
  }

  override get onPartySide(): boolean {
    return false;
  }

  override get levelDice(): number {
    return this.level;
  }

  get baseHealth(): number {
    return Math.max(this.health.max - this.health.bonus, 1);
  }

  get difficulty(): Difficulty {
    return difficultyOf(this.baseHealth);
  }

  protected override get tokenDefaults(): object {
    return {
      actorLink: false,
      disposition: CONST.TOKEN_DISPOSITIONS.HOSTILE,
      displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
      displayName: CONST.TOKEN_DISPLAY_MODES.OWNER_HOVER,
    };
  }

  /** Its health at a scaling, for the party as it is now. Damage already taken stays. */
  scaledHealth(scaling = this.scaling, base = this.baseHealth): Health & { bonus: number } {
    const bonus = Math.min(scalingBonus(scaling, partySize()), MAX_HEALTH - base);
    return { ...withMax(this.defender.health, base + bonus), bonus };
  }

  async rescale(scaling = this.scaling): Promise<void> {
    await this.save({ scaling, health: this.scaledHealth(scaling) });
  }

  async setDifficulty(difficulty: Difficulty): Promise<void> {
    await this.save({
      health: withMax(this.defender.health, DIFFICULTY_HEALTH[difficulty].health + this.health.bonus),
    });
  }

  override async placeToken(token: TokenDocument.Implementation, data: object): Promise<void> {
    // A token that brings health of its own is a copy, and has had its scaling.
    const isCopy = Object.keys(foundry.utils.flattenObject(data)).some((path) =>
      path.startsWith("delta.system.health."),
    );
    if (!this.scaling || isCopy) return;
    if (!token.actorLink) updateUnsavedDelta(token, { system: { health: this.scaledHealth() } });
    else if (!this.health.bonus && this.parent.isOwner) await this.rescale();
  }
}

export function isOpponent(actor: Actor.Implementation | null | undefined): actor is Opponent {
  return actor?.system instanceof OpponentData;
}
