import { owns } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { appearanceOf, type Viewer } from "../../foundry/base/sight.ts";
import { isSecret } from "../../foundry/base/visibility.ts";
import { appearanceFields, storedAppearance } from "../../foundry/cards/appearances.ts";
import { CardModel } from "../../foundry/cards/card-model.ts";
import { count, group, text, type Values, whole } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import type { Log } from "../../foundry/log/rules/replay.ts";
import { findFudge, type FudgeActor } from "../data/actor.ts";
import { type FudgeSkill, ladderName } from "../data/skill.ts";
import { FAIR, LEGENDARY, TERRIBLE } from "../rules/ladder.ts";
import type { FudgeState } from "../rules/points.ts";
import { obstacleToBuying, offerOf } from "../rules/purchase.ts";
import { FUDGE_DICE, type FudgeScore, scoreFudge } from "../rules/score.ts";

/** Core's Fudge dice plus a level. Stored messages name this class, so its name must never change. */
export class FudgeRoll extends Roll {
  static atLevel(level: number): FudgeRoll {
    return new this(`${FUDGE_DICE}df ${level < 0 ? "-" : "+"} ${Math.abs(level)}`);
  }

  /** Dice So Nice shows all of a message's dice in its author's colours, unless they bring their own. */
  showAs(user: User.Implementation): void {
    const appearance: unknown = foundry.utils.getProperty(user, "flags.dice-so-nice.appearance.global");
    for (const { options } of this.dice) Object.assign(options, { appearance });
  }

  /** -1, 0 or 1 for each die. */
  get faces(): number[] {
    return this.dice.flatMap(({ results }) => results.filter(({ active }) => active).map(({ result }) => result));
  }
}

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    fudge: FudgeCard;
  }
}

export type Role = "acting" | "opposing";

const sideFields = () => ({
  /** A UUID. It is blank when the opposition is a level from the ladder. */
  actor: text(),
  ...appearanceFields(),
  skill: group({ id: text(), name: text() }),
  level: whole(FAIR, TERRIBLE, LEGENDARY),
  /** The index of its roll in the message's rolls. The opposing side's is 0 until it has rolled. */
  roll: count(),
  /** Where its character's log stood when the roll was settled. */
  position: whole(0),
  /** The name of the skill bought, if any. It is a copy for display: the character's log decides. */
  bought: text(),
});

export type FudgeSide = Values<ReturnType<typeof sideFields>>;

/** A side that has rolled, with its result and what its character's log says of it. */
export type ScoredSide = FudgeCard["standings"][number];

/** A side with no dice yet. */
export function sideOf(actor?: FudgeActor | null, skill?: FudgeSkill): FudgeSide {
  return {
    actor: actor?.uuid ?? "",
    ...(actor ? appearanceOf(actor) : { name: "", img: "", token: "", unseen: false }),
    skill: { id: skill?.id ?? "", name: skill?.name ?? "" },
    level: skill?.system.level ?? FAIR,
    roll: 0,
    position: 0,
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
});

/** The card of a roll and its opposition. */
export class FudgeCard extends withFields(CardModel, fudgeCardFields) {
  override get summary(): string {
    const lines = this.#throws.map(({ role, skill, total, bought }) => {
      const { name, unseen } = storedAppearance(this[role].actor, this[role], null);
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

  /** Blank if the viewer may not know of the roller, since the attempt could identify them. */
  promptSeenBy(viewer: Viewer): string {
    return storedAppearance(this.acting.actor, this.acting, viewer).unseen ? "" : this.prompt;
  }

  /** Opposing counts too, since it can earn points and a skill. */
  override isRollOf({ uuid }: Actor.Implementation): boolean {
    return this.acting.actor === uuid || (this.opposing.actor === uuid && this.isSettled);
  }

  /** Each side's name, as this user sees it. */
  get names(): Record<Role, string> {
    const { acting, opposing } = this;
    return {
      acting: storedAppearance(acting.actor, acting).name,
      opposing: storedAppearance(opposing.actor, opposing).name,
    };
  }

  /** Whether both sides have rolled. */
  get isSettled(): boolean {
    return this.#throws.length > 1;
  }

  /** The acting side, then the opposing side if it has rolled. Nobody succeeds or earns points until both have. */
  get standings() {
    const { waitsForReveal } = this;
    return this.#throws.map((side, index, sides) => {
      const other = sides[1 - index];
      const score: Partial<FudgeScore> = other
        ? scoreFudge({ ...side, opposingTotal: other.total, opposing: index > 0 })
        : {};
      const character = findFudge(side.actor);
      const logged = this.#readLog(side, character?.system.replay);
      const offer = offerOf(side);
      const obstacle = obstacleToBuying({
        isSettled: other !== undefined,
        waitsForReveal,
        hasBought: logged.hasBought,
        isLastRoll: logged.isLastRoll,
        hasSkill: character?.items.has(side.skill.id) ?? false,
        price: offer?.price ?? null,
        points: character?.system.points ?? 0,
      });
      return { ...score, ...side, ...logged, character, offer, obstacle };
    });
  }

  /** What a character's log says of their side: its points and its purchase, whether or not those still count. */
  #readLog({ role, position, bought: copy }: FudgeSide & { role: Role }, log?: Log<FudgeState>) {
    // Reopen leads to new opposing dice, and so to new causes.
    const cause = `${this.id} ${role} ${this.opposing.roll} ${position}`;
    const purchaseCause = `${cause} skill`;
    const [award, purchase] = [log?.lastAnswer(cause), log?.lastAnswer<"purchase">(purchaseCause)];
    const isClosed = log?.isClosed(cause, position) ?? false;
    const isOwed = log !== undefined && this.opposing.roll > 0 && !award && !isClosed;
    const isLastRoll = log?.state.lastRoll === this.id;
    const hasBought = purchase?.status === "applied" || log?.state.boughtOn === purchaseCause;
    // The card's copy of the name is used only when the log no longer says what was bought.
    const bought = !hasBought && (purchase || isLastRoll) ? "" : (purchase?.entry.name ?? copy);
    return { cause, purchaseCause, award, purchase, isClosed, isOwed, isLastRoll, hasBought, bought };
  }

  /** Whether the one who acted succeeds. Undefined until the roll is settled. */
  get success(): boolean | undefined {
    return this.standings[0]?.success;
  }

  /** Points wait for Reveal on a blind or self roll, and whenever a character's owner may not read the card. */
  get waitsForReveal(): boolean {
    const characters = [this.acting, this.opposing].flatMap(({ actor }) => findFudge(actor) ?? []);
    const isKeptFrom = (user: User.Implementation): boolean =>
      !this.canRead(user) && characters.some((character) => owns(user, character));
    return isSecret(this.parent) || game.users.some(isKeptFrom);
  }

  /** Whether it is settled, and both sides have had their points. */
  get awarded(): boolean {
    return this.isSettled && !this.standings.some(({ isOwed }) => isOwed);
  }

  /** Whether its points should be given now. */
  override get mayAutoApply(): boolean {
    return this.isSettled && !this.awarded && !this.waitsForReveal;
  }

  /** The sides that have rolled. The skill's name is left out for a character whom this user may not know of. */
  get #throws() {
    const roles: Role[] = this.opposing.roll > 0 ? ["acting", "opposing"] : ["acting"];
    return roles.flatMap((role) => {
      const side = this[role];
      const roll = this.parent.rolls[side.roll];
      if (!(roll instanceof FudgeRoll)) return [];
      const { name, unseen } = storedAppearance(side.actor, side);
      const skill = { id: side.skill.id, name: unseen ? "" : side.skill.name };
      return { ...side, name, unseen, skill, role, dice: roll.faces, total: roll.total ?? 0 };
    });
  }
}
