import { expect, type Seat, type Table } from "../support/table.ts";

/** Milliseconds each way. The lines differ, so that writes reach the tabs at different times. */
const LAGS = { gm: "0-3", gm2: "0-6", player1: "0-2", player2: "1-6" };

/** One thing that a user does. */
export interface Move {
  user: string;
  /** Says what it is, in the report of a failure. */
  name: string;
  /** Runs in the user's tab, and rejects if it is refused. */
  act(data): unknown;
  data?: object;
  /** The rules forbid it. */
  isForbidden?: boolean;
  /** Of the moves at one moment that claim the same thing, exactly one is accepted. */
  claim?: string;
  /** Another move at the same moment may leave it nothing to take. */
  mayLose?: boolean;
  /** Tells the model that it was accepted. */
  done?(result): unknown;
}

/** The users at the table, who move at once, leave and come back, all by one seed. No tab has a browser lock. */
export class Club {
  seats: Record<string, Seat> = {};
  /** How often each kind of thing has happened. */
  tally: Record<string, number> = {};
  /** What has happened, for the report of a failure. */
  history: string[] = [];

  constructor(
    readonly table: Table,
    private state: number,
  ) {}

  /** A whole number from 0 to below `count`. */
  roll(count: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * count);
  }

  pick<T>(list: T[]): T {
    return list[this.roll(list.length)];
  }

  count(kind: string): void {
    this.tally[kind] = (this.tally[kind] ?? 0) + 1;
  }

  get hasGM(): boolean {
    return "gm" in this.seats;
  }

  /** Those present who have a right over an actor. */
  mayAct({ owners }): string[] {
    return [...owners, "gm", "gm2"].filter((name) => this.seats[name]);
  }

  /** Two of them, if there are two. */
  rivalsFor(actor): string[] {
    const users = this.mayAct(actor);
    const first = this.pick(users);
    return users.length > 1 ? [first, this.pick(users.filter((user) => user !== first))] : users;
  }

  async join(user, name = user): Promise<void> {
    const seat = (this.seats[name] = await this.table.join(user, { plainHttp: true, lag: LAGS[user] }));
    // The cards are still drawn, but laying them out would take most of the run's time.
    await seat.page.addStyleTag({ content: "body { display: none !important }" });
    await seat.run((seed) => preview.seed(seed), this.roll(2 ** 30));
  }

  async leave(name: string): Promise<void> {
    const seat = this.seats[name];
    const id = await seat.run(() => game.user.id);
    await seat.leave();
    delete this.seats[name];
    if (this.seats[seat.user]) return;
    await this.seats.player1.page.waitForFunction((user) => !game.users.get(user).active, id, { polling: 10 });
  }

  #start({ user, act, data }: Move) {
    return this.seats[user].page.evaluate(act, data).then(
      (result) => ({ result }),
      ({ message }) => ({ refusal: message }),
    );
  }

  /** Makes moves at the same moment: every line is held until all have begun, so that none knows of another. */
  async play(moves: Move[]): Promise<void> {
    const pages = moves.length > 1 ? [...new Set(moves.map(({ user }) => this.seats[user].page))] : [];
    await Promise.all(pages.map((page) => page.evaluate(() => preview.hold())));
    const started = moves.map((move) => this.#start(move));
    await Promise.all(pages.map((page) => page.evaluate(() => preview.settled())));
    await Promise.all(pages.map((page) => page.evaluate(() => preview.release())));
    const answers = await Promise.all(started);
    const outcomes = moves.map((move, place) => ({ ...move, ...answers[place] }));
    this.history.push(
      outcomes
        .map(({ user, name, refusal }) => `${user}: ${name}${refusal ? ` (${refusal.split("\n")[0]})` : ""}`)
        .join(" | "),
    );
    await this.table.settled();

    for (const { name, claim, refusal, isForbidden = false, mayLose } of outcomes) {
      const accepted = outcomes.filter((other) => other.claim === claim && !other.refusal);
      if (refusal) expect(refusal, "a refusal is in words").not.toMatch(/TypeError|FLEXEDGE\./);
      if (mayLose) continue;
      if (claim) expect(accepted.length, `how many succeed of: ${name}`).toBe(1);
      else expect(Boolean(refusal), `whether this is refused: ${name}`).toBe(isForbidden);
    }
    for (const { refusal, result, done } of outcomes) {
      if (refusal) this.count("refusals");
      else await done?.(result);
    }
  }

  /** Cuts a user's line just after one of their writes, and brings them back. The move must then be made whole. */
  async cutShort(move: Move, user: string, write: number): Promise<void> {
    this.history.push(`${move.user}: ${move.name}, with ${user} cut off after write ${write}`);
    const cut = this.table.cut(user, { when: "after", write });
    await Promise.all([this.#start(move), cut]);
    await this.join(user);
    await this.table.settled();
    await move.done?.(undefined);
  }

  /** The GM's newest tab is the writer. It freezes, so another must serve. */
  async withFrozenWriter(move: Move): Promise<void> {
    await this.join("gm", "secondTab");
    await this.table.settled();
    const { secondTab } = this.seats;
    const { length } = await secondTab.writes();
    await secondTab.freeze();
    await this.play([move]);
    await secondTab.thaw();
    await this.table.settled();
    expect(await secondTab.writes()).toHaveLength(length);
    await this.leave("secondTab");
  }
}
