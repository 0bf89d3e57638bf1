// A card's buttons show what would be left, so a change to an actor redraws the cards that depend on it, and no others.
import { onGamesChange } from "../base/games.ts";
import { attempt } from "../base/refusal.ts";
import type { CardView } from "./card-model.ts";

/** One place on screen where a card is shown. */
interface Shown {
  isAttached: () => boolean;
  uuids: string[];
  draw: () => Promise<unknown>;
  wasAttached: boolean;
}

const byMessage = new Map<string, Set<Shown>>();
const byDocument = new Map<string, Set<Shown>>();
const stale = new Set<Shown>();

/** Starts to follow a card on screen, and returns the function that says what it depends on now. */
export function watch(
  messageId: string,
  isAttached: Shown["isAttached"],
  draw: Shown["draw"],
): (dependsOn: CardView["dependsOn"]) => void {
  const shown: Shown = { isAttached, uuids: [], draw, wasAttached: false };
  addTo(byMessage, messageId, shown);
  return (dependsOn = []) => depend(shown, dependsOn.flatMap(uuidsOf));
}

function addTo(index: Map<string, Set<Shown>>, key: string, shown: Shown): void {
  index.set(key, (index.get(key) ?? new Set<Shown>()).add(shown));
}

function depend(shown: Shown, uuids: string[]): void {
  for (const uuid of shown.uuids) byDocument.get(uuid)?.delete(shown);
  for (const uuid of uuids) addTo(byDocument, uuid, shown);
  shown.uuids = uuids;
}

/** An unlinked token's actor also changes with its token, and with the actor in the sidebar. */
function uuidsOf(source: Actor.Implementation | string | null | undefined): string[] {
  if (!source) return [];
  if (typeof source === "string") return [source];
  return [source.uuid, source.token?.uuid, source.token?.baseActor?.uuid].filter((uuid) => uuid !== undefined);
}

/** Foundry replaces a message's elements on each update. One that was never attached may still be on its way. */
function isGone(shown: Shown): boolean {
  shown.wasAttached ||= shown.isAttached();
  return shown.wasAttached && !shown.isAttached();
}

function forget(messageId: string | null, which: (shown: Shown) => boolean): void {
  const places = byMessage.get(messageId ?? "");
  for (const shown of [...(places ?? [])].filter(which)) {
    depend(shown, []);
    places?.delete(shown);
  }
}

/** Waits for the end of the write, so that many changes in one cost one drawing. */
function redraw(cards: Iterable<Shown>): void {
  const scheduled = stale.size > 0;
  for (const shown of cards) if (!isGone(shown)) stale.add(shown);
  if (scheduled) return;
  queueMicrotask(() => {
    for (const { draw } of stale) void attempt(draw);
    stale.clear();
  });
}

function redrawCardsOf(uuid: string | undefined): void {
  redraw(byDocument.get(uuid ?? "") ?? []);
}

/** A message's card, and the cards that depend on it. */
export function redrawMessage(id: string): void {
  redraw(byMessage.get(id) ?? []);
  redrawCardsOf(game.messages.get(id)?.uuid);
}

/** For a change of setting. */
export function redrawAllCards(): void {
  redraw([...byMessage.values()].flatMap((places) => [...places]));
}

export function registerRedraw(): void {
  const changed = (document: { uuid: string; parent?: { uuid: string } | null }): void => {
    redrawCardsOf(document.uuid);
    redrawCardsOf(document.parent?.uuid);
  };
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Actor`, changed);
    Hooks.on(`${verb}Item`, changed);
    Hooks.on(`${verb}ChatMessage`, changed);
  }
  Hooks.on("deleteToken", changed);
  Hooks.on("updateToken", (token, changes) => {
    if ("delta" in changes) changed(token);
  });
  Hooks.on("updateChatMessage", ({ id }) => forget(id, isGone));
  Hooks.on("deleteChatMessage", ({ id }) => forget(id, () => true));
  onGamesChange(redrawAllCards);
}
