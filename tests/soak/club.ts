import { expect, type Seat, type Table } from "../support/table.ts";

const USERS = ["gm", "gm2", "player1", "player2"] as const;

/** Four users who click at once, reload and lose their connections, all by one seed. */
export class Club {
  seats: Record<string, Seat> = {};
  tally = { races: 0, reloads: 0, drops: 0, refusals: 0 };
  /** Whether a request may be cut short: only while no other is under way. */
  mayDrop = false;
  #requests = 0;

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

  async join(user): Promise<void> {
    this.seats[user] = await this.table.join(user);
    await this.seats[user].run((seed) => preview.seed(seed), this.roll(2 ** 30));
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
    this.tally.reloads++;
  }

  /** Those with a right over an actor. */
  mayAct({ owner }): string[] {
    return [...new Set([owner, "gm", "gm2"])];
  }

  /**
   * Makes a request that the rules allow: from one user, from several at once, or with the active GM's connection lost
   * on the way. `ask` gives "done" or a refusal. Returns the one choice that was accepted.
   */
  async request(users: string[], choices: unknown[], writes: number, ask) {
    // Counted, not rolled for, and more often at first: even a short run must lose enough connections.
    if (this.mayDrop && ++this.#requests % (this.tally.drops < 10 ? 4 : 16) === 0)
      return this.#drop(users, this.pick(choices), writes, ask);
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

  async #drop(users, choice, writes, ask) {
    await this.table.settled();
    const active = await this.seats.gm.run(() => (game.user.isActiveGM ? "gm" : "gm2"));
    const seat = this.seats[this.pick(users.filter((user) => user !== active))];
    const cut = this.table.cut(active, { when: this.pick(["before", "after", "after"]), write: 1 + this.roll(writes) });
    expect(await ask(seat, choice)).toContain("did not answer");
    await cut;
    await this.table.settled();
    // Refused if the cut came after the last write. Either way the change must now have been made once.
    await ask(seat, choice);
    await this.join(active);
    await this.table.settled();
    this.tally.drops++;
    return choice;
  }
}
