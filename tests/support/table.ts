import { fileURLToPath } from "node:url";
import { test as base, type Browser, expect, type Page } from "@playwright/test";
import type { Cut } from "../../preview/server/hub.ts";
import type { Preview, PreviewOptions } from "../../preview/server/serve.ts";
import { startPreview } from "../../preview/server/start.ts";
import type { Seat as User, StoredWorld } from "../../preview/common/documents.ts";
import { pageBeside, phonePage, returnPage, takePage } from "./pages.ts";
import { Seat } from "./seat.ts";
import type { Write } from "./tab.ts";

export { expect };
export type { Seat };

export interface TableOptions {
  generation: 13 | 14;
  /** What the world starts as: `test.use({ world: "empty" })`. */
  world: "demo" | "empty" | "splash" | Partial<StoredWorld>;
  /** Whether the world has yet to post its welcome card. */
  brandNew: boolean;
  /** Folders that each hold a `module.json`. */
  modules: string[];
}

export interface JoinOptions {
  /** The code of any language in the manifest. */
  lang?: string;
  theme?: "light" | "dark";
  /** Foundry starts with the sidebar collapsed. Tests find it open, unless they ask. */
  sidebar?: "open" | "collapsed";
  /** Leaves out what browsers keep for HTTPS, such as `navigator.locks`. */
  plainHttp?: boolean;
  /** Milliseconds that each message takes, each way: `150`, or `"20-200"` for an uneven line. */
  lag?: number | string;
  /** False is Foundry's "Disable Game Canvas". */
  canvas?: boolean;
  /** A touch screen of 390 by 844 pixels. */
  phone?: boolean;
  /** Opens the tab in this seat's browser, so that they share storage and locks. */
  beside?: Seat;
}

const WELCOMED = { _id: "welcomedSetting0", key: "flex-edge.welcomed", value: "true" };
/** The scene on which a new world opens in Foundry. */
const SPLASH = { _id: "NUEDEFAULTSCENE0", name: "Foundry Virtual Tabletop", active: true, padding: 0 };
const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

/** One world, and the users who have joined it. */
export class Table {
  readonly #browser: Browser;
  readonly #preview: Preview;
  readonly #seats: Seat[] = [];
  readonly #pages = new Set<Page>();
  readonly #errors: string[] = [];
  readonly #expected: RegExp[] = [];
  readonly #allowed: RegExp[] = [];
  readonly generation: 13 | 14;

  constructor(browser: Browser, preview: Preview, generation: 13 | 14) {
    this.#browser = browser;
    this.#preview = preview;
    this.generation = generation;
  }

  get url(): string {
    return this.#preview.url;
  }

  /** Opens a tab as a user, with storage of its own, and resolves once the game is ready there. */
  async join(user: User, options: JoinOptions = {}): Promise<Seat> {
    const { lang = "en", theme = "light", sidebar = "open", lag = 0, canvas = true, plainHttp, beside } = options;
    const page = await (beside ? pageBeside(beside.page) : options.phone ? phonePage(this.#browser) : this.#takePage());
    this.#pages.add(page);
    const report = (text: string): number => this.#errors.push(`${user}: ${text}`);
    page.on("pageerror", (error) => report(error.stack ?? error.message));
    page.on(
      "console",
      (message) => message.type() === "error" && report(`${message.text()} (${message.location().url})`),
    );
    const seat = new Seat(page, user);
    this.#seats.push(seat);
    await seat.open(
      `${this.url}?user=${user}&foundry=${this.generation}&lang=${lang}&theme=${theme}&sidebar=${sidebar}&lag=${lag}${canvas ? "" : "&canvas=off"}${plainHttp ? "&plainHttp" : ""}`,
    );
    return seat;
  }

  /** A user who comes back gets the tab that they left, since a new one has nothing cached. */
  async #takePage(): Promise<Page> {
    const left = [...this.#pages].filter((page) => page.url() === "about:blank" && page.context().pages().length === 1);
    const free = left.filter((page) => !this.#present.some((seat) => seat.page === page));
    for (const page of free) this.#pages.delete(page);
    await Promise.all(free.map(returnPage));
    return takePage(this.#browser);
  }

  get #present(): Seat[] {
    return this.#seats.filter((seat) => seat.present);
  }

  /** Resolves once every tab shows every write, including those that other writes and requests set off. */
  async settled(): Promise<void> {
    // One round takes a request to the server, and the next takes it to the other tabs.
    const QUIET_ROUNDS = 2;
    for (let quiet = 0, last = ""; quiet < QUIET_ROUNDS;) {
      const requests = (await Promise.all(this.#present.map((seat) => seat.requestsOnceSettled()))).join();
      quiet = requests === last ? quiet + 1 : 0;
      last = requests;
    }
  }

  /** Every document write that any tab has asked for, tab by tab. */
  async writes(): Promise<Write[]> {
    await this.settled();
    return (await Promise.all(this.#seats.map((seat) => seat.writes()))).flat();
  }

  /** The real clicks of all users together. */
  async clicks(): Promise<number> {
    return (await Promise.all(this.#seats.map((seat) => seat.clicks()))).reduce((sum, clicks) => sum + clicks, 0);
  }

  /** What an action costs the whole table. */
  async cost(action: () => Promise<unknown>): Promise<{ clicks: number; writes: number }> {
    const before = { writes: (await this.writes()).length, clicks: await this.clicks() };
    await action();
    return { writes: (await this.writes()).length - before.writes, clicks: (await this.clicks()) - before.clicks };
  }

  /** A copy of what the server has stored. */
  dump(): StoredWorld {
    return this.#preview.dump();
  }

  /** Closes a user's tabs just before or after their Nth next write. Call it first, then act, then await it. */
  async cut(user: User, cut: Cut): Promise<void> {
    await this.#preview.cut(user, cut);
    await Promise.all(this.#present.filter((seat) => seat.user === user).map((seat) => seat.leave()));
  }

  /** Allows page and console errors that match, and requires at least one. An error notification logs one. */
  expectError(pattern: RegExp): void {
    this.#expected.push(pattern);
    this.allowError(pattern);
  }

  /** Allows errors that match, such as Foundry's own notice of a write that lost a race. */
  allowError(pattern: RegExp): void {
    this.#allowed.push(pattern);
  }

  async close(): Promise<void> {
    await Promise.all(this.#present.map((seat) => seat.leave()));
    await Promise.all([this.#preview.close(), ...[...this.#pages].map(returnPage)]);
    const matches = (pattern: RegExp): boolean => this.#errors.some((error) => pattern.test(error));
    const unexpected = this.#errors.filter((error) => !this.#allowed.some((pattern) => pattern.test(error)));
    expect(unexpected, "page and console errors").toEqual([]);
    expect(
      this.#expected.filter((pattern) => !matches(pattern)),
      "expected errors that never came",
    ).toEqual([]);
  }
}

let lastPort = 0;

/** Asks for the worker's last port, so that its tabs can use what they have cached. */
async function serve(options: Omit<PreviewOptions, "dist" | "port">): Promise<Preview> {
  // A test may write a module of its own, under a name that another test has used.
  const immutable = !options.modules?.length;
  const on = (port: number): Promise<Preview> => startPreview({ dist: DIST, port, immutable, ...options });
  const preview = await on(lastPort).catch(() => on(0));
  lastPort = Number(new URL(preview.url).port);
  return preview;
}

export const test = base.extend<TableOptions & { table: Table; otherTable: () => Promise<Table> }>({
  generation: [14, { option: true }],
  world: ["demo", { option: true }],
  brandNew: [false, { option: true }],
  modules: [[], { option: true }],
  table: async ({ browser, generation, world, brandNew, modules }, use) => {
    const given = world === "splash" ? { scenes: [SPLASH] } : world;
    const start = typeof given === "string" ? { empty: given === "empty" } : { world: given };
    const table = new Table(
      browser,
      await serve({ modules, settings: brandNew ? [] : [WELCOMED], ...start }),
      generation,
    );
    await use(table);
    await table.close();
  },
  /** Starts a second, empty world. */
  otherTable: async ({ browser, generation }, use) => {
    let other: Table | undefined;
    const options = { dist: DIST, port: 0, empty: true, settings: [WELCOMED] };
    await use(async () => (other = new Table(browser, await startPreview(options), generation)));
    await other?.close();
  },
});
