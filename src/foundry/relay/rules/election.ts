// Which of the GMs' tabs writes. The latest claim wins, and its tab starts once the others have stopped.

/** How long the writer may leave a probe unanswered before another tab claims its place. */
export const SILENCE = 1500;
/** How long after a later claim the old writer may go on with what it had accepted. */
const WIND_DOWN = 1500;
/** How long a claimant waits for a tab that does not say that it has stopped. The margin is for slow messages. */
export const HANDOVER = WIND_DOWN + 1000;
/** A tab that has not run for this long may have been replaced. It is well below `HANDOVER`. */
const LONGEST_PAUSE = 1200;
const PULSE = 400;

/** What the relay needs from its tab. Times are in milliseconds, on the server's clock. */
export interface Surroundings {
  now(): number;
  /** Returns the function that cancels it. */
  after(delay: number, callback: () => void): () => void;
  /** Resolves once everything that the server sent before now has arrived. */
  hearAll(): Promise<unknown>;
}

interface Claim {
  at: number;
  tab: string;
}

/** A GM's tab says whose claim it follows, and whether it may itself still write. */
export interface Status {
  tab: string;
  claim: Claim;
  isWriting: boolean;
}

export type Signal = { status: Status } | { probe: true };
type Task = () => Promise<unknown>;

interface Tab extends Surroundings {
  id: string;
  /** Reaches every other tab, in order. */
  send(signal: Signal): void;
  /** Runs a task after all those before it. */
  enqueue(task: Task): void;
  /** What a new writer does first. */
  takeOver: Task;
}

const NOBODY: Claim = { at: Number.MIN_SAFE_INTEGER, tab: "" };

function isLater(claim: Claim, than: Claim): boolean {
  return claim.at === than.at ? claim.tab > than.tab : claim.at > than.at;
}

/** One GM tab's part in choosing the writer. */
export class Election {
  readonly #tab: Tab;
  #claim = NOBODY;
  /** The other GM tabs, with what each said last. */
  readonly #others = new Map<string, Status & { user: string }>();
  #writesUntil = -Infinity;
  /** Chores that this tab keeps until the writer shows that it is awake. */
  #held: Task[] = [];
  #stopDoubting: (() => void) | undefined;
  #onNews = (): void => {};
  #ranAt: number;
  #hasSlept = false;

  constructor(tab: Tab) {
    this.#tab = tab;
    this.#ranAt = tab.now();
    const pulse = (): void => {
      this.#noteSleep();
      tab.after(PULSE, pulse);
    };
    pulse();
  }

  /** Whether the latest claim that this tab has heard is its own. */
  get leads(): boolean {
    return this.#claim.tab === this.#tab.id;
  }

  /** Makes this tab the writer. */
  claim(): void {
    if (this.leads) return;
    this.#claim = { at: Math.max(this.#tab.now(), this.#claim.at + 1), tab: this.#tab.id };
    this.#announce();
    for (const task of [this.#tab.takeOver, ...this.#endDoubt()]) this.run(task);
  }

  /** Takes in a signal from another GM tab. */
  hear(signal: Signal, user: string): void {
    if ("probe" in signal) {
      if (this.leads) this.#announce();
      return;
    }
    const { status } = signal;
    this.#others.set(status.tab, { ...status, user });
    if (isLater(status.claim, this.#claim)) this.#follow(status.claim);
    else if (this.leads && isLater(this.#claim, status.claim)) this.#announce();
    if (status.tab === this.#claim.tab) this.#endDoubt();
    this.#onNews();
  }

  /** A user has left, so none of their tabs need be waited for. */
  forget(user: string): void {
    for (const [tab, other] of this.#others) if (other.user === user) this.#others.delete(tab);
    this.#onNews();
  }

  /** Runs a task if this tab is the writer when its turn comes. Any other tab checks that the writer is awake. */
  run(task: Task): void {
    if (!this.leads) return this.#doubt();
    this.#tab.enqueue(async () => {
      await this.#awaitHandover();
      if (await this.mayWrite()) await task();
    });
  }

  /** Like `run`, for a task that every tab learns of and nobody will ask for again. It must be safe to repeat. */
  chore(task: Task): void {
    if (!this.leads) this.#held.push(task);
    this.run(task);
  }

  /** To be asked before each write: a tab can freeze, and be replaced, between any two. */
  async mayWrite(): Promise<boolean> {
    await this.#wake();
    return this.#tab.now() < this.#writesUntil;
  }

  #announce(): void {
    const isWriting = this.#tab.now() < this.#writesUntil;
    this.#tab.send({ status: { tab: this.#tab.id, claim: this.#claim, isWriting } });
  }

  #follow(claim: Claim): void {
    this.#claim = claim;
    this.#writesUntil = Math.min(this.#writesUntil, claim.at + WIND_DOWN);
    this.#announce();
    if (this.#tab.now() >= this.#writesUntil) return;
    this.#tab.enqueue(async () => {
      if (this.leads) return;
      this.#writesUntil = -Infinity;
      this.#announce();
    });
  }

  async #awaitHandover(): Promise<void> {
    while (this.leads && this.#writesUntil < Infinity) {
      await this.#wake();
      if (!this.leads) return;
      const busy = [...this.#others.values()].filter(
        ({ claim, isWriting }) => isWriting || isLater(this.#claim, claim),
      );
      const wait = this.#claim.at + HANDOVER - this.#tab.now();
      if (busy.length > 0 && wait > 0) {
        await new Promise<void>((resolve) => this.#tab.after(wait, (this.#onNews = resolve)));
      } else {
        for (const { tab } of busy) this.#others.delete(tab);
        this.#writesUntil = Infinity;
      }
    }
  }

  #doubt(): void {
    if (this.#stopDoubting) return;
    const stop = this.#tab.after(SILENCE, () => {
      void this.#wake().then(() => this.#stopDoubting === stop && this.claim());
    });
    this.#stopDoubting = stop;
    this.#tab.send({ probe: true });
  }

  #endDoubt(): Task[] {
    this.#stopDoubting?.();
    this.#stopDoubting = undefined;
    return this.#held.splice(0);
  }

  #noteSleep(): boolean {
    const now = this.#tab.now();
    this.#hasSlept ||= now - this.#ranAt > LONGEST_PAUSE;
    this.#ranAt = now;
    return this.#hasSlept;
  }

  /** A tab that has slept decides nothing before it has heard what it missed. One that has not loses no time here. */
  async #wake(): Promise<void> {
    if (!this.#noteSleep()) return;
    const asked = this.#tab.now();
    await this.#tab.hearAll();
    this.#noteSleep();
    // It may have frozen again while it listened.
    if (this.#tab.now() - asked > LONGEST_PAUSE) await this.#tab.hearAll();
    this.#hasSlept = false;
  }
}
