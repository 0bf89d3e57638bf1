// How a request reaches one GM's tab. The asker calls, the writer offers, and the asker sends it to the first that did.
// A request is sent once, so it runs at most once, and one that was never sent is certain never to run.

/** How often an asker calls again, and how long another GM's tab gives the writer to answer, in milliseconds. */
export const BEAT = 2000;
/** After this many calls in a row with no sign of life, the asker gives up. A frozen asker counts none. */
export const PATIENCE = 5;

export type Signal<Body, Reply> = { id: string } & (
  | { kind: "call"; isSent: boolean }
  | { kind: "offer"; tab: string }
  | { kind: "request"; tab: string; body: Body }
  | { kind: "working" }
  | { kind: "answer"; reply: Reply }
);

/** With no reply, a request that was sent may have taken effect. */
export type Outcome<Reply> = { reply: Reply } | { wasSent: boolean };

export interface Tab<Body, Reply> {
  id: string;
  /** Reaches every tab, this one too. */
  post(signal: Signal<Body, Reply>): void;
  /** Returns the function that cancels it. */
  after(delay: number, callback: () => void): () => void;
  /** How many beats this tab lets a call go unanswered before it claims to be the writer. A player's never does. */
  claimsAfter(): number | null;
  /** Every tab must then be told with `hearClaim`, and all in the same order. */
  claim(): void;
  serve(body: Body, user: string): Promise<Reply>;
}

interface Asked<Body, Reply> {
  body: Body;
  /** The user to whose tab it went. */
  sentTo?: string;
  silentBeats: number;
  end(outcome: Outcome<Reply>): void;
}

/** One tab's requests: those that it asks and those that it serves. */
export class Requests<Body, Reply> {
  isWriter = false;
  readonly #tab: Tab<Body, Reply>;
  readonly #asked = new Map<string, Asked<Body, Reply>>();
  readonly #serving = new Set<string>();
  #cancelClaim: (() => void) | undefined;

  constructor(tab: Tab<Body, Reply>) {
    this.#tab = tab;
  }

  ask(id: string, body: Body): Promise<Outcome<Reply>> {
    return new Promise((resolve) => {
      let cancel: () => void;
      const end = (outcome: Outcome<Reply>): void => {
        cancel();
        this.#asked.delete(id);
        resolve(outcome);
      };
      const asked: Asked<Body, Reply> = { body, silentBeats: 0, end };
      const call = (): void => {
        const isSent = asked.sentTo !== undefined;
        if (asked.silentBeats++ >= PATIENCE) return end({ wasSent: isSent });
        cancel = this.#tab.after(BEAT, call);
        this.#tab.post({ kind: "call", id, isSent });
      };
      this.#asked.set(id, asked);
      call();
    });
  }

  /** Takes in a signal from any tab. Only a GM's can offer or answer. */
  hear(signal: Signal<Body, Reply>, user: string, isGM: boolean): void {
    const { id } = signal;
    if (signal.kind === "call") return this.#hearCall(id, signal.isSent);
    if (signal.kind === "request" && signal.tab === this.#tab.id) void this.#serve(id, signal.body, user);
    if (!isGM) return;
    if (signal.kind === "offer") this.#trustWriter();
    const asked = this.#asked.get(id);
    if (!asked) return;
    if (signal.kind === "answer") asked.end({ reply: signal.reply });
    if (signal.kind === "working") asked.silentBeats = 0;
    if (signal.kind === "offer" && asked.sentTo === undefined) {
      Object.assign(asked, { sentTo: user, silentBeats: 0 });
      this.#tab.post({ kind: "request", id, tab: signal.tab, body: asked.body });
    }
  }

  /** The tab that claimed last is the writer. It may have missed earlier calls. */
  hearClaim(isOwn: boolean): void {
    this.isWriter = isOwn;
    this.#trustWriter();
    for (const [id, { sentTo }] of this.#asked) if (!sentTo) this.#tab.post({ kind: "call", id, isSent: false });
  }

  /** A GM has left. Nothing that was sent to them will be answered, nor anything at all if they were the last. */
  abandon(user: string, wasLast: boolean): void {
    for (const asked of this.#asked.values())
      if (wasLast || asked.sentTo === user) asked.end({ wasSent: asked.sentTo !== undefined });
  }

  #hearCall(id: string, isSent: boolean): void {
    const beats = this.#tab.claimsAfter();
    if (this.#serving.has(id)) this.#tab.post({ kind: "working", id });
    if (isSent || beats === null) return;
    if (this.isWriter) return this.#tab.post({ kind: "offer", id, tab: this.#tab.id });
    this.#cancelClaim ??= this.#tab.after(beats * BEAT, () => {
      this.#cancelClaim = undefined;
      this.#tab.claim();
    });
  }

  #trustWriter(): void {
    this.#cancelClaim?.();
    this.#cancelClaim = undefined;
  }

  async #serve(id: string, body: Body, user: string): Promise<void> {
    this.#serving.add(id);
    this.#tab.post({ kind: "answer", id, reply: await this.#tab.serve(body, user) });
    this.#serving.delete(id);
  }
}
