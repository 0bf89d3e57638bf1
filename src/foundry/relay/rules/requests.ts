// A request's life: it is asked, begun at most once and only while it is fresh, and answered.
import type { Status, Surroundings } from "./election.ts";

/** How long after it was asked a request may still be begun. */
const SHELF_LIFE = 8000;
/** How long the asker waits. The margin lets word arrive of a request that was begun at the last moment. */
export const PATIENCE = SHELF_LIFE + 2000;

/** `closes` says that nobody may begin a request any more: the writer has begun it, or its asker has withdrawn it. */
export type Note<Body, Reply> =
  { id: string; at: number; body: Body } | { closes: string } | { answers: string; reply: Reply };

/** With no reply, a request has either never run and never will, or was begun and may have taken effect. */
export type Outcome<Reply> = { reply: Reply } | { wasBegun: boolean };

interface Tab<Body, Reply> extends Surroundings {
  /** Reaches every tab, this one too. */
  post(note: Note<Body, Reply>): void;
  /** Runs a task if this tab is the writer. */
  run(task: () => Promise<void>): void;
  serve(body: Body, user: string): Promise<Reply>;
}

interface Asked<Body, Reply> {
  question: { id: string; at: number; body: Body };
  /** The user whose tab began it. */
  begunBy?: string;
  end(outcome: Outcome<Reply>): void;
}

/** One tab's requests: those that it asks and, if it is the writer, those that it serves. */
export class Requests<Body, Reply> {
  readonly #tab: Tab<Body, Reply>;
  readonly #asked = new Map<string, Asked<Body, Reply>>();
  readonly #closed = new Set<string>();
  readonly #claimedAt = new Map<string, number>();

  constructor(tab: Tab<Body, Reply>) {
    this.#tab = tab;
  }

  /** Asks whichever tab is the writer. It always resolves. */
  ask(id: string, body: Body): Promise<Outcome<Reply>> {
    return new Promise((resolve) => {
      // The asker may itself have been frozen, with the answer waiting behind this timer.
      const cancel = this.#tab.after(PATIENCE, () => void this.#tab.hearAll().then(() => this.#giveUp(id)));
      const end = (outcome: Outcome<Reply>): void => {
        cancel();
        this.#asked.delete(id);
        resolve(outcome);
      };
      const question = { id, at: this.#tab.now(), body };
      this.#asked.set(id, { question, end });
      this.#tab.post(question);
    });
  }

  /** A new writer has not kept the requests that the last one left, so they are asked again. */
  noteClaim({ tab, claim }: Status): void {
    if (tab !== claim.tab || claim.at === this.#claimedAt.get(tab)) return;
    this.#claimedAt.set(tab, claim.at);
    for (const { question, begunBy } of this.#asked.values()) if (!begunBy) this.#tab.post(question);
  }

  /** A GM has left. Nothing that they began will be answered, nor anything at all if they were the last. */
  abandon(user: string, wasLast: boolean): void {
    for (const [id, { begunBy }] of this.#asked) if (wasLast || begunBy === user) this.#giveUp(id);
  }

  /** Takes in a note from any tab. Only a GM's word begins or answers a request. */
  hear(note: Note<Body, Reply>, user: string, isGM: boolean): void {
    if ("answers" in note) {
      if (isGM) this.#asked.get(note.answers)?.end({ reply: note.reply });
    } else if ("closes" in note) {
      this.#closed.add(note.closes);
      this.#tab.after(PATIENCE, () => this.#closed.delete(note.closes));
      const asked = this.#asked.get(note.closes);
      if (asked && isGM) asked.begunBy = user;
    } else {
      this.#tab.run(async () => {
        const isFresh = this.#tab.now() - note.at < SHELF_LIFE;
        if (!isFresh || this.#closed.has(note.id)) return;
        this.#tab.post({ closes: note.id });
        this.#tab.post({ answers: note.id, reply: await this.#tab.serve(note.body, user) });
      });
    }
  }

  #giveUp(id: string): void {
    const asked = this.#asked.get(id);
    if (!asked) return;
    asked.end({ wasBegun: asked.begunBy !== undefined });
    this.#tab.post({ closes: id });
  }
}
