// An actor's recent changes in words, and taking one back. None of it needs the change's card.
import { givenName, nameOf, requireOwner } from "../base/actors.ts";
import { Refusal, refuse } from "../base/refusal.ts";
import { canRead } from "../base/visibility.ts";
import { registerFollowUp } from "./follow-ups.ts";
import { type LoggedActor, record } from "./log.ts";
import { type Change, type Entry, type Kind, type Origin, REVEALED } from "./rules/replay.ts";

/** How one kind of entry is listed. A kind that has none is bookkeeping, and is left out. */
export interface Listing<Of extends Kind = Kind, State = unknown, Owner = Actor.Implementation> {
  /** What happened, as plain text. The entry's label is added to it. */
  describe(change: Change<State, Of>, actor: Owner): string;
  /** It can never be taken back. */
  isFinal?: boolean;
  /** Why this user cannot take it back now, if they cannot. */
  refusal?(change: Change<State, Of>, actor: Owner, user: User.Implementation): Refusal | undefined;
}

export interface RecentChange {
  id: string;
  kind: string;
  label: string;
  canUndo: boolean;
}

const listings = new Map<Kind, Listing>();

export function registerListing<Of extends Kind, State, Owner>(kind: Of, listing: Listing<Of, State, Owner>): void {
  listings.set(kind, listing as unknown as Listing);
  registerFollowUp({
    name: REVEALED,
    kinds: [kind],
    when: "later",
    isNeeded: ({ entry }) => "readers" in entry && game.messages.get(entry.message ?? "")?.whisper.length === 0,
    async run() {},
  });
}

/** Whether a user may know of a change. One that came from a hidden roll is for that roll's readers. */
export function mayKnow(
  actor: Actor.Implementation,
  change: { key: string; entry: Origin },
  user: User.Implementation = game.user,
): boolean {
  const { message = "", readers } = change.entry;
  const card = game.messages.get(message);
  if (card) return canRead(card, user);
  return !readers || readers.includes(user.id ?? "") || (actor as LoggedActor).system.replay.isDone(REVEALED, change);
}

/** Why a user cannot take a change back, if they cannot. */
export function undoRefusal(
  actor: Actor.Implementation,
  change: Change,
  user: User.Implementation = game.user,
): Refusal | undefined {
  const listing = listings.get(change.entry.kind);
  if (change.status !== "applied") return new Refusal("FLEXEDGE.Refusal.stale");
  if (!listing || listing.isFinal) return new Refusal("FLEXEDGE.Log.final");
  return listing.refusal?.(change, actor, user);
}

/** The changes that this user may know of, newest first. */
export function changesOf(actor: Actor.Implementation): RecentChange[] {
  return (actor as LoggedActor).system.replay.changes.toReversed().flatMap((change) => {
    const { id, kind, label }: Entry = change.entry;
    const listing = listings.get(kind);
    if (!listing || change.status !== "applied" || !mayKnow(actor, change)) return [];
    const words = [listing.describe(change, actor), label].filter(Boolean).join(" · ");
    return { id, kind, label: words, canUndo: !undoRefusal(actor, change) };
  });
}

function requireLogged(actor: Actor.Implementation): LoggedActor {
  if (!(actor instanceof Actor && "replay" in actor.system)) refuse("FLEXEDGE.Log.noLog", { name: givenName(actor) });
  requireOwner(actor);
  return actor as LoggedActor;
}

export async function recentChanges(actor: Actor.Implementation): Promise<RecentChange[]> {
  return changesOf(requireLogged(actor));
}

export async function undoChange(given: Actor.Implementation, id: string): Promise<void> {
  const actor = requireLogged(given);
  const isFirst = await record(actor, () => {
    const change = actor.system.replay.changes.find((each) => each.entry.id === id && each.status === "applied");
    if (!change || !mayKnow(actor, change)) refuse("FLEXEDGE.Log.unknown", { name: nameOf(actor) });
    const refusal = undoRefusal(actor, change);
    if (refusal) throw refusal;
    return [{ kind: "undo", target: id }];
  });
  if (!isFirst) refuse("FLEXEDGE.Refusal.stale");
}
