// Giving the points of a settled roll, and taking everything back when the GM reopens it.
import { worldActors } from "../../foundry/base/actors.ts";
import { attempt, refuse } from "../../foundry/base/refusal.ts";
import { findCard, requireGM } from "../../foundry/cards/card-model.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { cardsWaitingOn } from "../../foundry/cards/questions.ts";
import { registerFollowUp } from "../../foundry/log/follow-ups.ts";
import { originOf, record } from "../../foundry/log/log.ts";
import type { Change, NewEntry } from "../../foundry/log/rules/replay.ts";
import { asWriter, enqueue, onTakeover } from "../../foundry/relay/relay.ts";
import { findFudge, type FudgeActor, isFudge } from "../data/actor.ts";
import { takeBackRefusal } from "../data/changes.ts";
import type { FudgeState } from "../rules/points.ts";
import { FudgeCard, type Role, type ScoredSide, sideOf } from "./fudge-card.ts";

/** The entries that one side's log still needs from a card. */
function entriesFor(card: FudgeCard, role: Role): NewEntry[] {
  const side = card.standings.find((each) => each.role === role);
  if (!side?.character) return [];
  const { character, cause, points, isOwed } = side;
  const isRevealed = !card.isHidden && character.system.replay.state.secrets.some(({ message }) => message === card.id);
  const entries: NewEntry[] = isRevealed ? [{ kind: "revealed", message: card.id }] : [];
  if (!isOwed || card.waitsForReveal) return entries;
  const origin = { ...originOf(card.parent), cause, label: card[role].skill.name };
  return [...entries, points ? { kind: "earned", points, ...origin } : { kind: "settled", ...origin }];
}

/** Gives a card's points to the characters that this user owns. It is safe to repeat. */
export async function award(card: FudgeCard): Promise<void> {
  for (const { character, role } of card.standings) {
    if (character?.isOwner) await record(character, () => entriesFor(card.current, role));
  }
}

/** Gives a character the points that are due on any card. */
export async function awardAll(character: FudgeActor): Promise<void> {
  for (const card of cardsWaitingOn(character)) if (card instanceof FudgeCard && card.mayAutoApply) await award(card);
}

async function awardOwned(): Promise<void> {
  for (const character of worldActors(...game.scenes.contents).filter(isFudge)) {
    if (character.isOwner) await attempt(() => awardAll(character));
  }
}

/** The changes that a side's points and purchase made, if they still count. */
function appliedOn({ award, purchase }: ScoredSide): Change<FudgeState>[] {
  return [award, purchase].flatMap((change) => (change?.status === "applied" ? change : []));
}

/** The card of an undo, if its Reopen was interrupted before it changed that card. */
function halfReopened({ entry }: Change): FudgeCard | null {
  const card = findCard(entry.message ?? "", FudgeCard);
  return card?.standings.some(({ award, purchase }) => award?.undo?.automatic || purchase?.undo?.automatic)
    ? card
    : null;
}

async function takeBack(card: FudgeCard | null): Promise<void> {
  if (!card) return;
  const undo = { kind: "undo", automatic: true, message: card.id } as const;
  for (const side of card.standings) {
    const undos = appliedOn(side).map(({ entry }) => ({ ...undo, target: entry.id }));
    if (side.character) await record(side.character, undos);
  }
  const opposing = sideOf(findFudge(card.opposing.actor));
  await card.current.save({ acting: { bought: "" }, opposing, setBy: "" }, { flexEdge: { reopened: true } });
}

export const reopen = cardRequest("fudge.reopen", FudgeCard, {}, async (card, _request, sender) => {
  requireGM(sender);
  if (!card.isSettled) refuse("FLEXEDGE.Refusal.stale");
  for (const side of card.standings) {
    if (side.isClosed) refuse("FLEXEDGE.Refusal.tooOld", { name: side.name });
    const refusal = side.character && takeBackRefusal(side.character, appliedOn(side), sender);
    if (refusal) throw refusal;
  }
  await takeBack(card);
});

export function registerAwards(): void {
  registerFollowUp({
    name: "reopen",
    kinds: ["undo"],
    when: "byGM",
    isNeeded: (change) => halfReopened(change) !== null,
    run: (change) => takeBack(halfReopened(change)),
  });
  // A tab may have closed between settling a roll and giving its points.
  onTakeover(awardOwned);
  Hooks.on("userConnected", (_user, connected) => {
    if (!connected) asWriter(awardOwned);
  });
  Hooks.once("ready", () => void (game.users.activeGM || enqueue(awardOwned)));
  // With no GM, the player who reveals a roll cannot give the other side's points.
  Hooks.on("updateChatMessage", (message, changed, _options, userId) => {
    const card = "whisper" in changed && findCard(message, FudgeCard);
    if (card && !game.users.activeGM && userId !== game.user.id) void attempt(() => award(card));
  });
}
