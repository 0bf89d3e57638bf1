import { percent, t } from "../../foundry/base/i18n.ts";
import { refuse, requireLength } from "../../foundry/base/refusal.ts";
import { template } from "../../foundry/base/templates.ts";
import type { CardHandler } from "../../foundry/cards/card-model.ts";
import { cardRequest, isOwnCard } from "../../foundry/cards/card-requests.ts";
import { isUnfolded, toggleFold } from "../../foundry/cards/card-view.ts";
import type { Question, Waiting } from "../../foundry/cards/questions.ts";
import { findFudge } from "../data/actor.ts";
import { LADDER_LEVELS } from "../rules/ladder.ts";
import { chanceToBeat } from "../rules/score.ts";
import { isWorthSaying } from "../rules/purchase.ts";
import { award, reopen } from "./award.ts";
import { buySkill, obstacleTo } from "./buy.ts";
import { FudgeCard, ladderName } from "./fudge-card.ts";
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

/** The skills with which this user may answer. Their chances would give a hidden total away. */
function answersTo(card: FudgeCard, total?: number): object[] | undefined {
  const opponent = findFudge(card.opposing.actor);
  if (card.isSettled || !opponent?.isOwner) return undefined;
  return opponent.system.skills.map((skill) => ({
    skill: { id: skill.id, name: skill.name, system: { level: skill.system.level } },
    chance: total !== undefined && percent(1 - chanceToBeat(total, skill.system.level)),
  }));
}

/** An opponent is asked even about a roll that they may not read, whose line then shows them no chances. */
function askForOpposition(card: FudgeCard): Question {
  const actor = findFudge(card.opposing.actor);
  if (!actor) return { actor, asksUser: game.user.isGM };
  const line = () => {
    const total = card.canRead(game.user) ? card.standings[0]?.total : undefined;
    const choices = actor.system.skills.map(({ id, name, system: { level } }) => ({
      label: name,
      note: [ladderName(level), total === undefined ? [] : percent(1 - chanceToBeat(total, level))].flat().join(" · "),
      action: "answer",
      data: { skill: id ?? "" },
    }));
    return { text: t("FLEXEDGE.Waiting.oppose", { name: card.names.acting }), choices };
  };
  return { actor, asksUser: actor.isOwner, line };
}

/** A roll waits for its opposition, then for its points, and then for as long as it offers a skill. */
function waiting(card: FudgeCard): Waiting {
  const asked = !card.isSettled && askForOpposition(card);
  if (asked) return { questions: [asked], dependsOn: asked.actor ? [asked.actor] : [] };
  const questions = card.standings.flatMap((side) => {
    const { character: actor, isOwed, cause } = side;
    if (isOwed) return { actor, asksUser: false, cause };
    return actor && (obstacleTo(card, side) ?? "points") === "points" ? { actor, asksUser: false } : [];
  });
  return { questions, dependsOn: questions.map(({ actor }) => actor) };
}

export const FUDGE_HANDLER: CardHandler<FudgeCard> = {
  view(card) {
    const sides = card.standings.map((side) => {
      const obstacle = obstacleTo(card, side);
      const words = { actor: side.name, name: side.skill.name };
      const reason = isWorthSaying(obstacle, side.dice) && t(`FLEXEDGE.Fudge.Obstacle.${obstacle}`, words);
      const { character, award: given, purchase: _purchase, ...facts } = side;
      // Plain data, with the points only while they matter, so that a finished card is not drawn again.
      const missing = obstacle === "points" && (side.offer?.price ?? 0) - (character?.system.points ?? 0);
      return {
        ...facts,
        bought: side.unseen ? "" : side.bought,
        isOwner: character?.isOwner,
        isUndone: given?.status === "undone",
        obstacle,
        reason,
        missing,
      };
    });
    const total = sides[0]?.total ?? 0;
    const { isSettled, names, opposing, setBy, success, waitsForReveal } = card;
    const context = {
      card: { isSettled, names, opposing, setBy, success, waitsForReveal },
      mayAward: !waitsForReveal && sides.some(({ isOwed, isOwner }) => isOwed && isOwner),
      sides,
      total,
      answers: answersTo(card, total),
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
