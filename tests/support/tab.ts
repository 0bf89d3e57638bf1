import type { Page } from "@playwright/test";
import type { LoadedDie } from "../../preview/client/core/dice/random.ts";
import type { Seat as User } from "../../preview/common/documents.ts";
import { blankPage } from "./pages.ts";

export interface Write {
  action: "create" | "update" | "delete";
  type: string;
  parent: string | null;
  ids: string[];
}

interface Globals {
  game: { ready: boolean };
  preview: {
    writes: Write[];
    settled(): Promise<void>;
    caughtUp(): Promise<unknown>;
    hold(): void;
    release(): Promise<void>;
    lastRequest(): number;
    loadDice(dice: LoadedDie[]): void;
  };
}

/** A user's browser tab, apart from what it shows. */
export class Tab {
  readonly page: Page;
  readonly user: User;
  #present = true;
  #earlierWrites: Write[] = [];
  #finalClicks = 0;

  constructor(page: Page, user: User) {
    this.page = page;
    this.user = user;
  }

  get present(): boolean {
    return this.#present && !this.page.isClosed();
  }

  async open(url: string): Promise<void> {
    await this.page.goto(url);
    await this.#ready();
  }

  async #ready(): Promise<void> {
    await this.page.evaluate(async () => {
      const globals = globalThis as unknown as Globals;
      const deadline = Date.now() + 15_000;
      while (!globals.game.ready) {
        const failure = document.querySelector("body > [role=alert]")?.textContent;
        if (failure) throw new Error(`The preview failed to start: ${failure}`);
        if (Date.now() > deadline) throw new Error("The game never became ready.");
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
      await globals.preview.settled();
    });
  }

  async reload(): Promise<void> {
    this.#earlierWrites = await this.writes();
    await this.page.reload();
    await this.#ready();
  }

  async leave(): Promise<void> {
    if (!this.present) return;
    [this.#earlierWrites, this.#finalClicks] = await Promise.all([this.writes(), this.clicks()]);
    this.#present = false;
    await blankPage(this.page);
  }

  /**
   * Runs a function in the page, as a macro would. Give back plain data, not documents.
   * It first lets other tabs' writes arrive, which a test can outrun and a person cannot.
   */
  async run<Result, Argument = undefined>(
    macro: (argument: Argument) => Result,
    argument?: Argument,
  ): Promise<Awaited<Result>> {
    // One call to the browser instead of two, which adds up over thousands of macros.
    const inPage = async ([source, given]: [string, unknown]): Promise<unknown> => {
      await (globalThis as unknown as Globals).preview.caughtUp();
      // oxlint-disable-next-line no-eval -- Playwright passes a function to a page in the same way.
      return (globalThis.eval(`(${source})`) as (argument: unknown) => unknown)(given);
    };
    return (await this.page.evaluate(inPage, [String(macro), argument] as [string, unknown])) as Awaited<Result>;
  }

  /** Resolves once all that the server has sent has arrived, though it may not be drawn yet. */
  async caughtUp(): Promise<void> {
    await this.page.evaluate(() => (globalThis as unknown as Globals).preview.caughtUp());
  }

  /** Resolves once this tab shows all that the server has sent. */
  async settled(): Promise<void> {
    await this.requestsOnceSettled();
  }

  /** Settles, and gives a number that grows whenever this tab writes or emits. */
  requestsOnceSettled(): Promise<number> {
    return this.page.evaluate(async () => {
      const { preview } = globalThis as unknown as Globals;
      await preview.settled();
      return preview.lastRequest();
    });
  }

  /**
   * Stops this tab's line in both directions. The tab works on with what it knows, and its requests get no answer,
   * so start one without awaiting it: `seat.run(() => void actor.update(changes))`.
   */
  async hold(): Promise<void> {
    await this.settled();
    await this.page.evaluate(() => (globalThis as unknown as Globals).preview.hold());
  }

  /** Lets all that was held through, in order. */
  async release(): Promise<void> {
    await this.page.evaluate(() => (globalThis as unknown as Globals).preview.release());
    await this.settled();
  }

  /** Queues the faces of this tab's next dice: `loadDice(6, [5, 2])`, `loadDice(10, [7])`, `loadDice("f", [1, 0, -1, 1])`. */
  loadDice(faces: number | "f", results: number[]): Promise<void> {
    const dice = results.map((result) => ({ faces, result }));
    return this.run((queue) => (globalThis as unknown as Globals).preview.loadDice(queue), dice);
  }

  async writes(): Promise<Write[]> {
    const recent = this.present
      ? await this.page.evaluate(() => (globalThis as unknown as Globals).preview.writes)
      : [];
    return [...this.#earlierWrites, ...recent];
  }

  async clicks(): Promise<number> {
    return this.present ? this.page.evaluate(() => Number(sessionStorage.getItem("clicks"))) : this.#finalClicks;
  }
}
