// Answering a call. The answer is its roller's own test, so their chat mode, dice and corrections all apply.
import { requireOwner } from "../../foundry/actors.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { t } from "../../foundry/i18n.ts";
import { refuse } from "../../foundry/refusal.ts";
import type { Purpose } from "../config.ts";
import { type Fighter, findFighter } from "../data/fighter.ts";
import { rollTest } from "../dice/roll-test.ts";
import { CallCard } from "./call-card.ts";

/** How long one user's turn to answer keeps others out. */
const TURN = 10_000;

/** On the active GM's client: who is answering, by the answer's id. */
const turns = new Map<string, User.Implementation>();
/** The answers that this client is rolling. */
const underWay = new Set<string>();

/** Nothing follows from a called test but a line on the call, so it can always be corrected. */
export const CALLED: Purpose = {
  label: ({ purpose }) => purpose.name || t("FLEXEDGE.Call.answer"),
  async apply() {},
  isApplied: () => false,
};

function requireUnanswered(card: CallCard, uuid: string, user: User.Implementation): Fighter {
  const { name } = card.called.find(({ actor }) => actor === uuid) ?? refuse("FLEXEDGE.Refusal.malformed");
  const actor = findFighter(uuid) ?? refuse("FLEXEDGE.Refusal.gone", { name });
  requireOwner(actor, user);
  const isTaken = (turns.get(card.answerId(uuid)) ?? user) !== user;
  return isTaken || card.answerOf(uuid) ? refuse("FLEXEDGE.Call.answered", { name }) : actor;
}

/** A player and the GM may click at the same moment, and Foundry may let the second card overwrite the first. */
const askForTurn = cardRequest("call.answer", CallCard, { actor: "string" }, async (card, { actor }, sender) => {
  requireUnanswered(card, actor, sender);
  const id = card.answerId(actor);
  turns.set(id, sender);
  setTimeout(() => turns.delete(id), TURN);
});

/** `skill` is an item's id, or blank for no skill. */
export async function answerCall(card: CallCard, { actor: uuid = "", skill }: DOMStringMap): Promise<void> {
  const actor = requireUnanswered(card, uuid, game.user);
  const id = card.answerId(uuid);
  if (underWay.has(id)) return;
  underWay.add(id);
  try {
    if (game.users.activeGM) await askForTurn(card, { actor: uuid });
    const purpose = { kind: "call", uuid: card.parent.uuid, name: card.prompt };
    await rollTest(actor, { skill: skill || null, situation: card.situation, attack: false }, { id, purpose });
  } finally {
    underWay.delete(id);
  }
}
