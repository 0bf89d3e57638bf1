// Moves points exactly once. Runs inside the relay.
// Every change starts with one write that commits it: the opposing dice, the new skill, or the mark of a reopening.
// The points follow from what is stored, so whoever comes next can finish what a closed tab began.
import { refuse } from "../../foundry/base/refusal.ts";
import { findCard } from "../../foundry/cards/card-model.ts";
import { findReceipt, saveWithReceipt } from "../../foundry/cards/receipts.ts";
import type { Patch } from "../../foundry/data/fields.ts";
import type { Stored } from "../../foundry/data/system-model.ts";
import { findFudge } from "../data/actor.ts";
import { type Account, FudgeCard, sideOf, type ScoredSide } from "./fudge-card.ts";
import type { FudgeNote } from "./hooks.ts";

/** Makes the characters agree with a card, and returns the card as it then is. */
export async function balance({ id }: FudgeCard): Promise<FudgeCard> {
  const card = findCard(id, FudgeCard) as FudgeCard;
  if (card.reopening) await takeBack(card);
  else if (card.isDue) await award(card);
  else if (card.awarded) {
    for (const side of card.standings) if (await charge(card, side)) return balance(card);
  }
  return findCard(id, FudgeCard) ?? card;
}

async function award(card: FudgeCard): Promise<void> {
  const changes: Patch<Stored<FudgeCard>> = { awarded: true };
  for (const side of card.standings) {
    changes[side.role] = await movePoints(card, side, { balance: side.points ?? 0, bought: "" });
  }
  await save(card, changes, { news: "fudgeSettled" });
}

/** Pays for a new skill that the card does not show yet. False if there is none. */
async function charge(card: FudgeCard, side: ScoredSide): Promise<boolean> {
  const skill = side.character?.items.get(side.purchaseId);
  const account =
    receiptOf(card, side) ?? (skill && { balance: side.balance - (side.offer?.price ?? 0), bought: skill.name });
  if (side.bought || !account) return false;
  await save(card, { [side.role]: await movePoints(card, side, account) }, { news: "skillBought", skill: skill?.uuid });
  return true;
}

async function takeBack(card: FudgeCard): Promise<void> {
  const nothing = { balance: 0, bought: "" };
  for (const side of card.standings) {
    const items = side.character?.items;
    await items?.get(side.purchaseId)?.delete();
    if (items?.has(side.purchaseId)) refuse("FLEXEDGE.Refusal.notSaved", { name: side.name });
    await movePoints(card, side, nothing);
  }
  const opposing = sideOf(findFudge(card.opposing.actor));
  await save(
    card,
    { acting: nothing, opposing, setBy: "", awarded: false, reopening: false },
    { news: "fudgeReopened" },
  );
}

function receiptOf({ id, revision }: FudgeCard, { character, role }: ScoredSide): Account | undefined {
  return findReceipt<Account>(character ? [character] : [], { message: id, row: role, changes: revision });
}

/** Brings a character's points from the side's account to this one, unless a receipt shows that it was done. */
async function movePoints(card: FudgeCard, side: ScoredSide, account: Account): Promise<Account> {
  const { character, role } = side;
  const change = account.balance - side.balance;
  if (character && change && !receiptOf(card, side)) {
    const receipt = { message: card.id, row: role, changes: card.revision, facts: account };
    await saveWithReceipt(character, { points: Math.max(character.system.stored.points + change, 0) }, receipt);
  }
  return account;
}

function save(card: FudgeCard, changes: Patch<Stored<FudgeCard>>, note: FudgeNote): Promise<void> {
  return card.save(changes, { flexEdge: note });
}
