import { readFile } from "node:fs/promises";
import { expect, type Locator } from "@playwright/test";
import type { shown } from "../../preview/client/core/controls.ts";
import { Tab } from "./tab.ts";

type SidebarTab = "chat" | "combat" | "actors" | "items" | "journal" | "tables" | "compendium" | "settings";
type Directory = "actors" | "items" | "journal" | "tables";

/** Verbs for the host's windows, sidebar and hotbar. */
export class Desk extends Tab {
  /** Every notice, and the id of every message, that has shown for a moment since the tab was loaded. */
  async shown(): Promise<typeof shown> {
    await this.settled();
    return this.run(() => (globalThis as unknown as { preview: { shown: typeof shown } }).preview.shown);
  }

  /** Sets how long later cards show as notifications. A test that clicks on one should not race its five seconds. */
  setNotifyDuration(milliseconds: number): Promise<void> {
    type Globals = { ui: { chat: { constructor: { NOTIFY_DURATION: number } } } };
    return this.run((time) => {
      (globalThis as unknown as Globals).ui.chat.constructor.NOTIFY_DURATION = time;
    }, milliseconds);
  }

  get notifications(): Locator {
    return this.page.locator("#notifications .notification");
  }

  get windows(): Locator {
    return this.page.locator(".application");
  }

  /** The newest open dialog. */
  get dialog(): Locator {
    return this.page.locator("dialog.application").last();
  }

  window(title: string | RegExp): Locator {
    return this.windows.filter({ has: this.page.locator(".window-title", { hasText: title }) });
  }

  async closeWindow(window: Locator): Promise<void> {
    await window.locator('.window-header [data-action="close"]').click();
    await this.settled();
  }

  async toggleMinimized(window: Locator): Promise<void> {
    await window.locator(".window-title").dblclick();
  }

  /** Detaches a V14 window, and gives the `data-window-id` that it and all that opens beside it then carry. */
  async detach(window: Locator): Promise<string | null> {
    type Globals = {
      foundry: { applications: { instances: Map<string | null, { detachWindow(): Promise<unknown> }> } };
    };
    const detach = async (id: string | null): Promise<void> => {
      await (globalThis as unknown as Globals).foundry.applications.instances.get(id)?.detachWindow();
    };
    await this.run(detach, await window.getAttribute("id"));
    return window.getAttribute("data-window-id");
  }

  /** Picks from the menu in a window's header. */
  async headerControl(window: Locator, label: string): Promise<void> {
    await window.getByRole("button", { name: "Toggle Controls" }).click();
    await this.page.getByRole("menuitem", { name: label }).click();
  }

  /** Picks from the right-click menu of a card or a directory's entry. */
  async contextMenu(target: Locator, label: string): Promise<void> {
    await target.click({ button: "right", position: { x: 4, y: 4 } });
    await this.page.getByRole("menuitem", { name: label }).click();
  }

  /** Runs an action that opens or raises a window, and gives that window. */
  protected async opened(action: () => Promise<unknown>): Promise<Locator> {
    await action();
    await this.settled();
    const id = await this.windows.evaluateAll(
      (all) => all.sort((a, b) => Number(b.style.zIndex) - Number(a.style.zIndex))[0]?.id,
    );
    expect(id, "a window has opened").toBeDefined();
    return this.page.locator(`[id="${id}"]`);
  }

  /** Costs a click only if another tab is showing, or the sidebar is collapsed. */
  async openTab(tab: SidebarTab): Promise<Locator> {
    const panel = this.page.locator(`#sidebar #${tab}`);
    if (!(await panel.isVisible())) await this.page.locator(`#sidebar-tabs [data-tab="${tab}"]`).click();
    return panel;
  }

  #entryIn(list: Locator, name: string): Locator {
    return list.locator("[data-entry-id]").filter({ has: this.page.getByText(name, { exact: true }) });
  }

  async entry(directory: Directory, name: string): Promise<Locator> {
    return this.#entryIn(await this.openTab(directory), name);
  }

  /** A folder's header, which can be dragged. */
  async folder(directory: Directory, name: string): Promise<Locator> {
    return (await this.openTab(directory)).locator(".folder-header").filter({ hasText: name });
  }

  /** Opens a sheet from the sidebar, and goes back to the chat. */
  async openSheet(name: string, directory: Directory = "actors"): Promise<Locator> {
    const entry = await this.entry(directory, name);
    const sheet = await this.opened(() => entry.click());
    await this.openTab("chat");
    return sheet;
  }

  /** Opens any document's sheet at no cost in clicks, for a scenario that starts there. */
  showSheet(uuid: string): Promise<Locator> {
    type Globals = { fromUuid(uuid: string): Promise<{ sheet: { render(force: true): Promise<unknown> } }> };
    const show = async (id: string): Promise<void> => {
      const { sheet } = await (globalThis as unknown as Globals).fromUuid(id);
      await sheet.render(true);
    };
    return this.opened(() => this.run(show, uuid));
  }

  /** Opens a pack by its name in the manifest, such as `opponents-en`, unless it is open. */
  async openPack(pack: string): Promise<Locator> {
    const window = this.page.locator(`.compendium-directory[id$="_${pack}"]`);
    if (!(await window.isVisible()))
      await (await this.openTab("compendium")).locator(`[data-pack$=".${pack}"]`).click();
    return window;
  }

  async packEntry(pack: string, name: string): Promise<Locator> {
    return this.#entryIn(await this.openPack(pack), name);
  }

  get combatants(): Locator {
    return this.page.locator("#combat .combatant");
  }

  async tracker(action: "rollAll" | "rollNPC" | "resetAll" | "startCombat" | "nextTurn" | "endCombat"): Promise<void> {
    await (await this.openTab("combat")).locator(`[data-action="${action}"]`).click();
    await this.settled();
  }

  async endCombat(answer: "yes" | "no" = "yes"): Promise<void> {
    await this.tracker("endCombat");
    await this.dialog.locator(`[data-action="${answer}"]`).click();
    await this.settled();
  }

  /** The cards in the sidebar's log, oldest first. */
  get cards(): Locator {
    return this.page.locator("#chat [data-message-id]");
  }

  card(id: string): Locator {
    return this.page.locator(`#chat [data-message-id="${id}"]`);
  }

  /** The cards that show for a moment while no log is in view. */
  get notificationCards(): Locator {
    return this.page.locator("#chat-notifications [data-message-id]");
  }

  /** Gives the popped-out log's cards. */
  async popOutChat(): Promise<Locator> {
    await (await this.openTab("chat")).getByRole("button", { name: "Pop Out Chat" }).click();
    await this.settled();
    return this.page.locator("#chat-popout [data-message-id]");
  }

  /** Gives the text of the file that the GM's export button saves. */
  async exportLog(): Promise<string> {
    const button = (await this.openTab("chat")).getByRole("button", { name: "Export Chat Log" });
    const [file] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return readFile(await file.path(), "utf8");
  }

  /** Clicks the GM's button that clears the log, and says yes. */
  async clearLog(): Promise<void> {
    await (await this.openTab("chat")).getByRole("button", { name: "Clear Chat Log" }).click();
    await this.dialog.locator('[data-action="yes"]').click();
    await this.settled();
  }

  /** Gives the text of the file that Export Data saves. */
  async exportData(name: string, directory: Directory = "actors"): Promise<string> {
    const entry = await this.entry(directory, name);
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.contextMenu(entry, "Export Data")]);
    await this.openTab("chat");
    return readFile(await file.path(), "utf8");
  }

  async importData(name: string, json: string, directory: Directory = "actors"): Promise<void> {
    await this.contextMenu(await this.entry(directory, name), "Import Data");
    const dialog = this.window("Import Data");
    const file = { name: "data.json", mimeType: "application/json", buffer: Buffer.from(json) };
    await dialog.getByLabel("Source Data").setInputFiles(file);
    await dialog.getByRole("button", { name: "Import", exact: true }).click();
    await expect(dialog).toHaveCount(0);
    await this.settled();
    await this.openTab("chat");
  }

  /** Leaves a collapsed sidebar collapsed. */
  async say(text: string): Promise<void> {
    const input = this.page.locator("#chat-message");
    if (!(await input.isVisible())) await this.openTab("chat");
    await input.fill(text);
    await input.press("Enter");
    await this.settled();
  }

  async setMode(mode: "public" | "gm" | "blind" | "self" | "ic"): Promise<void> {
    const button = (await this.openTab("chat")).locator(`.chat-controls [data-mode="${mode}"]`);
    await button.click();
    await expect(button).toHaveAttribute("aria-pressed", "true");
  }

  slot(slot: number): Locator {
    return this.page.locator(`#hotbar [data-slot="${slot}"]`);
  }

  async toggleHotbarLock(): Promise<void> {
    await this.page.getByRole("button", { name: "Lock Hotbar" }).click();
    await this.settled();
  }

  /** Changes a setting, named as `namespace.key`, in the sidebar, and goes back to the chat. */
  async setSetting(name: string, value: string | boolean): Promise<void> {
    const control = (await this.openTab("settings")).locator(`[name="${name}"]`);
    await (typeof value === "boolean" ? control.setChecked(value) : control.selectOption(value));
    await this.settled();
    await this.openTab("chat");
  }

  async settingsMenu(name: string): Promise<Locator> {
    return (await this.openTab("settings")).locator(`[data-key="${name}"]`);
  }
}
