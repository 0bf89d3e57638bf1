// Reading and writing an actor's log. Whoever owns the actor writes to it directly, with or without a GM.
import { findActor, nameOf } from "../base/actors.ts";
import { deletionsOf, type Mode } from "../base/generation.ts";
import { idFrom } from "../base/keys.ts";
import { attempt, Refusal, refuse } from "../base/refusal.ts";
import { canRead, gmIds, isHidden } from "../base/visibility.ts";
import type { ActorModel } from "../data/actor-model.ts";
import type { WriteOptions } from "../data/system-model.ts";
import {
  type Change,
  type Done,
  type Entry,
  keyOf,
  Log,
  type NewEntry,
  orderOf,
  type Origin,
  type Rule,
  type Start,
  type Stored,
  type Withdrawal,
} from "./rules/replay.ts";
import { storyChanges } from "./story.ts";

export type LoggedActor = Actor.Implementation & { system: ActorModel };

/** The part of an update that is under `system`. */
export type Edited = Record<string, unknown>;

/** Our part of an update's options, which Foundry passes to every client's hooks. */
interface LogNote {
  /** The keys of the new entries. One write may change several actors. */
  logged?: string[];
  /** The write comes from the log, so the stored values in it are not a hand edit. */
  fromLog?: boolean;
  /** By actor id: where each log stood before an import replaced it. */
  replaced?: Record<string, { position: number; waiting: string[] }>;
}

/** What one write added to an actor's log. */
export interface Logged<State = unknown> {
  /** The log without this write. */
  before: Log<State>;
  /** The changes that it made count, or stop counting. */
  changes: Change<State>[];
}

/** Called on every client after each write to a log. */
export const onLogged: ((actor: Actor.Implementation, logged: Logged) => void)[] = [];

/** Awaited on the tab that made the write. `before` is the log without it. */
export const afterOwnWrite: ((actor: Actor.Implementation, before: Log) => Promise<void>)[] = [];

/** Each gives the causes that wait for an actor's answer, so that a fold keeps them open. */
export const waitingCauses: ((actor: Actor.Implementation) => string[])[] = [];

/** Lets a migration give the first entries of an actor from before logs existed. They are stored with its first write. */
export const firstEntries: ((model: ActorModel) => Record<string, Stored<unknown>> | null)[] = [];

/** This tab's writes that are on their way, by their first key. Each holds its outcome once it has arrived. */
const pendingWrites = new Map<string, Promise<boolean> | null>();
/** The entries that repeated a change which had arrived already. One that sorts first is about to be withdrawn. */
export const lateKeys = new Set<string>();
const queues = new Map<string, Promise<unknown>>();

/** The key prefix of an actor's own entries. A copy or an unlinked token also stores its original's entries. */
export function ownerOf({ uuid }: Actor.Implementation): string {
  return idFrom(uuid).slice(0, 8);
}

function entriesOf<State>(
  { stored }: ActorModel,
  owner: string,
  without: string[] = [],
): Record<string, Stored<State>> | null {
  const all = Object.entries(stored.log.entries as Record<string, Stored<State> | null>);
  const own = all.filter(([key, entry]) => key.startsWith(`${owner}-`) && entry?.kind && !without.includes(key));
  const hasStart = own.some(([, entry]) => entry?.kind === "start");
  return hasStart ? (Object.fromEntries(own) as Record<string, Stored<State>>) : null;
}

function startOf<State>(state: State, waiting: string[] = []): Start<State> {
  return { kind: "start", state, waiting, repeated: [] };
}

function firstEntriesOf(model: ActorModel): Record<string, Stored<unknown>> | null | undefined {
  return model.stored.log.owner ? undefined : firstEntries.map((entriesFor) => entriesFor(model)).find(Boolean);
}

/**
 * Replays an actor's log, leaving out the keys in `without`.
 * An actor that has never been changed starts from its stored values, and from the log of whatever it is a copy of.
 */
export function replay(model: ActorModel, without?: string[]): Log {
  const rule: Rule<unknown> = (state, entry, order) => model.applyEntry(state, entry, order);
  const owner = ownerOf(model.parent);
  const own = entriesOf(model, owner, without) ?? firstEntriesOf(model);
  if (own) return new Log(own, rule);
  const copied = entriesOf(model, model.stored.log.owner);
  const start = startOf(model.startingState(copied ? new Log(copied, rule).state : undefined));
  return new Log({ [keyOf(owner, 0, "", 0)]: start }, rule);
}

/** What an entry stores of its card, so that it stays as secret as that card once the card is deleted. */
export function originOf(message: ChatMessage.Implementation): Origin {
  const readers = game.users.filter((user) => canRead(message, user)).map(({ id }) => id);
  return { message: message.id ?? "", ...(isHidden(message) && { readers }) };
}

/** The same for a card that this user is about to post. */
export function originFor(message: string, mode: Mode): Origin {
  const readers = { public: undefined, gm: [...gmIds(), game.user.id], blind: gmIds(), self: [game.user.id] }[mode];
  return { message, ...(readers && { readers }) };
}

/** Two users who answer one cause at the same moment give their entries the same id, so that it counts once. */
function withId(log: Log, entry: NewEntry): Entry {
  if (entry.id) return entry as Entry;
  if (entry.kind === "undo") return { ...entry, id: idFrom("undo", entry.target) };
  if (!entry.cause) return { ...entry, id: foundry.utils.randomID() };
  return { ...entry, id: idFrom(entry.cause, log.lastAnswer(entry.cause)?.entry.id ?? log.start.order) };
}

type Addition = NewEntry | Done | Withdrawal | Start<unknown>;

/**
 * The changes to `system` that add these entries, fold old ones, and store the values that follow.
 * `edited` is what the same update writes besides. The entries are numbered after `position`, if the log is behind it.
 */
function changesFor(actor: LoggedActor, additions: Addition[], edited: Edited = {}, position = 0) {
  const { system: model } = actor;
  const { replay: log } = model;
  const owner = ownerOf(actor);
  const [order, write] = [Math.max(log.position, position) + 1, foundry.utils.randomID(8)];
  const rule: Rule<unknown> = (state, entry, at) => model.applyEntry(state, entry, at);

  const own = entriesOf(model, owner);
  const added: Record<string, Stored<unknown>> = own
    ? {}
    : (firstEntriesOf(model) ?? { [keyOf(owner, 0, write, 0)]: startOf(log.state) });
  const keys = additions.map((addition, index) => {
    const key = keyOf(owner, order, write, index);
    const isChange = addition.kind !== "done" && addition.kind !== "withdrawal" && addition.kind !== "start";
    added[key] = isChange ? withId(log, addition) : addition;
    return key;
  });
  const after = new Log({ ...own, ...added }, rule);

  // A cause that this write answers is still listed, which does no harm while its answer is in the log.
  const fold = after.fold(() => waitingCauses.flatMap((causesOf) => causesOf(actor)));
  if (fold) added[keyOf(owner, fold.order, write, 0)] = fold.start;
  const isObsolete = (key: string): boolean =>
    key.startsWith(`${owner}-`)
      ? orderOf(key) <= (fold?.order ?? after.start.order) && (fold !== null || key !== after.start.key)
      : !(key in ((actor.token?.baseActor as LoggedActor | null)?.system.stored.log.entries ?? {}));
  const obsolete = Object.keys(model.stored.log.entries).filter(isObsolete);

  const entries = { ...JSON.parse(JSON.stringify(added)), ...deletionsOf(obsolete) };
  const story = storyChanges(actor, after, (key) => !own && !keys.includes(key));
  const keyed = { log: { owner, entries }, ...(story && { story }) };
  return { keys, keyed, system: { ...model.storedValues(after.state, edited), ...keyed } };
}

/** The unlinked tokens that take from this actor whatever they do not store themselves. */
export function unlinkedTokensOf(actor: Actor.Implementation): TokenDocument.Implementation[] {
  if (actor.isToken || actor.pack) return [];
  return game.scenes.contents.flatMap(({ tokens }) =>
    tokens.filter(({ actorId, actorLink }) => actorId === actor.id && !actorLink),
  );
}

/** Gives each unlinked token a log of its own before its base actor changes, so that it does not change too. */
async function detachTokens(actor: LoggedActor): Promise<void> {
  const isAttached = ({ actor: own, isOwner }: TokenDocument.Implementation): boolean =>
    isOwner && own !== null && !entriesOf((own as LoggedActor).system, ownerOf(own));
  for (const [scene, tokens] of Map.groupBy(unlinkedTokensOf(actor).filter(isAttached), ({ parent }) => parent)) {
    const updates = tokens.map(({ id, actor: own }) => ({
      _id: id,
      delta: { system: changesFor(own as LoggedActor, []).system },
    }));
    await scene?.updateEmbeddedDocuments("Token", updates as never[], { flexEdge: { fromLog: true } } as object);
  }
}

/** Runs this tab's changes to one actor one at a time, so that each starts from the result of the last. */
export function inOrder<Result>({ uuid }: Actor.Implementation, change: () => Promise<Result>): Promise<Result> {
  const result = (queues.get(uuid) ?? Promise.resolve()).then(change);
  queues.set(
    uuid,
    result.catch(() => {}),
  );
  return result;
}

/**
 * Adds entries to an actor's log in one write, and runs their follow-ups. Give a function for entries that depend on
 * the actor's state or may be refused: it is called when this tab's earlier changes have arrived.
 * Resolves to false if one of them does not count, because someone else was first.
 */
export async function record(
  actor: Actor.Implementation,
  entries: Addition[] | (() => Addition[]),
  position = 0,
): Promise<boolean> {
  const keys = await inOrder(actor, async () => {
    await detachTokens(actor as LoggedActor);
    const additions = Array.isArray(entries) ? entries : entries();
    if (additions.length === 0 && !hasStaleValues(actor as LoggedActor)) return [];
    const { keys, system } = changesFor(actor as LoggedActor, additions, {}, position);
    if (keys[0]) pendingWrites.set(keys[0], null);
    await actor.update({ system } as never, { flexEdge: { logged: keys, fromLog: true } } as object).catch((error) => {
      throw actor.pack || findActor(actor.uuid) ? error : new Refusal("FLEXEDGE.Refusal.gone", { name: nameOf(actor) });
    });
    // A module's hook can cancel a write silently.
    const isSaved = keys.every((key) => key in (actor as LoggedActor).system.stored.log.entries);
    return isSaved ? keys : refuse("FLEXEDGE.Refusal.notSaved", { name: nameOf(actor) });
  });
  return outcomeOf(keys);
}

async function outcomeOf([first = ""]: string[]): Promise<boolean> {
  const outcome = pendingWrites.get(first);
  pendingWrites.delete(first);
  return (await outcome) ?? true;
}

/** Each writer stores the values that follow from the entries it has seen, so two writers may both store wrong ones. */
function hasStaleValues(actor: LoggedActor): boolean {
  const { system } = actor;
  if (storyChanges(actor, system.replay)) return true;
  const wanted = foundry.utils.flattenObject(system.storedValues(system.replay.state, {}));
  return Object.entries(wanted).some(([path, value]) => foundry.utils.getProperty(system.stored, path) !== value);
}

export function isFromLog(options?: object): boolean {
  return (options as WriteOptions<LogNote> | undefined)?.flexEdge?.fromLog === true;
}

/** For `_preUpdate`: turns a sheet's or a macro's write to a logged value into entries, in the same update. */
export async function logEdits(
  actor: Actor.Implementation,
  edited: Edited | undefined,
  options: object,
): Promise<void> {
  const { system: model, id } = actor as LoggedActor;
  if (isFromLog(options)) return;
  const note = (): LogNote => ((options as WriteOptions<LogNote>).flexEdge ??= {});
  // Import Data and an adventure's import replace the whole actor, log included.
  if ((options as { recursive?: boolean }).recursive === false) {
    const waiting = waitingCauses.flatMap((causesOf) => causesOf(actor));
    (note().replaced ??= {})[id ?? ""] = { position: model.replay.position, waiting };
    return detachTokens(actor as LoggedActor);
  }

  const entries = edited && model.entriesFor(edited);
  if (!entries) return;
  await detachTokens(actor as LoggedActor);
  // Two users who set the same value at the same moment mean one change.
  const edits = entries.map((entry) => ({ ...entry, id: idFrom(model.replay.position, JSON.stringify(entry)) }));
  const { keys, keyed, system } = changesFor(actor as LoggedActor, edits, edited);
  delete edited.log;
  // Merging would carry out the deletions of keys here, so the keyed fields are assigned instead.
  const values = Object.fromEntries(Object.entries(system).filter(([name]) => !(name in keyed)));
  Object.assign(foundry.utils.mergeObject(edited, values), keyed);
  if (keys[0]) pendingWrites.set(keys[0], null);
  (note().logged ??= []).push(...keys);
}

/** What the tab that made a write does once it has arrived. `duplicates` are its entries that another user made first. */
async function finishWrite(actor: LoggedActor, before: Log, duplicates: Change[], added: Change[]): Promise<boolean> {
  // If our duplicate entry sorts before the one that arrived first, withdraw it: the other user was told that theirs counts.
  const overtaking = duplicates.filter(({ status }) => status === "applied");
  if (overtaking.length > 0)
    await record(
      actor,
      overtaking.map(({ key }) => ({ kind: "withdrawal", key })),
    );
  for (const step of afterOwnWrite) await step(actor, before);
  if (added.length > 0 && hasStaleValues(actor)) await record(actor, []);
  return duplicates.length === 0 && added.every(({ status }) => status === "applied");
}

/** The changes that count in one of two logs and not in the other. */
function alteredChanges(before: Log, after: Log): Change[] {
  const idsIn = ({ changes }: Log): Set<string> =>
    new Set(changes.flatMap(({ entry, status }) => (status === "applied" ? entry.id : [])));
  const [was, is] = [idsIn(before), idsIn(after)];
  const wasApplied = new Set(before.changes.flatMap(({ key, status }) => (status === "applied" ? key : [])));
  return after.changes.filter(({ key, entry, status }) =>
    status === "applied" ? !was.has(entry.id) : wasApplied.has(key) && !is.has(entry.id),
  );
}

export function registerLog(): void {
  Hooks.on("updateActor", (updated, _changes, options, userId) => {
    const actor = updated as LoggedActor;
    const { logged = [], replaced, fromLog } = (options as WriteOptions<LogNote>).flexEdge ?? {};
    const imported = replaced?.[actor.id ?? ""];
    // The imported log lacks the answers given since the export, so a new start closes all but the rows that wait.
    if (imported && userId === game.user.id) {
      const restart = (): Addition[] => [
        startOf(actor.system.startingState(actor.system.replay.state), imported.waiting),
      ];
      void attempt(() => record(actor, restart, imported.position));
    }

    const keys = logged.filter((key) => key.startsWith(`${ownerOf(actor)}-`));
    if (!keys[0]) return;
    const before = replay(actor.system, keys);
    const added = actor.system.replay.changes.filter(({ key }) => keys.includes(key));
    const known = new Set(before.changes.map(({ entry }) => entry.id));
    const duplicates = added.filter(({ entry }) => known.has(entry.id));
    for (const { key } of duplicates) lateKeys.add(key);
    const changes = alteredChanges(before, actor.system.replay);
    for (const listener of onLogged) listener(actor, { before, changes });

    if (!pendingWrites.has(keys[0])) return;
    const finishing = finishWrite(actor, before, duplicates, added);
    // `record` reports a failure to its caller. Nobody waits for a hand edit.
    pendingWrites.set(keys[0], finishing);
    if (fromLog) finishing.catch(() => {});
    else void attempt(() => outcomeOf(keys));
  });
}
