import { percent, t } from "../../foundry/base/i18n.ts";
import { refuse, requireLength } from "../../foundry/base/refusal.ts";
import { template } from "../../foundry/base/templates.ts";
import type { CardHandler } from "../../foundry/cards/card-model.ts";
import { cardRequest, isOwnCard } from "../../foundry/cards/card-requests.ts";
import { isUnfolded, toggleFold } from "../../foundry/cards/card-view.ts";
import type { Question, Waiting } from "../../foundry/cards/questions.ts";
import { findFudge } from "../data/actor.ts";
import { ladderName } from "../data/skill.ts";
import { LADDER_LEVELS } from "../rules/ladder.ts";
import { isWorthSaying } from "../rules/purchase.ts";
import { chanceToBeat } from "../rules/score.ts";
import { award, reopen } from "./award.ts";
import { buySkill } from "./buy.ts";
import { FudgeCard } from "./fudge-card.ts";
import { answer, chooseOpponent, nameOpponent, setLevel } from "./oppose.ts";

const sayAttempt = cardRequest(
  "fudge.say",
  FudgeCard,
  { prompt: "string" },
  async (card, { prompt }, sender) => {
    if (!card.isRollerOrGM(sender)) refuse("FLEXEDGE.Refusal.rollerOnly");
    await card.save({ prompt: requireLength("label", prompt) });
  },
  { canDoAlone: isOwnCard },
);

/** The skills with which this user may oppose. Their chances are left out if they would give a hidden total away. */
function answersTo(card: FudgeCard) {
  const opponent = findFudge(card.opposing.actor);
  if (card.isSettled || !opponent?.isOwner) return undefined;
  const [acting] = card.parent.isContentVisible && card.canRead(game.user) ? card.standings : [];
  return opponent.system.skills.map(({ id, name, system: { level } }) => ({
    id: id ?? "",
    name,
    level: ladderName(level),
    chance: acting && percent(1 - chanceToBeat(acting.total, level)),
  }));
}

/** The opponent is asked even if they may not read the roll. With no opponent, the GM is asked for a level. */
function askForOpposition(card: FudgeCard): Question {
  const actor = findFudge(card.opposing.actor);
  if (!actor) return { actor, asksUser: game.user.isGM };
  const line = () => ({
    text: t("FLEXEDGE.Waiting.oppose", { name: card.names.acting }),
    choices: (answersTo(card) ?? []).map(({ id, name, level, chance }) => ({
      label: name,
      note: chance ? `${level} · ${chance}` : level,
      action: "answer",
      data: { skill: id },
    })),
  });
  return { actor, asksUser: actor.isOwner, line };
}

/** A roll waits for its opposition, then for its points, and then for as long as it offers a skill. */
function waiting(card: FudgeCard): Waiting {
  const asked = !card.isSettled && askForOpposition(card);
  if (asked) return { questions: [asked], dependsOn: asked.actor ? [asked.actor] : [] };
  const questions = card.standings.flatMap(({ character: actor, isOwed, cause, obstacle = "points" }) => {
    if (isOwed) return { actor, asksUser: false, cause };
    return actor && obstacle === "points" ? { actor, asksUser: false } : [];
  });
  return { questions, dependsOn: questions.map(({ actor }) => actor) };
}

export const FUDGE_HANDLER: CardHandler<FudgeCard> = {
  view(card) {
    // The context is plain data that leaves out the character's points, so a finished card is not drawn again.
    const sides = card.standings.map(({ character, award, purchase: _purchase, ...side }) => {
      const { obstacle, offer, name, skill } = side;
      return {
        ...side,
        bought: side.unseen ? "" : side.bought,
        isOwner: character?.isOwner,
        isUndone: award?.status === "undone",
        reason:
          isWorthSaying(obstacle, side.dice) &&
          t(`FLEXEDGE.Fudge.Obstacle.${obstacle}`, { actor: name, name: skill.name }),
        missing: obstacle === "points" && (offer?.price ?? 0) - (character?.system.points ?? 0),
      };
    });
    const total = sides[0]?.total ?? 0;
    const { isSettled, names, opposing, setBy, success, waitsForReveal } = card;
    const context = {
      card: { isSettled, names, opposing, setBy, success, waitsForReveal },
      mayAward: !waitsForReveal && sides.some(({ isOwed, isOwner }) => isOwed && isOwner),
      sides,
      total,
      answers: answersTo(card),
      rungs: LADDER_LEVELS.map((level) => ({ level, chance: percent(chanceToBeat(total, level)) })),
      prompt: card.promptSeenBy(game.user),
      maySay: card.isRollerOrGM(game.user) && !card.askedBy,
      saying: isUnfolded(card),
      isGM: game.user.isGM,
      isRollerOrGM: card.isRollerOrGM(game.user),
    };
    const dependsOn = [card.acting, card.opposing].map(({ actor }) => findFudge(actor));
    return { template: template("roll-for-fudge/rolling/card"), context, dependsOn };
  },

  hiddenView(card) {
    const opponent = findFudge(card.opposing.actor);
    if (!opponent?.isOwner) return null;
    const context = { actor: card.names.acting, name: card.names.opposing, answers: answersTo(card) };
    return { template: template("roll-for-fudge/rolling/hidden-card"), context, dependsOn: [opponent] };
  },

  waiting,

  actions: {
    level: (card, { level }) => setLevel(card, { level: Number(level) }),
    answer: (card, { skill = "" }) => answer(card, { actor: card.opposing.actor, skill }),
    reopen: (card) => reopen(card, {}),
    award,

    fold: toggleFold,

    async say(card, _data, button) {
      await sayAttempt(card, { prompt: requireLength("label", button.parentElement?.querySelector("input")?.value) });
      if (isUnfolded(card)) toggleFold(card);
    },

    async name(card) {
      const opponent = await chooseOpponent(card.acting.actor);
      if (opponent) await nameOpponent(card, { actor: opponent.uuid });
    },

    buy(card, { actor = "" }, button) {
      const name = button.parentElement?.querySelector("input")?.value ?? "";
      return buySkill(card.parent, { name, actor: findFudge(actor) ?? refuse("FLEXEDGE.Refusal.stale") });
    },
  },

  autoApply: award,
};
