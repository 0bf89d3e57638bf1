// To settle a row is to answer it: take the hit, spend armor, accept a condition. An answer or its undo is one write
// to the target's log, which the target's owner makes directly.
import { givenName } from "../../foundry/base/actors.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { requireCard, requireGM } from "../../foundry/cards/card-model.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { followUpAsGM } from "../../foundry/log/follow-ups.ts";
import { originOf, record } from "../../foundry/log/log.ts";
import { undoRefusal } from "../../foundry/log/recent-changes.ts";
import type { NewEntry } from "../../foundry/log/rules/replay.ts";
import { relayed, type RequestOf } from "../../foundry/relay/relay.ts";
import { type Fighter, findFighter, requireAlive, requireFighter } from "../data/fighter.ts";
import type { Condition } from "../rules/conditions.ts";
import { type FighterState, stateAfter } from "../rules/fighter.ts";
import { type Answer, ANSWERS, answersTo, cheapestDefence, type Defence } from "../rules/hit.ts";
import { automaticAnswer, HitCard, isCorrectable, maySettle, type Row } from "./hit-card.ts";

declare module "../../foundry/log/rules/replay.ts" {
  interface EntryKinds {
    condition: { condition: Condition; accepted: boolean; automatic?: boolean };
  }
}

type Message = ChatMessage.Implementation;
type Sender = User.Implementation;

/** A row's key and the id of its latest answer. Buttons carry it, so that a click on an outdated one is refused. */
export function rowAsSeen({ key, change }: Row): string {
  return `${key}#${change?.entry.id ?? ""}`;
}

/** The key under which a patient's log notes that this card was their one healing test. */
export function tendedBy(card: HitCard): string {
  return `${card.id} tended`;
}

/** The same row, as it stands now. */
function current(card: HitCard, { source, key }: Row): Row {
  if (!game.messages.has(card.id)) refuse("FLEXEDGE.Refusal.noCard");
  return card.current.rowsOf(source).find((row) => row.key === key) ?? refuse("FLEXEDGE.Refusal.stale");
}

function requireVictim({ victim, name }: Row, sender: Sender): Fighter {
  if (!victim) refuse("FLEXEDGE.Refusal.gone", { name });
  return victim.system.isDefendedBy(sender) ? victim : refuse("FLEXEDGE.Refusal.notOwner", { name });
}

function requireWaiting(card: HitCard, row: Row, sender: Sender): void {
  const { name } = row;
  const victim = requireVictim(row, sender);
  if (row.outcome) refuse("FLEXEDGE.Refusal.settled", { name });
  requireAlive(victim, sender);
  if (row.state !== "waiting") refuse("FLEXEDGE.Refusal.noHit", { name });
  if (card.waitsFor(row) === "gm") requireGM(sender);
}

function refuseAnswer({ attack, name }: Row, answer: Answer): never {
  if (answer === "decline") refuse("FLEXEDGE.Refusal.defence", { name: answer });
  if (attack.kind !== "hit" && attack.kind !== "harm") refuse("FLEXEDGE.Harm.onlyTaken");
  refuse(answer === "armor" ? "FLEXEDGE.Refusal.noArmor" : "FLEXEDGE.Refusal.noShield", { name });
}

/** The entry for one answer. `state` includes the answers that come before it in the same write. */
function entryFor(
  row: Row,
  victim: Fighter,
  state: FighterState,
  chosen?: Answer,
): NewEntry<"hit" | "healing" | "condition"> {
  const { kind, amount, condition } = row.attack;
  const armor = victim.system.armorAt(row.position, state);
  const answer = chosen ?? cheapestDefence(kind, armor);
  if (!answersTo(kind, armor).includes(answer)) refuseAnswer(row, answer);
  const { max } = victim.system.health;
  if (condition) return { kind: "condition", condition, accepted: answer === "take" };
  if (kind === "healing") return { kind, amount, max };
  const shield = answer === "shield" && armor.shield;
  return {
    kind: "hit",
    defence: answer as Defence,
    damage: amount,
    max,
    points: armor.points,
    dealtAt: row.position,
    ...(shield && { shield }),
  };
}

/** Answers one victim's rows in one write. With no answer given, armor stops the heaviest hits first. */
async function answerRows(
  card: HitCard,
  rows: Row[],
  sender: Sender,
  answer?: Answer,
  automatic = false,
): Promise<void> {
  const victim = requireVictim(rows[0] as Row, sender);
  const origin = originOf(card.parent);
  const hasCounted = await record(victim, () => {
    let { state } = victim.system;
    return rows
      .toSorted((a, b) => b.attack.amount - a.attack.amount)
      .flatMap((seen) => {
        const row = current(card, seen);
        requireWaiting(card, row, sender);
        if (rowAsSeen(row) !== rowAsSeen(seen)) refuse("FLEXEDGE.Refusal.stale");
        const entry = {
          ...entryFor(row, victim, state, answer),
          ...origin,
          cause: row.cause,
          label: card.causeSeenBy(null, row.source),
          ...(automatic && { automatic }),
        };
        // A healing test that was hidden, or outside the limits, counts from the moment that someone applies it.
        const tended: NewEntry[] =
          row.attack.tends && !state.isTended ? [{ kind: "tended", cause: tendedBy(card) }] : [];
        state = stateAfter(state, entry, 0) ?? state;
        return [...tended, entry];
      });
  });
  if (hasCounted) return;
  // Someone else answered the same row, or took the same armor point, at the same moment.
  const row = current(card, rows[0] as Row);
  if (!row.outcome && answer && answer !== "take") refuseAnswer(row, answer);
  refuse(row.outcome && rows.length === 1 ? "FLEXEDGE.Refusal.settled" : "FLEXEDGE.Refusal.stale", { name: row.name });
}

/** The waiting rows that a user can settle in one click. Of an attack's several targets, someone must still pick one. */
export function settledTogether(card: HitCard, rows: Row[], user: Sender): Row[] {
  return rows.filter((row) => row.state === "waiting" && !row.isContested && maySettle(card, row, user));
}

/** `rows` come from `rowAsSeen`. A blank `defence` is Settle all, which passes over the rows that have changed. */
async function settleRows(card: HitCard, { rows, defence }: RowRequest, sender: Sender): Promise<void> {
  if (defence) {
    const answer = ANSWERS.find((each) => each === defence) ?? refuse("FLEXEDGE.Refusal.defence", { name: defence });
    const row = namedRows(card, rows)[0] ?? refuse("FLEXEDGE.Refusal.stale");
    requireWaiting(card, row, sender);
    if (rowAsSeen(row) !== rows[0]) refuse("FLEXEDGE.Refusal.stale");
    return answerRows(card, [row], sender, answer);
  }
  const seen = new Set(rows);
  const open = settledTogether(card, card.rows, sender).filter((row) => seen.has(rowAsSeen(row)));
  if (open.length === 0) refuse("FLEXEDGE.Refusal.stale");
  await Promise.all(
    [...Map.groupBy(open, ({ target }) => target).values()].map((own) => answerRows(card, own, sender)),
  );
}

async function undoRow(card: HitCard, { rows }: RowRequest, sender: Sender): Promise<void> {
  const seen = namedRows(card, rows)[0] ?? refuse("FLEXEDGE.Refusal.stale");
  const { name } = seen;
  const victim = requireVictim(seen, sender);
  const hasCounted = await record(victim, () => {
    const row = current(card, seen);
    if (!row.outcome) refuse("FLEXEDGE.Refusal.notSettled", { name });
    if (!row.change) refuse("FLEXEDGE.Refusal.tooOld", { name });
    if (rowAsSeen(row) !== rows[0]) refuse("FLEXEDGE.Refusal.stale");
    const refusal = undoRefusal(victim, row.change, sender);
    if (refusal) throw refusal;
    return [{ kind: "undo", target: row.change.entry.id }];
  });
  if (!hasCounted) refuse("FLEXEDGE.Refusal.notSettled", { name });
}

const ROW_REQUEST = { rows: "strings", defence: "string" } as const;
type RowRequest = RequestOf<typeof ROW_REQUEST>;

function namedRows(card: HitCard, rows: string[]): Row[] {
  const keys = new Set(rows.map((seen) => seen.split("#")[0]));
  return card.rows.filter(({ key }) => keys.has(key));
}

/**
 * An owner writes at once. The GM's tab writes for a crew member who does not own the vehicle, and decides between
 * two targets who would both answer an attack that hits one.
 */
function rowRequest(action: string, handler: typeof undoRow): (card: HitCard, request: RowRequest) => Promise<void> {
  const ownsAll = (card: HitCard, { rows }: RowRequest): boolean =>
    namedRows(card, rows).every(({ victim }) => victim?.isOwner || !victim?.system.isDefendedBy(game.user));
  const ask = cardRequest(action, HitCard, ROW_REQUEST, handler, { canDoAlone: ownsAll });
  return (card, request) => {
    const isContested = namedRows(card, request.rows).some((row) => row.isContested && row.state === "waiting");
    return ownsAll(card, request) && !isContested
      ? handler(requireCard(card.id, HitCard), request, game.user)
      : ask(card, request);
  };
}

export const settle = rowRequest("hit.settle", settleRows);
export const undo = rowRequest("hit.undo", undoRow);

/** Takes back the rows that settled themselves, so that their attack can be corrected. Runs inside the relay. */
export async function reopen(rows: Row[]): Promise<void> {
  const settled = rows.filter(({ outcome }) => outcome);
  if (!settled.every(isCorrectable)) refuse("FLEXEDGE.Refusal.applied");
  for (const [victim, own] of Map.groupBy(settled, (row) => row.victim as Fighter)) {
    await record(
      victim,
      own.map(({ change }) => ({ kind: "undo", target: change?.entry.id ?? "", automatic: true })),
    );
    await followUpAsGM(victim);
  }
}

/** Settles the rows of a public card that need nobody's choice, on the targets that this user owns. */
export async function autoSettle(card: HitCard): Promise<void> {
  if (card.isHidden) return;
  const rows = card.rows.filter((row) => row.victim?.isOwner && automaticAnswer(card, row));
  const settleFor = async (own: Row[]): Promise<void> => {
    await answerRows(card, own, game.user, undefined, true);
    await followUpAsGM(own[0]?.victim as Fighter);
  };
  await Promise.all([...Map.groupBy(rows, ({ target }) => target).values()].map(settleFor));
}

const askToFollowUp = relayed("hit.followUp", { target: "string" }, async ({ target }) => {
  const victim = findFighter(target);
  if (victim) await followUpAsGM(victim);
});

/** For macros. Of a target's several rows it takes the one that `pick` finds, or else one whose refusal says why. */
async function actOnRow(
  message: Message,
  target: Actor.Implementation,
  act: typeof settle,
  defence: string,
  pick: (rows: Row[]) => Row | undefined,
): Promise<void> {
  const card = requireCard(message, HitCard);
  const { uuid } = requireFighter(target);
  const rows = card.rows.filter((row) => row.target === uuid);
  const row = pick(rows) ?? rows[0] ?? refuse("FLEXEDGE.Refusal.noHit", { name: givenName(target) });
  await act(card, { rows: [rowAsSeen(row)], defence });
  // A GM's macro may go on to read what follows from the hit, such as the defeated mark.
  if (game.user.isGM) await askToFollowUp({ target: uuid });
}

export function resolveHit(message: Message, target: Actor.Implementation, defence: Defence): Promise<void> {
  return actOnRow(
    message,
    target,
    settle,
    givenName(defence) || "…",
    (rows) => rows.find(({ state }) => state === "waiting") ?? rows.find(({ outcome }) => outcome),
  );
}

export function undoHit(message: Message, target: Actor.Implementation): Promise<void> {
  return actOnRow(message, target, undo, "", (rows) => rows.findLast(({ outcome }) => outcome));
}
