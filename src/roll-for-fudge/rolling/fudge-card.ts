import { owns } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { lookOf, type Reader } from "../../foundry/base/sight.ts";
import { isSecret } from "../../foundry/base/visibility.ts";
import { CardModel } from "../../foundry/cards/card-model.ts";
import { lookFields, recallLook } from "../../foundry/cards/looks.ts";
import { count, flag, group, text, type Values, whole } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { findFudge, type FudgeActor } from "../data/actor.ts";
import type { FudgeSkill } from "../data/skill.ts";
import { FAIR, LEGENDARY, TERRIBLE } from "../rules/ladder.ts";
import { type Offer, offerOf } from "../rules/price.ts";
import { type FudgeScore, type FudgeThrow, scoreFudge } from "../rules/score.ts";
import { FudgeRoll } from "./fudge-roll.ts";
import { ladderName } from "./words.ts";

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    fudge: FudgeCard;
  }
}

type Role = "acting" | "opposing";

const sideFields = () => ({
  /** A UUID, blank for a level from the ladder. Names are as they were. */
  actor: text(),
  ...lookFields(),
  skill: group({ id: text(), name: text() }),
  level: whole(FAIR, TERRIBLE, LEGENDARY),
  /** The place of its dice in the message's rolls. The opposing side's is 0 until it has rolled. */
  roll: count(),
  /** The points that the card has given this side, less those that it has taken. */
  balance: whole(0),
  /** The name of the skill bought, if any. */
  bought: text(),
});

/** What is stored of one side. */
export type FudgeSide = Values<ReturnType<typeof sideFields>>;

/** What a card has done to one side's character. */
export type Account = Pick<FudgeSide, "balance" | "bought">;

interface Thrown extends FudgeSide, FudgeThrow {
  role: Role;
  total: number;
}

/** A side that has rolled, and all that follows from that. Nobody succeeds or earns before both have. */
export interface ScoredSide extends Thrown, Partial<Omit<FudgeScore, "total">> {
  character: FudgeActor | null;
  offer: Offer | null;
  /** The id that its new skill has, or would have. */
  purchaseId: string;
}

/** A side with no dice yet. */
export function sideOf(actor?: FudgeActor | null, skill?: FudgeSkill): FudgeSide {
  return {
    actor: actor?.uuid ?? "",
    ...(actor ? lookOf(actor) : { name: "", img: "", token: "", unseen: false }),
    skill: { id: skill?.id ?? "", name: skill?.name ?? "" },
    level: skill?.system.level ?? FAIR,
    roll: 0,
    balance: 0,
    bought: "",
  };
}

const fudgeCardFields = () => ({
  acting: group(sideFields()),
  opposing: group(sideFields()),
  /** The name of the user who set the opposing level. Blank for the world's default. */
  setBy: text(),
  /** What is attempted, if someone has said. */
  prompt: text(),
  /** The UUID of the card that asked for this roll, if one did. */
  askedBy: text(),
  /** The points have been given. */
  awarded: flag(),
  /** The GM has reopened it, and not everything has been taken back yet. */
  reopening: flag(),
});

/** The card of a roll and its opposition. */
export class FudgeCard extends withFields(CardModel, fudgeCardFields) {
  override get summary(): string {
    const lines = this.#throws.map(({ role, skill, total, bought }) => {
      const { name, unseen } = recallLook(this[role].actor, this[role], null);
      const words = {
        skill: (!unseen && skill.name) || name || t("FLEXEDGE.Sight.opposition"),
        total: ladderName(total),
      };
      const line = t("FLEXEDGE.Fudge.summary", words);
      const named = role === "opposing" && skill.name && !unseen ? `${name}, ${line}` : line;
      return bought && !unseen ? `${named} (${t("FLEXEDGE.Sight.learnt", { name: bought })})` : named;
    });
    const outcome = this.isSettled ? t(this.success ? "FLEXEDGE.Card.success" : "FLEXEDGE.Card.failure") : [];
    return [this.promptSeenBy(null) || [], lines, outcome].flat().join(" · ");
  }

  /** What an unseen roller attempts would tell who they are. */
  promptSeenBy(reader: Reader): string {
    return recallLook(this.acting.actor, this.acting, reader).unseen ? "" : this.prompt;
  }

  /** Each side's name, as this user sees it. */
  get names(): Record<Role, string> {
    const { acting, opposing } = this;
    return { acting: recallLook(acting.actor, acting).name, opposing: recallLook(opposing.actor, opposing).name };
  }

  /** Whether both sides have rolled. */
  get isSettled(): boolean {
    return this.#throws.length > 1;
  }

  /** The acting side, then the opposing side if it has rolled. One that this user may not know of has no skill's name. */
  get standings(): ScoredSide[] {
    return this.#throws.map((side, place, sides) => {
      const other = sides[1 - place];
      return {
        ...side,
        ...(other && scoreFudge({ ...side, opposingTotal: other.total, opposing: place > 0 })),
        character: findFudge(side.actor),
        offer: offerOf(side),
        purchaseId: idFrom(this.id, side.role, this.opposing.roll),
      };
    });
  }

  /** Whether the one who acted succeeds. Undefined until the roll is settled. */
  get success(): boolean | undefined {
    return this.standings[0]?.success;
  }

  /** Points wait for Reveal on a blind or self roll, and wherever they would tell an owner what they may not read. */
  get waitsForReveal(): boolean {
    const characters = [this.acting, this.opposing].flatMap(({ actor }) => findFudge(actor) ?? []);
    const isKeptFrom = (user: User.Implementation): boolean =>
      !this.canRead(user) && characters.some((character) => owns(user, character));
    return isSecret(this.parent) || game.users.some(isKeptFrom);
  }

  /** Whether its points should be given now. */
  get isDue(): boolean {
    return this.isSettled && !this.awarded && !this.waitsForReveal;
  }

  get #throws(): Thrown[] {
    const roles: Role[] = this.opposing.roll > 0 ? ["acting", "opposing"] : ["acting"];
    return roles.flatMap((role) => {
      const side = this[role];
      const roll = this.parent.rolls[side.roll];
      if (!(roll instanceof FudgeRoll)) return [];
      const { name, unseen } = recallLook(side.actor, side);
      const skill = { id: side.skill.id, name: unseen ? "" : side.skill.name };
      return { ...side, name, unseen, skill, role, dice: roll.faces, total: roll.total ?? 0 };
    });
  }
}
