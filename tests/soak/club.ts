import { expect, type Seat, type Table } from "../support/table.ts";

const USERS = ["gm", "gm2", "player1", "player2"] as const;

/** Four users who click at once, reload, freeze and lose their connections, all by one seed. No tab has a browser lock. */
export class Club {
  seats: Record<string, Seat> = {};
  tally = {
    races: 0,
    reloads: 0,
    drops: 0,
    freezes: 0,
    refusals: 0,
    edits: 0,
    effects: 0,
    deletions: 0,
    gifts: 0,
    loot: 0,
  };
  /** Whether a request may be cut short: only while no other is under way. */
  mayDrop = false;
  #requests = 0;
  /** The user whose tab writes. */
  #writer = "gm";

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

  async join(user, name = user): Promise<void> {
    this.seats[name] = await this.table.join(user, { plainHttp: true });
    await this.seats[name].run((seed) => preview.seed(seed), this.roll(2 ** 30));
  }

  async gather(): Promise<void> {
    for (const user of USERS) await this.join(user);
  }

  async inStep(): Promise<void> {
    await Promise.all(Object.values(this.seats).map((seat) => seat.settled()));
  }

  async reload(): Promise<void> {
    const user = this.pick([...USERS]);
    await this.table.settled();
    await this.seats[user].reload();
    await this.seats[user].run((seed) => preview.seed(seed), this.roll(2 ** 30));
    await this.table.settled();
    if (user.startsWith("gm")) this.#writer = "gm";
    this.tally.reloads++;
  }

  /** Those with a right over an actor. */
  mayAct({ owner }): string[] {
    return [...new Set([owner, "gm", "gm2", "secondTab"])].filter((name) => this.seats[name]);
  }

  /**
   * Makes a request that the rules allow: from one user, from several at once, or with the writer frozen or its
   * connection lost. `ask` gives "done" or a refusal. Returns the one choice that was accepted.
   */
  async request(users: string[], choices: unknown[], writes: number, ask) {
    // Counted, not rolled for, and more often at first: even a short run must meet both.
    if (this.mayDrop && ++this.#requests % (this.tally.drops < 2 ? 4 : 20) === 0) {
      const isFreeze = this.tally.freezes * 2 <= this.tally.drops;
      return isFreeze
        ? this.#freeze(users, this.pick(choices), ask)
        : this.#drop(users, this.pick(choices), writes, ask);
    }
    const racers = this.roll(3) === 0 ? [...users, users[0]] : [this.pick(users)];
    const wanted = racers.map(() => this.pick(choices));
    const answers = await Promise.all(racers.map((user, place) => ask(this.seats[user], wanted[place])));
    expect(
      answers.filter((answer) => answer === "done"),
      answers.join(" | "),
    ).toHaveLength(1);
    if (racers.length > 1) this.tally.races++;
    return wanted[answers.indexOf("done")];
  }

  /** Makes a request that the rules forbid. */
  async refused(user: string, ask): Promise<void> {
    expect(await ask(this.seats[user])).not.toBe("done");
    this.tally.refusals++;
  }

  /** The GM's newest tab is the writer. It freezes, so another must serve. */
  async #freeze(users, choice, ask) {
    await this.table.settled();
    await this.seats.secondTab?.leave();
    await this.join("gm", "secondTab");
    await this.table.settled();
    const { gm2, secondTab } = this.seats;
    const before = [(await gm2.writes()).length, (await secondTab.writes()).length];
    await secondTab.freeze();
    expect(await ask(this.seats[this.pick(users.filter((user) => user !== "secondTab"))], choice)).toBe("done");
    await secondTab.thaw();
    await this.table.settled();
    expect(await secondTab.writes()).toHaveLength(before[1]);
    this.#writer = (await gm2.writes()).length > before[0] ? "gm2" : "gm";
    this.tally.freezes++;
    return choice;
  }

  async #drop(users, choice, writes, ask) {
    await this.table.settled();
    const active = this.#writer;
    const seat = this.seats[this.pick(users.filter((user) => this.seats[user].user !== active))];
    const cut = this.table.cut(active, { when: this.pick(["before", "after", "after"]), write: 1 + this.roll(writes) });
    expect(await ask(seat, choice)).toContain("did not answer");
    await cut;
    if (active === "gm") delete this.seats.secondTab;
    await this.table.settled();
    // Refused if the cut came after the last write. Either way the change must now have been made once.
    await ask(seat, choice);
    await this.join(active);
    await this.table.settled();
    this.#writer = "gm";
    this.tally.drops++;
    return choice;
  }
}
