// A Roll for Fudge character's state, and what each entry of their log does to it.
import { clamp } from "../../common/rules/numbers.ts";
import type { Entry, Log } from "../../foundry/log/rules/replay.ts";
import { MAX_POINTS } from "./score.ts";

declare module "../../foundry/log/rules/replay.ts" {
  interface EntryKinds {
    /** A hand edit of Fudge Points. */
    points: { by: number };
    /** The character has rolled on the entry's card, to act or to oppose. */
    rolled: {};
    earned: { points: number };
    /** A roll was settled and earned nothing. Unlike `earned`, it is not listed on the sheet. */
    settled: {};
    /** The new skill has the id of this entry. */
    purchase: { name: string; level: number; price: number; lineage: string[] };
    /** The entry's card has been made public. */
    revealed: {};
  }
}

/** What an entry from a hidden roll changed. It is part of the state so that it stays hidden after a fold. */
interface Secret {
  id: string;
  message: string;
  readers: string[];
  points: number;
  /** The ids of the skills bought. */
  skills: string[];
}

export interface FudgeState {
  points: number;
  /** The id of the card on which they last rolled. No other card can still sell them a skill. */
  lastRoll: string;
  /** The cause of their last purchase. */
  boughtOn: string;
  secrets: Secret[];
}

export const UNPLAYED: FudgeState = { points: 0, lastRoll: "", boughtOn: "", secrets: [] };

/** This is more than a log holds, so only secrets whose entries were folded away are ever merged. */
const SECRETS_KEPT = 100;

/** Merges the oldest secrets that have the same readers, so that the state does not grow. Those stay hidden for good. */
function mergeOldest(secrets: Secret[]): Secret[] {
  const merged = new Map<string, Secret>();
  for (const { readers, points, skills } of secrets.slice(0, -SECRETS_KEPT)) {
    const sum = merged.get(readers.join()) ?? { id: "", message: "", readers, points: 0, skills: [] };
    merged.set(readers.join(), { ...sum, points: sum.points + points, skills: [...sum.skills, ...skills] });
  }
  return [...merged.values(), ...secrets.slice(-SECRETS_KEPT)];
}

function withPoints(state: FudgeState, by: number, { id, kind, message = "", readers }: Entry): FudgeState {
  const points = clamp(state.points + by, 0, MAX_POINTS);
  if (!readers) return { ...state, points };
  const secret = { id, message, readers, points: points - state.points, skills: kind === "purchase" ? [id] : [] };
  return { ...state, points, secrets: mergeOldest([...state.secrets, secret]) };
}

/** Null for a purchase that cannot be paid for. */
export function stateAfter(state: FudgeState, entry: Entry): FudgeState | null {
  if (entry.kind === "points") return withPoints(state, entry.by, entry);
  if (entry.kind === "earned") return withPoints(state, entry.points, entry);
  if (entry.kind === "rolled") return { ...state, lastRoll: entry.message ?? "" };
  if (entry.kind === "revealed")
    return { ...state, secrets: state.secrets.filter(({ message }) => message !== entry.message) };
  if (entry.kind !== "purchase") return state;
  return state.points < entry.price ? null : { ...withPoints(state, -entry.price, entry), boughtOn: entry.cause ?? "" };
}

/** Whether undoing the entries with these ids would also cost the character a skill that another entry bought. */
export function arePointsSpent({ start, changes }: Log<FudgeState>, ids: string[]): boolean {
  let state: FudgeState | null = start.state;
  for (const { entry, status } of changes) {
    if (status !== "applied" || ids.includes(entry.id)) continue;
    state = ids.includes(entry.follows ?? "") ? null : stateAfter(state, entry);
    if (!state) return true;
  }
  return false;
}
