// Health is a short history of changes, replayed. So undo can leave it as if one of them had never happened,
// and a maximum, which effects change without a write, never has to be stored in it.
import { clamp } from "../../common/rules/numbers.ts";
import { changeHealth, type Health, healthAt, type Wounds, woundsOf } from "./health.ts";

/** How many changes can still be undone. */
export const HISTORY_LENGTH = 50;

export interface Change {
  /** Blank for a change that has no Undo. */
  id: string;
  /** Healing, or damage if negative. */
  by: number;
  /** Excess wounds that were edited by hand. */
  excess: number;
  /** The maximum at the time, effects included. */
  max: number;
}

export interface History {
  start: Wounds;
  changes: Change[];
  /** The stored maximum when it was last written. It is 0 until then. */
  max: number;
}

/** What an actor stores. `health` is what it would have with no effect on its maximum. */
export interface HealthRecord {
  health: Health;
  history: History;
}

/** What to write for a change. It leaves the maximum alone. */
export interface HealthWrite {
  health: Omit<Health, "max">;
  history: History;
}

function apply(wounds: Wounds, { by, excess, max }: Change): Wounds {
  const after = by === 0 ? wounds : woundsOf(changeHealth(healthAt(wounds, max), by));
  return { ...after, excess: Math.max(after.excess + excess, 0) };
}

function replay({ start, changes }: History): Wounds {
  return changes.reduce(apply, start);
}

/** A hand edit, as the difference that it made. Excess wounds that came with a fall are part of its damage. */
export function difference(before: Health, { value, excess }: Omit<Health, "max">): Change {
  const past = value === 0 ? Math.max(excess - before.excess, 0) : 0;
  const by = value - before.value - past;
  return { id: "", by, excess: excess - changeHealth(before, by).excess, max: before.max };
}

/** The history, with any write that went past it: to a token's delta, say, or before there was a history. */
function upToDate({ health, history }: HealthRecord): History {
  const stored = { ...health, value: Math.min(health.value, health.max) };
  if (history.max === 0) return { start: woundsOf(stored), changes: [], max: health.max };
  const wounds = replay(history);
  if (healthAt(wounds, history.max).value === health.value && wounds.excess === health.excess) return history;
  return { ...history, changes: [...history.changes, difference(healthAt(wounds, health.max), stored)] };
}

/** A healing test is an entry that changes nothing. It stands among the changes, so that it knows what came after. */
function isHealingTest({ id, by, excess }: Change): boolean {
  return id !== "" && by === 0 && excess === 0;
}

function toWrite({ start, changes }: History, storedMax: number): HealthWrite {
  const kept = HISTORY_LENGTH + changes.filter(isHealingTest).length;
  const forgotten = changes.slice(0, -kept);
  const history = { start: forgotten.reduce(apply, start), changes: changes.slice(-kept), max: storedMax };
  const { value, excess } = healthAt(replay(history), storedMax);
  return { health: { value, excess }, history };
}

/** Health at a maximum, which effects may have changed. */
export function healthOf(record: HealthRecord, max: number): Health {
  return healthAt(replay(upToDate(record)), max);
}

/** Records these changes, if any, for an actor whose stored maximum is or becomes `storedMax`. */
export function withChanges(record: HealthRecord, added: Change[], storedMax = record.health.max): HealthWrite {
  const history = upToDate(record);
  const changes = [...history.changes, ...added.filter(({ by, excess }) => by !== 0 || excess !== 0)];
  return toWrite({ ...history, changes }, storedMax);
}

/** As if that change had never happened. Null if it is too old to be remembered. */
export function withoutChange(record: HealthRecord, id: string): HealthWrite | null {
  const history = upToDate(record);
  const changes = history.changes.filter((change) => change.id !== id);
  return changes.length < history.changes.length ? toWrite({ ...history, changes }, record.health.max) : null;
}

/** The id of the healing test that a patient has had since they were last hurt, or a blank. */
export function healingTestOf(record: HealthRecord): string {
  const last = upToDate(record).changes.findLast((change) => change.by < 0 || isHealingTest(change));
  return last && isHealingTest(last) ? last.id : "";
}

/** Records a patient's healing test in place of any earlier one. With a blank id they have had none. */
export function withHealingTest(record: HealthRecord, id: string): HealthWrite {
  const history = upToDate(record);
  const test = id ? [{ id, by: 0, excess: 0, max: record.health.max }] : [];
  const changes = [...history.changes.filter((change) => !isHealingTest(change)), ...test];
  return toWrite({ ...history, changes }, record.health.max);
}

/** What a sheet or a macro wrote, as a change from `before`. Any healing clears the excess wounds. */
export function handEdit(before: Health, written: Partial<Health>): Change {
  const value = Math.round(clamp(written.value ?? before.value, 0, before.max));
  const excess = Math.round(Math.max(written.excess ?? before.excess, 0));
  return difference(before, { value, excess: value > before.value && before.excess > 0 ? 0 : excess });
}
