// An actor's log, and the state that follows from it. Foundry merges an update's object keys, so writers who add
// entries under different keys never overwrite each other, and every client that holds the same entries agrees.
// Each write has an `order`, one more than the highest that its writer had seen. To keep the log small, a `fold`
// replaces the oldest entries with a `start`, which holds the state that they came to.

/** The fields of each kind of entry. A feature adds its own kinds. @public */
export interface EntryKinds {
  /** Takes back the change with this id. It is `automatic` if a correction of its card did so, and not a person. */
  undo: { target: string; automatic?: boolean };
}

export type Kind = keyof EntryKinds;

/** Where an entry came from. */
export interface Origin {
  /** A key for what it answers, such as a row of a card. One answer to a cause counts at a time. */
  cause?: string;
  /** The id of another entry. This one counts only while that one does. */
  follows?: string;
  /** Who or what caused it, as plain text that the whole table may read. */
  label?: string;
  /** The id of its card and, if that was hidden, the ids of the users who could read it. */
  message?: string;
  readers?: string[];
}

export type NewEntry<Of extends Kind = Kind> = {
  [Each in Of]: { kind: Each; id?: string } & Origin & EntryKinds[Each];
}[Of];

/** Entries with one id are the same change, made twice. The first counts. */
export type Entry<Of extends Kind = Kind> = NewEntry<Of> & { id: string };

/** The state that the older entries came to. Only the latest start counts. */
export interface Start<State> {
  kind: "start";
  state: State;
  /** The causes that had no answer yet. Any other cause from before the start is closed. */
  waiting: string[];
  /** The ids of folded changes that have a second entry after the start. */
  repeated: string[];
}

/** Notes follow-ups that were run or reversed, each as its name, a space and the key of the change that it followed. */
export interface Done {
  kind: "done";
  run: string[];
  reversed: string[];
}

/** The follow-up that only notes that a hidden entry's card was revealed, in case that card is deleted. */
export const REVEALED = "revealed";

/** Cancels a duplicate entry that reached the server second, but whose key sorts before the other's. */
export interface Withdrawal {
  kind: "withdrawal";
  key: string;
}

export type Stored<State> = Entry | Start<State> | Done | Withdrawal;

/** The state after an entry, or null if the rules cannot honour it, such as a second claim on one armor point. */
export type Rule<State> = (state: State, entry: Entry, order: number) => State | null;

/** An entry, as the replay found it. */
export interface Change<State = unknown, Of extends Kind = Kind> {
  key: string;
  order: number;
  entry: Entry<Of>;
  status: "applied" | "undone" | "refused";
  /** What took it back. */
  undo?: { order: number; automatic: boolean };
  before: State;
  after: State;
}

/** A fold keeps this many writes, so that the last 50 changes can always be undone. */
const WRITES_KEPT = 60;
const WRITES_PER_FOLD = 25;

/** `owner` stands for the actor, and `write` is random. The numbers are padded so that keys sort as text. */
export function keyOf(owner: string, order: number, write: string, index: number): string {
  return `${owner}-${String(order).padStart(8, "0")}-${write}${String(index).padStart(3, "0")}`;
}

export function orderOf(key: string): number {
  return Number(key.split("-")[1]);
}

/** What later entries say of earlier ones: which keys repeat a change or have a later answer, and which ids are undone. */
function findOverridden(entries: [string, Entry][], withdrawn: Set<string | false>, foldedIds: string[]) {
  const ids = new Set(foldedIds);
  const [repeats, replaced] = [new Set<string>(), new Set<string | undefined>()];
  const undos = new Map<string, Change["undo"]>();
  const answers = new Map<string, string>();
  for (const [key, entry] of entries) {
    if (withdrawn.has(key) || ids.has(entry.id)) {
      repeats.add(key);
      continue;
    }
    ids.add(entry.id);
    if (entry.kind === "undo") undos.set(entry.target, { order: orderOf(key), automatic: entry.automatic === true });
    if (!entry.cause) continue;
    replaced.add(answers.get(entry.cause));
    answers.set(entry.cause, key);
  }
  return { repeats, undos, replaced };
}

/** The replay of one actor's entries. */
export class Log<State = unknown> {
  readonly start: Start<State> & { key: string; order: number };
  /** Oldest first. */
  readonly changes: Change<State>[] = [];
  readonly state: State;
  /** The highest order in it. A card stores this, to know later whether its answer may have been folded away. */
  readonly position: number;
  readonly #entries: [key: string, entry: Entry][] = [];
  readonly #done = new Set<string>();
  readonly #answers = new Map<string, Change<State>>();

  /** `stored` must hold a start. */
  constructor(stored: Record<string, Stored<State>>, rule: Rule<State>) {
    const all = Object.entries(stored).sort(([a], [b]) => (a < b ? -1 : 1));
    const [key, start] = all.findLast(([, { kind }]) => kind === "start") as [string, Start<State>];
    this.start = { ...start, key, order: orderOf(key) };
    this.position = orderOf(all.at(-1)?.[0] ?? key);

    const withdrawn = new Set(all.map(([, entry]) => entry.kind === "withdrawal" && entry.key));
    for (const [key, entry] of all) {
      if (orderOf(key) <= this.start.order || entry.kind === "withdrawal" || entry.kind === "start") continue;
      if (entry.kind === "done") {
        for (const task of entry.run) this.#done.add(task);
        for (const task of entry.reversed) this.#done.delete(task);
      } else this.#entries.push([key, entry]);
    }
    this.state = this.#replay(rule, withdrawn);
  }

  #replay(rule: Rule<State>, withdrawn: Set<string | false>): State {
    const { repeats, undos, replaced } = findOverridden(this.#entries, withdrawn, this.start.repeated);
    let { state } = this.start;
    const refused = new Set<string | undefined>();
    for (const [key, entry] of this.#entries) {
      const change = { key, order: orderOf(key), entry, before: state };
      if (repeats.has(key)) {
        this.changes.push({ ...change, status: "refused", after: state });
        continue;
      }
      const undo = undos.get(entry.id) ?? undos.get(entry.follows ?? entry.id);
      const after = undo || replaced.has(key) || refused.has(entry.follows) ? null : rule(state, entry, change.order);
      state = after ?? state;
      this.changes.push({ ...change, status: after ? "applied" : undo ? "undone" : "refused", undo, after: state });
      if (entry.cause) this.#answers.set(entry.cause, this.changes.at(-1) as Change<State>);
      if (!after) refused.add(entry.id);
      if (undo) undos.set(entry.id, undo);
    }
    return state;
  }

  /** The latest answer to a cause, whether or not it still counts. */
  lastAnswer<Of extends Kind = Kind>(cause: string): Change<State, Of> | undefined {
    return this.#answers.get(cause) as Change<State, Of> | undefined;
  }

  /** The answer to a cause that counts now. */
  answer<Of extends Kind = Kind>(cause: string): Change<State, Of> | undefined {
    const change = this.lastAnswer<Of>(cause);
    return change?.status === "applied" ? change : undefined;
  }

  /** The changes of one kind that count now, oldest first. */
  applied<Of extends Kind>(kind: Of): Change<State, Of>[] {
    const found = this.changes.filter(({ entry, status }) => entry.kind === kind && status === "applied");
    return found as Change<State, Kind>[] as Change<State, Of>[];
  }

  /** Whether a cause that arose at this position may have an answer that the log no longer shows. */
  isClosed(cause: string, position: number): boolean {
    const isRemembered = position >= this.start.order && position <= this.position;
    return !isRemembered && !this.#answers.has(cause) && !this.start.waiting.includes(cause);
  }

  /** Whether a follow-up of a change has been run, and not reversed since. */
  isDone(name: string, { key }: Pick<Change, "key">): boolean {
    return this.#done.has(`${name} ${key}`);
  }

  /** A new start that replaces the oldest entries, once there are enough of them. `waiting` is asked only then. */
  fold(waiting: () => string[]): { order: number; start: Start<State> } | null {
    const writes = [...new Set(this.changes.filter(({ entry }) => entry.kind !== "undo").map(({ order }) => order))];
    if (writes.length < WRITES_KEPT + WRITES_PER_FOLD) return null;
    const order = (writes.at(-WRITES_KEPT) ?? 0) - 1;
    const folded = this.changes.filter((change) => change.order <= order);
    const ids = new Set([...folded.map(({ entry }) => entry.id), ...this.start.repeated]);
    const repeated = this.changes.slice(folded.length).flatMap(({ entry }) => (ids.has(entry.id) ? entry.id : []));
    const state = folded.at(-1)?.after ?? this.start.state;
    return { order, start: { kind: "start", state, waiting: waiting(), repeated } };
  }
}
