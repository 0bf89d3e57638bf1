// Who opposes a roll, their answer, and the GM's second thoughts.
import { type ItemOrName, requireOwner } from "../../foundry/base/actors.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { findCard, requireCard, requireGM } from "../../foundry/cards/card-model.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { rollWithoutPrompt } from "../../foundry/cards/dice.ts";
import { recallLook } from "../../foundry/cards/looks.ts";
import { findFudge, type FudgeActor, requireFudge } from "../data/actor.ts";
import { flatten } from "../rules/tree.ts";
import { FudgeCard, type FudgeSide, sideOf } from "./fudge-card.ts";
import { FudgeRoll } from "./fudge-roll.ts";
import { balance } from "./ledger.ts";
import { requireOpponent, requireRung } from "./roll-fudge.ts";

type Message = ChatMessage.Implementation;

export interface Opposition {
  /** A level from the ladder to roll against. Only a GM may give one. */
  level?: number;
  /** By default the character that the card names. */
  actor?: Actor.Implementation;
  skill?: ItemOrName;
}

function opponentOf(card: FudgeCard, uuid: string): FudgeActor {
  return requireOpponent(card.acting.actor, findFudge(uuid) ?? refuse("FLEXEDGE.Refusal.stale"));
}

/** Rolls for the opposing side. A retry that finds the dice rolled only gives their points. */
async function settle(card: FudgeCard, side: FudgeSide, sender: User.Implementation, resumed: boolean): Promise<void> {
  if (card.isSettled && resumed) return;
  if (card.isSettled) refuse("FLEXEDGE.Fudge.Refusal.settled");

  const roll = FudgeRoll.atLevel(side.level);
  roll.showAs(sender);
  await rollWithoutPrompt(roll);
  await findFudge(side.actor)?.system.save({ lastRoll: card.id });
  const setBy = side.actor ? "" : sender.name;
  await card.save({ opposing: { ...side, roll: card.parent.rolls.length }, setBy }, { rolls: [roll] });
  await balance(card);
}

export const setLevel = cardRequest(
  "fudge.level",
  FudgeCard,
  { level: "number" },
  async (card, { level }, sender, resumed) => {
    requireGM(sender);
    await settle(card, { ...sideOf(), level: requireRung(level) }, sender, resumed);
  },
);

/** The character that a hidden card names may answer it unseen. */
export const answer = cardRequest(
  "fudge.answer",
  FudgeCard,
  { actor: "string", skill: "string" },
  async (card, { actor, skill }, sender, resumed) => {
    const { opposing } = card;
    const isNamed = actor === opposing.actor;
    if (!isNamed) requireCard(card.id, FudgeCard, sender);
    const opponent = opponentOf(card, actor);
    requireOwner(opponent, sender);
    if (opposing.actor && !isNamed && !sender.isGM)
      refuse("FLEXEDGE.Fudge.Refusal.notAsked", { name: recallLook(opposing.actor, opposing, sender).name });
    await settle(card, sideOf(opponent, opponent.system.requireSkill(skill)), sender, resumed);
  },
  { unseen: true },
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
);

export const reopen = cardRequest("fudge.reopen", FudgeCard, {}, async (card, _request, sender, resumed) => {
  requireGM(sender);
  if (resumed && !card.isSettled) return;
  if (!card.isSettled) refuse("FLEXEDGE.Refusal.stale");
  for (const { character, name, balance: given, purchaseId } of card.standings) {
    if (!character) continue;
    const bought = flatten(character.system.tree).find(({ skill }) => skill.parent.id === purchaseId);
    if (bought?.children.length)
      refuse("FLEXEDGE.Fudge.Refusal.builtOn", { actor: name, name: bought.skill.parent.name });
    if (character.system.points < given) refuse("FLEXEDGE.Fudge.Refusal.spent", { actor: name });
  }
  await card.save({ reopening: true });
  await balance(card);
});
