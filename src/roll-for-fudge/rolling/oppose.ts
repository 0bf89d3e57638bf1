// Who opposes a roll, and their answer.
import { actorsInSight, type ItemOrName, requireOwner } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { findCard, requireCard, requireGM } from "../../foundry/cards/card-model.ts";
import { cardRequest, isOwnCard } from "../../foundry/cards/card-requests.ts";
import { rollWithoutPrompt } from "../../foundry/cards/dice.ts";
import { storedAppearance } from "../../foundry/cards/appearances.ts";
import { actorRows } from "../../foundry/interface/actor-rows.ts";
import { record } from "../../foundry/log/log.ts";
import { choose } from "../../foundry/sheets/tool-window.ts";
import { findFudge, type FudgeActor, isFudge, requireFudge } from "../data/actor.ts";
import { award } from "./award.ts";
import { FudgeCard, FudgeRoll, type FudgeSide, sideOf } from "./fudge-card.ts";
import { requireOpponent, requireRung } from "./roll-fudge.ts";

type Message = ChatMessage.Implementation;

interface Opposition {
  /** A level from the ladder to roll against. Only a GM may give one. */
  level?: number;
  /** By default the character that the card names. */
  actor?: Actor.Implementation;
  skill?: ItemOrName;
}

function opponentOf(card: FudgeCard, uuid: string): FudgeActor {
  return requireOpponent(card.acting.actor, findFudge(uuid) ?? refuse("FLEXEDGE.Refusal.stale"));
}

/** Rolls for the opposing side, and gives both sides their points. */
async function settle(card: FudgeCard, side: FudgeSide, sender: User.Implementation): Promise<void> {
  if (card.isSettled) refuse("FLEXEDGE.Fudge.Refusal.settled");

  const roll = FudgeRoll.atLevel(side.level);
  roll.showAs(sender);
  await rollWithoutPrompt(roll);
  const opponent = findFudge(side.actor);
  if (opponent) await record(opponent, [{ kind: "rolled", message: card.id }]);
  const acting = { position: findFudge(card.acting.actor)?.system.replay.position ?? 0 };
  const opposing = { ...side, roll: card.parent.rolls.length, position: opponent?.system.replay.position ?? 0 };
  const setBy = side.actor ? "" : sender.name;
  await card.save({ acting, opposing, setBy }, { rolls: [roll] });
  await award(card.current);
}

export const setLevel = cardRequest("fudge.level", FudgeCard, { level: "number" }, async (card, { level }, sender) => {
  requireGM(sender);
  await settle(card, { ...sideOf(), level: requireRung(level) }, sender);
});

/** The opponent that a hidden card names may answer it without being able to read it. */
export const answer = cardRequest(
  "fudge.answer",
  FudgeCard,
  { actor: "string", skill: "string" },
  async (card, { actor, skill }, sender) => {
    const { opposing } = card;
    const isNamed = actor === opposing.actor;
    if (!isNamed) requireCard(card.id, FudgeCard, sender);
    const opponent = opponentOf(card, actor);
    requireOwner(opponent, sender);
    if (opposing.actor && !isNamed && !sender.isGM)
      refuse("FLEXEDGE.Fudge.Refusal.notAsked", { name: storedAppearance(opposing.actor, opposing, sender).name });
    await settle(card, sideOf(opponent, opponent.system.requireSkill(skill)), sender);
  },
  { unseen: true, canDoAlone: (card, { actor }) => isOwnCard(card) && findFudge(actor)?.isOwner === true },
);

export async function opposeFudge(message: Message, opposition: Opposition): Promise<void> {
  // Not `requireCard`: the opponent that a hidden card names may answer it.
  const card = findCard(message, FudgeCard) ?? refuse("FLEXEDGE.Refusal.noCard");
  const { level, actor = findFudge(card.opposing.actor), skill } = opposition;
  if (level !== undefined) return setLevel(card, { level: requireRung(level) });
  // A roll that the GM has settled by a level no longer names anyone.
  if (!actor && card.isSettled) refuse("FLEXEDGE.Fudge.Refusal.settled");
  const opponent = requireFudge(actor ?? refuse("FLEXEDGE.Fudge.Refusal.noOpposition"));
  await answer(card, { actor: opponent.uuid, skill: opponent.system.requireSkill(skill).id ?? "" });
}

export const nameOpponent = cardRequest(
  "fudge.name",
  FudgeCard,
  { actor: "string" },
  async (card, { actor }, sender) => {
    if (!card.isRollerOrGM(sender)) refuse("FLEXEDGE.Refusal.rollerOnly");
    if (card.isSettled) refuse("FLEXEDGE.Fudge.Refusal.settled");
    await card.save({ opposing: sideOf(opponentOf(card, actor)) });
  },
  { canDoAlone: isOwnCard },
);

/** Offers every other character that this user knows of, with or without a token. */
export function chooseOpponent(acting: string): Promise<FudgeActor | null> {
  const known = new Set([...actorsInSight(), ...game.actors.filter(({ visible }) => visible)]);
  const options = actorRows([...known].filter(isFudge).filter(({ uuid }) => uuid !== acting));
  if (options.length === 0) refuse("FLEXEDGE.Fudge.Refusal.nobody");
  return choose(t("FLEXEDGE.Fudge.Card.whoOpposes"), options);
}
