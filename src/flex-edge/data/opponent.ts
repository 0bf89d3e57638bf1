import { updateUnsavedDelta } from "../../foundry/base/generation.ts";
import { isAlly } from "../../foundry/base/party.ts";
import { art } from "../../foundry/base/system.ts";
import type { TokenDefaults } from "../../foundry/data/actor-model.ts";
import { count, text, whole } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { healthAt } from "../rules/health.ts";
import { MAX_ATTACKS, MAX_HEALTH } from "../rules/limits.ts";
import {
  type Difficulty,
  DIFFICULTY_HEALTH,
  difficultyOf,
  MAX_LEVEL,
  OPPONENT_LEVELS,
  scalingBonus,
  SCALINGS,
} from "../rules/opponent.ts";
import { FighterData, healthSchema } from "./fighter.ts";
import { partySize } from "./party.ts";

export type Opponent = Actor.Implementation & { system: OpponentData };

const opponentFields = () => ({
  ...healthSchema(DIFFICULTY_HEALTH.moderate.health),
  level: whole(OPPONENT_LEVELS.indexOf("beginner"), 0, MAX_LEVEL),
  /** How often it attacks in a turn. */
  attacks: whole(1, 1, MAX_ATTACKS),
  /** Extra health per player character, given when its token is placed. */
  scaling: count(SCALINGS.at(-1)),
  /** How to play it. Unlike the description, it is not shown at Limited. */
  tactics: text(),
});

/** Someone whom the GM plays. It rolls its level where it has no skill. */
export class OpponentData extends withFields(FighterData, opponentFields) {
  static override ART = art("opponent/imp-laugh");

  override get onPartySide(): boolean {
    return isAlly(this.parent);
  }

  override get levelDice(): number {
    return this.level;
  }

  /** Its stored maximum health, without what scaling added. */
  get baseHealth(): number {
    return Math.max(this.stored.health.max - this.stored.health.bonus, 1);
  }

  /** Easy to Very Hard, read from its health before scaling. */
  get difficulty(): Difficulty {
    return difficultyOf(this.baseHealth);
  }

  protected override get tokenDefaults(): TokenDefaults {
    return {
      actorLink: false,
      appendNumber: true,
      disposition: CONST.TOKEN_DISPOSITIONS.HOSTILE,
      displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
      displayName: CONST.TOKEN_DISPLAY_MODES.OWNER_HOVER,
    };
  }

  /** Its stored maximum at a scaling, for the party as it is now. */
  scaledMax(scaling = this.stored.scaling): { max: number; bonus: number } {
    const bonus = Math.min(scalingBonus(scaling, partySize()), MAX_HEALTH - this.baseHealth);
    return { max: this.baseHealth + bonus, bonus };
  }

  /** Sets its scaling, and its maximum health for the party as it is now. */
  async rescale(scaling = this.stored.scaling): Promise<void> {
    await this.save({ scaling, health: this.scaledMax(scaling) });
  }

  /** Sets the maximum health of a difficulty, and keeps what scaling added. */
  async setDifficulty(difficulty: Difficulty): Promise<void> {
    await this.save({ health: { max: DIFFICULTY_HEALTH[difficulty].health + this.stored.health.bonus } });
  }

  override async placeToken(token: TokenDocument.Implementation, data: object): Promise<void> {
    // A token that brings health of its own is a copy, and has had its scaling.
    const isCopy = Object.keys(foundry.utils.flattenObject(data)).some((path) =>
      path.startsWith("delta.system.health."),
    );
    if (!this.scaling || isCopy) return;
    if (!token.actorLink) {
      const scaled = this.scaledMax();
      const { value } = healthAt(this.state.wounds, scaled.max);
      updateUnsavedDelta(token, { system: { health: { ...scaled, value } } });
    } else if (!this.health.bonus && this.parent.isOwner) await this.rescale();
  }
}

export function isOpponent(actor: Actor.Implementation | null | undefined): actor is Opponent {
  return actor?.system instanceof OpponentData;
}
