// The server's time, as all tabs must agree on it. Foundry's own estimate counts a busy tab's delay as the network's,
// so a world that loads slowly can put it out by seconds, and every request would then seem stale.

/** A round trip that takes this much longer than the best was held up on the way. */
const HOLD_UP = 500;
const MOST_TRIES = 3;

interface Sources {
  /** This computer's clock. */
  local(): number;
  /** The time in the server's last reply, and what has passed since that reply was read. */
  server(): number;
  /** Makes a round trip to the server. */
  sync(): Promise<unknown>;
}

/** Follows the server's clock, by the round trips that were not held up. */
export class Clock {
  readonly #sources: Sources;
  #offset: number | undefined;
  #bestTrip = Infinity;

  constructor(sources: Sources) {
    this.#sources = sources;
  }

  /** The server's time, in milliseconds. */
  now(): number {
    return this.#offset === undefined ? this.#sources.server() : this.#sources.local() + this.#offset;
  }

  /** Makes one round trip, and resolves to how long it took. */
  async sync(): Promise<number> {
    const asked = this.#sources.local();
    await this.#sources.sync();
    const trip = Math.abs(this.#sources.local() - asked);
    this.#bestTrip = Math.min(this.#bestTrip, trip);
    if (trip <= this.#bestTrip + HOLD_UP) this.#offset = this.#sources.server() - this.#sources.local();
    return trip;
  }

  /** For a tab that has just opened, whose first round trips wait behind the loading of the world. */
  async set(): Promise<void> {
    for (let tries = 0; tries < MOST_TRIES; tries++) if ((await this.sync()) <= HOLD_UP) return;
  }
}
