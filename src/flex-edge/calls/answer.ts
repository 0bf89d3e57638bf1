// Answering a call. The answer is its roller's own test, so their chat mode, dice and corrections all apply.
import { requireOwner } from "../../foundry/actors.ts";
import { inTurn } from "../../foundry/cards/turns.ts";
import { t } from "../../foundry/i18n.ts";
import { refuse } from "../../foundry/refusal.ts";
import type { Purpose } from "../config.ts";
import { findFighter } from "../data/fighter.ts";
import { rollTest } from "../dice/roll-test.ts";
import type { CallCard } from "./call-card.ts";

/** Nothing follows from a called test but a line on the call, so it can always be corrected. */
export const CALLED: Purpose = {
  label: ({ purpose }) => purpose.name || t("FLEXEDGE.Call.answer"),
  async apply() {},
  isApplied: () => false,
};

/** `skill` is an item's id, or blank for no skill. */
export async function answerCall(card: CallCard, { actor: uuid = "", skill }: DOMStringMap): Promise<void> {
  const { name } = card.called.find(({ actor }) => actor === uuid) ?? refuse("FLEXEDGE.Refusal.malformed");
  const actor = findFighter(uuid) ?? refuse("FLEXEDGE.Refusal.gone", { name });
  requireOwner(actor);
  const id = card.answerId(uuid);
  const purpose = { kind: "call", uuid: card.parent.uuid, name: card.prompt };
  const options = { skill: skill || null, situation: card.situation, attack: false };
  const answered = !card.answerOf(uuid) && (await inTurn(id, () => rollTest(actor, options, { id, purpose })));
  if (!answered) refuse("FLEXEDGE.Call.answered", { name });
}
