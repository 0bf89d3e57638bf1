// A story is stored beside the log, which forgets. Each line has the key of the entry that it tells of.
import { type Change, type Log, REVEALED } from "./replay.ts";

/** What a feature says happened. */
export interface StoryEvent {
  /** Its sentence is `FLEXEDGE.Story.line.<kind>`, or `<kind>By` if `words.by` is set. Actors store it. */
  kind: string;
  /** Plain text for that sentence, which the whole table may read. */
  words?: Record<string, string | number>;
  /** The string key of a tag, such as a critical's tier. */
  tag?: string;
  img?: string;
}

export interface StoryLine extends StoryEvent {
  /** The id of its evening. Blank for what happened before the world kept stories. */
  evening: string;
  time: number;
  /** The id of the combat that its actor was in, if any. */
  combat?: string;
  /** The id of its card and, while that is hidden, the ids of the users who could read it. */
  message?: string;
  readers?: string[] | null;
  /** A line that is struck out stays stored, or the log would add it again. */
  struck?: boolean;
}

export type Story = Record<string, StoryLine>;

/**
 * What to write so that a story agrees with a log. Lines whose entries have left the log are never touched, so the
 * cost does not grow with the story. `stamp` says when and where a new line happened.
 */
export function storyUpdate(
  story: Story,
  log: Log,
  eventOf: (change: Change) => StoryEvent | null,
  stamp: (key: string) => Pick<StoryLine, "evening" | "time" | "combat">,
): { set: Record<string, Partial<StoryLine>>; removed: string[] } {
  const set: Record<string, Partial<StoryLine>> = {};
  const removed: string[] = [];
  let latest = 0;
  for (const change of log.changes) {
    const { key, entry, status } = change;
    const [line, event] = [story[key], status === "applied" && eventOf(change)];
    if (line && !event) removed.push(key);
    if (!event) continue;

    // An entry with no card of its own is as secret as the one that it follows.
    const source = (!entry.message && log.changes.find((each) => each.entry.id === entry.follows)) || change;
    const { message, readers } = source.entry;
    const isRevealed = log.isDone(REVEALED, source);
    if (line?.kind) {
      if (line.readers && isRevealed) set[key] = { readers: null };
      latest = Math.max(latest, line.time);
    } else {
      const when = stamp(key);
      // Users' clocks differ, and a line must not sort before the one that led to it.
      latest = Math.max(latest + 1, when.time);
      set[key] = { ...event, ...when, time: latest, message, readers: isRevealed ? undefined : readers };
    }
  }
  return { set, removed };
}
