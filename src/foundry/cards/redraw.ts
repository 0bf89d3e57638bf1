// How cards, sheets and windows follow what they show. A change reaches the views that depend on it, and no others.
import { onGamesChange } from "../base/games.ts";
import { attempt } from "../base/refusal.ts";

/** A computed dependency. When any topic in `among` changes, the view is redrawn only if `read` gives a new value. */
interface Reading {
  among: string[];
  read: () => string;
}

/** An actor, a reading, a document's UUID, or a topic such as `Settings`. */
export type Dependency = Actor.Implementation | Reading | string | null | undefined;

/** Each token changes in a write of its own, so a card of dozens of tokens gathers its changes before it is redrawn. */
const LARGE_VIEW_TOPICS = 60;
const LARGE_VIEW_DELAY = 250;

const watchers = new Map<string, Set<Watcher>>();
const stale = new Set<Watcher>();
/** Counts all changes, so that a paused view can tell whether it may have missed one. */
let changes = 0;

/** Draws one view again when something that it depends on changes, for as long as it is on the page. */
export class Watcher {
  /** For each topic, the tests of whether a change to it matters. */
  #topics = new Map<string, (() => boolean)[]>();
  #pausedAt: number | undefined;

  constructor(readonly draw: () => unknown) {}

  get isLarge(): boolean {
    return this.#topics.size > LARGE_VIEW_TOPICS;
  }

  /** Replaces what the view depends on. Call it before waiting for anything, or a change could slip past. */
  dependOn(dependencies: Dependency[]): void {
    this.#leave();
    this.#topics = new Map();
    for (const dependency of dependencies) {
      const [topics, matters] = topicsOf(dependency);
      for (const topic of topics) this.#topics.set(topic, [...(this.#topics.get(topic) ?? []), matters]);
    }
    if (this.#pausedAt === undefined) this.#join();
  }

  /** Stops following changes. Nothing then refers to the view, so it can be garbage collected. */
  pause(): void {
    this.#pausedAt = stale.delete(this) ? -1 : changes;
    this.#leave();
  }

  /** Follows changes again, and redraws if any came while it was paused. */
  resume(): void {
    if (this.#pausedAt !== undefined && this.#pausedAt !== changes) redraw(this);
    this.#pausedAt = undefined;
    this.#join();
  }

  /** Whether a topic's latest change alters what this view shows. */
  minds(topic: string): boolean {
    return this.#topics.get(topic)?.some((matters) => matters()) ?? false;
  }

  #join(): void {
    for (const topic of this.#topics.keys()) watchers.set(topic, (watchers.get(topic) ?? new Set()).add(this));
  }

  #leave(): void {
    for (const topic of this.#topics.keys()) {
      watchers.get(topic)?.delete(this);
      if (watchers.get(topic)?.size === 0) watchers.delete(topic);
    }
  }
}

/** An unlinked token's actor also changes with its token, and with the actor in the sidebar. */
export function topicsOfActor({ uuid, token }: Actor.Implementation): string[] {
  return [uuid, token?.uuid, token?.baseActor?.uuid].filter((each) => each !== undefined);
}

function topicsOf(source: Dependency): [topics: string[], matters: () => boolean] {
  if (!source || typeof source === "string") return [source ? [source] : [], () => true];
  if (source instanceof Actor) return [topicsOfActor(source), () => true];
  const shown = source.read();
  return [source.among, () => source.read() !== shown];
}

/**
 * Waits for the end of the write, so that many changes in one cost one drawing. A view of dozens of actors waits a
 * little longer, since each of them changes in a write of its own.
 */
function redraw(watcher: Watcher): void {
  if (stale.has(watcher)) return;
  stale.add(watcher);
  const draw = (): void => void (stale.delete(watcher) && attempt(async () => watcher.draw()));
  if (watcher.isLarge) setTimeout(draw, LARGE_VIEW_DELAY);
  else queueMicrotask(draw);
}

/** Tells the views that depend on a document, given by its UUID, or on another topic. */
export function announce(topic: string | undefined): void {
  if (!topic) return;
  changes++;
  for (const watcher of watchers.get(topic) ?? []) if (!stale.has(watcher) && watcher.minds(topic)) redraw(watcher);
}

/** A message's card, and the views that depend on it. */
export function redrawMessage(id: string): void {
  announce(`Card.${id}`);
  announce(`ChatMessage.${id}`);
}

type Changed = { uuid: string; documentName: string; parent?: Changed | null };

/** An effect changes its item, and an item its actor. */
function changed(document: Changed): void {
  announce(document.uuid);
  announce(document.documentName);
  if (document.parent && ["Item", "ActiveEffect"].includes(document.documentName)) changed(document.parent);
}

export function registerRedraw(): void {
  const follow = (document: object): void => changed(document as Changed);
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Actor`, follow);
    Hooks.on(`${verb}Item`, follow);
    Hooks.on(`${verb}ActiveEffect`, follow);
    Hooks.on(`${verb}ChatMessage`, follow);
    Hooks.on(`${verb}Combat`, follow);
    Hooks.on(`${verb}Combatant`, follow);
    Hooks.on(`${verb}Folder`, follow);
    Hooks.on(`${verb}User`, follow);
  }
  Hooks.on("createToken", follow);
  Hooks.on("deleteToken", follow);
  Hooks.on("deleteScene", ({ tokens }) => tokens.forEach(follow));
  // Another scene has other tokens in play, and another combat.
  const sceneChanged = (): void => ["Token", "Combat"].forEach(announce);
  Hooks.on("canvasReady", sceneChanged);
  Hooks.on("updateScene", (_scene, update) => {
    if ("active" in update) sceneChanged();
  });
  Hooks.on("updateToken", (token, changes) => {
    // A token that only moves shows nothing new.
    if (["delta", "name", "texture", "hidden", "disposition", "actorLink"].some((key) => key in changes)) follow(token);
  });
  onGamesChange(() => announce("Settings"));
}
