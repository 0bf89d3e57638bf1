// An actor's story. Features say which entries of the log make a line, and each write to the log brings it up to date.
import { deletionsOf } from "../base/generation.ts";
import { longDate, t } from "../base/i18n.ts";
import { refuse } from "../base/refusal.ts";
import type { Viewer } from "../base/sight.ts";
import { canRead, isHidden } from "../base/visibility.ts";
import { pageOf, tonight } from "./evening.ts";
import type { LoggedActor } from "./log.ts";
import type { Change, Kind, Log } from "./rules/replay.ts";
import { type StoryEvent, type StoryLine, storyUpdate } from "./rules/story.ts";

type Teller = (change: Change, actor: Actor.Implementation) => StoryEvent | null;

const tellers = new Map<Kind, Teller>();

/** Gives one kind of entry a line, for as long as `tell` returns one. A line keeps the words that it was first given. */
export function addToStory<Of extends Kind, State, Owner = Actor.Implementation>(
  kind: Of,
  tell: (change: Change<State, Of>, actor: Owner) => StoryEvent | null,
): void {
  tellers.set(kind, tell as unknown as Teller);
}

/** The changes to `system.story` that go with a log, if any. `isOld` marks entries that were made by a migration. */
export function storyChanges(actor: LoggedActor, log: Log, isOld = (_key: string) => false): object | null {
  // A combat that was forgotten on another scene does not count.
  const isInIt = ({ started, scene, combatants }: Combat.Implementation): boolean =>
    started &&
    (!scene || scene.active || scene === game.scenes.viewed) &&
    combatants.some((combatant) => combatant.actor === actor);
  const stamp = (key: string) =>
    isOld(key)
      ? { evening: "", time: 0 }
      : { evening: tonight().id, time: Date.now(), combat: game.combats.contents.findLast(isInIt)?.id };
  const eventOf = (change: Change): StoryEvent | null => tellers.get(change.entry.kind)?.(change, actor) ?? null;
  const { set, removed } = storyUpdate(actor.system.stored.story, log, eventOf, stamp);
  const changes = { ...JSON.parse(JSON.stringify(set)), ...deletionsOf(removed) };
  return Object.keys(changes).length > 0 ? changes : null;
}

/** A line from a hidden roll is for that roll's readers. An import may hold anything, and what is no line is left out. */
function isKnown(line: StoryLine | null, viewer: Viewer): boolean {
  if (!line?.kind || !game.i18n.has(`FLEXEDGE.Story.line.${line.kind}`)) return false;
  const card = game.messages.get(line.message ?? "");
  if (card) return viewer ? canRead(card, viewer) : !isHidden(card);
  return !Array.isArray(line.readers) || line.readers.includes(viewer?.id ?? "");
}

/** The lines that a viewer may know, oldest first. */
export function storyOf(actor: Actor.Implementation, viewer: Viewer): (StoryLine & { key: string })[] {
  return Object.entries((actor as LoggedActor).system.stored.story)
    .flatMap(([key, line]) => (isKnown(line, viewer) ? { ...line, key } : []))
    .sort((a, b) => a.time - b.time);
}

/** A line as a sentence about whoever has this name, in plain text. */
export function sentenceOf({ kind, words }: StoryEvent, name: string): string {
  return t(`FLEXEDGE.Story.line.${words?.by ? kind + "By" : kind}`, { ...words, name });
}

export function hasStory(actor: Actor.Implementation): boolean {
  return Object.values((actor as LoggedActor).system.stored.story).some((line) => isKnown(line, game.user));
}

/** The evenings of a story, newest first. Lines that are struck out show only in Edit, where they can be put back. */
export function viewStory(actor: Actor.Implementation, editing: boolean) {
  const shown = storyOf(actor, game.user).filter(({ struck }) => editing || !struck);
  return [...Map.groupBy(shown, ({ evening }) => evening)].reverse().map(([id, lines]) => {
    const page = pageOf(id);
    const date = id && longDate(lines[0]?.time ?? 0);
    const title = page?.name ?? (id === tonight().id ? t("FLEXEDGE.Story.tonight") : date);
    return {
      id,
      title: title || t("FLEXEDGE.Story.earlier"),
      date: title !== date && date,
      hasPage: page !== null,
      lines: lines.map((line) => ({ ...line, text: sentenceOf(line, actor.name) })),
    };
  });
}

export async function strikeLine(actor: Actor.Implementation, key: string, struck: boolean): Promise<void> {
  const { system } = actor as LoggedActor;
  if (!system.stored.story[key]) refuse("FLEXEDGE.Refusal.stale");
  await actor.update({ system: { story: { [key]: { struck } } } } as never);
}
