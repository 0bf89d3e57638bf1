import { type CDPSession, expect, type Locator } from "@playwright/test";
import { Desk } from "./desk.ts";
import type { Write } from "./tab.ts";

/** A token, by its name or as a locator such as `seat.token("Bandit").nth(1)`. */
type TokenRef = string | Locator;
interface Cell {
  column: number;
  row: number;
}

const WINDOWS = ".application, #chat-notifications";

/**
 * A user at the table. These verbs and Desk's work the host's frame with real clicks, so that scenarios need not know
 * its markup. They address the system's own markup themselves.
 */
export class Seat extends Desk {
  #frozen: { session: CDPSession; writes: Write[]; clicks: number } | undefined;

  /** Stops the tab's scripts and timers, as a browser does to a forgotten tab. Its socket stays connected. */
  async freeze(): Promise<void> {
    if (this.#frozen) return;
    await this.settled();
    const session = await this.page.context().newCDPSession(this.page);
    const [writes, clicks] = await Promise.all([this.writes(), this.clicks(), session.send("Debugger.enable")]);
    const paused = new Promise((resolve) => session.once("Debugger.paused", resolve));
    await session.send("Runtime.evaluate", { expression: "setTimeout(() => { debugger; })" });
    await paused;
    this.#frozen = { session, writes, clicks };
  }

  /** Lets a frozen tab run again, and handle all that came meanwhile. */
  async thaw(): Promise<void> {
    if (!this.#frozen) return;
    const { session } = this.#frozen;
    this.#frozen = undefined;
    await session.send("Debugger.disable");
    await session.detach();
    await this.settled();
  }

  override async requestsOnceSettled(): Promise<number> {
    return this.#frozen ? 0 : super.requestsOnceSettled();
  }

  override async writes(): Promise<Write[]> {
    return this.#frozen?.writes ?? super.writes();
  }

  override async clicks(): Promise<number> {
    return this.#frozen?.clicks ?? super.clicks();
  }

  /** A frozen tab wakes first. */
  override async leave(): Promise<void> {
    await this.thaw();
    await super.leave();
  }

  get tokens(): Locator {
    return this.page.locator("#scene .token");
  }

  token(token: TokenRef): Locator {
    return typeof token === "string" ? this.tokens.and(this.page.getByLabel(token, { exact: true })) : token;
  }

  /** Reaches the grid through whatever covers it, which a person would have moved aside. */
  async #onGrid(action: () => Promise<unknown>, covers = `${WINDOWS}, #token-hud`): Promise<void> {
    const content = `:is(${covers}), :is(${covers}) * { pointer-events: none !important }`;
    const style = await this.page.addStyleTag({ content });
    await action();
    await style.evaluate((element: Element) => element.remove());
    await this.settled();
  }

  /** Drags an actor's entry onto a cell, counted from 0, and gives the new token. */
  async dragToScene(entry: Locator, cell: Cell): Promise<Locator> {
    const before = await this.tokens.count();
    await this.dragToCell(entry, cell);
    await expect(this.tokens).toHaveCount(before + 1);
    return this.page.locator(`[data-token-id="${await this.tokens.last().getAttribute("data-token-id")}"]`);
  }

  /** Drags anything onto a cell: a token to move it, or an entry that may be refused. */
  async dragToCell(source: Locator, cell: Cell): Promise<void> {
    await source.hover();
    await this.page.mouse.down();
    const { x, y } = await this.#centreOf(cell);
    await this.page.mouse.move(x - 8, y - 8);
    await this.#onGrid(async () => {
      await this.page.mouse.move(x, y, { steps: 2 });
      await this.page.mouse.up();
    });
  }

  #centreOf(cell: Cell): Promise<{ x: number; y: number }> {
    return this.page.locator("#scene").evaluate((scene, { column, row }) => {
      const { left, top, width } = scene.getBoundingClientRect();
      const size = width / Number(scene.style.getPropertyValue("--columns"));
      return { x: left + (column + 0.5) * size, y: top + (row + 0.5) * size };
    }, cell);
  }

  /** Selects exactly these tokens. */
  select(...tokens: TokenRef[]): Promise<void> {
    return this.#onGrid(async () => {
      for (const [index, token] of tokens.entries())
        await this.token(token).click({ modifiers: index ? ["Shift"] : [] });
    });
  }

  /** Targets these tokens in place of any others. As in Foundry, doing so again to a target drops it. */
  target(...tokens: TokenRef[]): Promise<void> {
    return this.#onGrid(async () => {
      await this.run(() => (document.activeElement as HTMLElement | null)?.blur());
      for (const [index, token] of tokens.entries()) {
        await this.token(token).hover();
        await this.page.keyboard.press(index ? "Shift+T" : "t");
      }
    });
  }

  copyToken(token: TokenRef, cell: Cell): Promise<void> {
    return this.#onGrid(async () => {
      const { x, y } = await this.#centreOf(cell);
      await this.token(token).click();
      await this.page.keyboard.press("Control+c");
      await this.page.mouse.move(x, y);
      await this.page.keyboard.press("Control+v");
    });
  }

  openTokenSheet(token: TokenRef): Promise<Locator> {
    return this.opened(() => this.#onGrid(() => this.token(token).dblclick()));
  }

  async openHud(token: TokenRef): Promise<Locator> {
    const hud = this.page.locator("#token-hud");
    const id = await this.token(token).getAttribute("data-token-id");
    const isOpen = (await this.page.locator(`[data-token-id="${id}"] + #token-hud`).count()) > 0;
    if (!isOpen) await this.#onGrid(() => this.token(token).click({ button: "right" }));
    return hud;
  }

  /** Types into a token's bar: `-2` is a change, and `2` or `=2` a new value. */
  async typeInBar(token: TokenRef, text: string, bar: "bar1" | "bar2" = "bar1"): Promise<void> {
    const input = (await this.openHud(token)).locator(`input[name="${bar}"]`);
    await input.fill(text);
    await input.press("Enter");
    await this.settled();
  }

  /** Toggles a status in the palette of a token's HUD, and closes the HUD. */
  async toggleStatus(token: TokenRef, status: string): Promise<void> {
    const hud = await this.openHud(token);
    await this.#onGrid(async () => {
      await hud.locator('[data-action="togglePalette"]').click();
      await hud.locator(`[data-status-id="${status}"]`).click();
    }, WINDOWS);
    await this.#onGrid(() => this.token(token).click({ button: "right" }));
  }

  /** Adds tokens to the combat, which is created if need be, or takes them out. */
  async toggleCombat(first: TokenRef, ...others: TokenRef[]): Promise<void> {
    await this.select(first, ...others);
    const hud = await this.openHud(first);
    await this.#onGrid(() => hud.locator('[data-action="combat"]').click(), WINDOWS);
    await this.settled();
    await this.#onGrid(() => this.token(first).click({ button: "right" }));
  }

  /** A tool beside the grid, by its key among the token controls. */
  tool(name: string): Locator {
    return this.page.locator(`#scene-controls [data-tool="${name}"]`);
  }
}
