import { declareHooks, Hooks } from "../../core/hooks.ts";
import type { Data } from "../../core/utils.ts";
import type { Options } from "../api/options.ts";
import { Panel } from "../api/panel.ts";
import { h, iconButton } from "../dom.ts";

const TABS = {
  chat: ["Chat Messages", "comments"],
  combat: ["Combat Encounters", "hand-fist"],
  actors: ["Actors", "user"],
  items: ["Items", "suitcase"],
  journal: ["Journal", "book-open"],
  tables: ["Rollable Tables", "table-list"],
  compendium: ["Compendium Packs", "book-atlas"],
  settings: ["Game Settings", "gears"],
} as const;

declareHooks("collapseSidebar");

/** It starts collapsed, as a strip of buttons. */
class Sidebar extends Panel {
  static override DEFAULT_OPTIONS: Data = { id: "sidebar", tag: "aside", window: { frame: false, positioned: false } };

  readonly tabGroups = { primary: "chat" };
  #expanded = false;

  get expanded(): boolean {
    return this.#expanded;
  }

  protected build(): HTMLElement[] {
    const buttons = Object.entries(TABS).map(([tab, [label, glyph]]) => {
      const state = { "data-tab": tab, "aria-pressed": String(tab === this.tabGroups.primary) };
      const onclick = (): void => {
        this.changeTab(tab);
        this.expand();
      };
      return iconButton(label, glyph, { ...state, onclick });
    });
    const toggle = { "data-action": "toggleState", "aria-expanded": "false", onclick: () => this.toggleExpanded() };
    buttons.push(iconButton("Expand or Collapse", "caret-left", toggle));
    const slots = Object.keys(TABS).map((id) => h("template", { id }));
    return [
      h("nav.tabs", { id: "sidebar-tabs", "aria-label": "Sidebar" }, ...buttons),
      h("div", { id: "sidebar-content" }, ...slots),
    ];
  }

  changeTab(tab: string): void {
    this.tabGroups.primary = tab;
    for (const each of this.element.querySelectorAll<HTMLElement>("#sidebar-tabs [data-tab]")) {
      each.ariaPressed = String(each.dataset.tab === tab);
    }
    for (const each of this.element.querySelectorAll(".sidebar-tab")) each.classList.toggle("active", each.id === tab);
    this.dispatchEvent(new Event("tab"));
  }

  expand(): void {
    this.toggleExpanded(true);
  }

  collapse(): void {
    this.toggleExpanded(false);
  }

  toggleExpanded(expanded = !this.#expanded): void {
    if (expanded === this.#expanded) return;
    this.#expanded = expanded;
    this.element.classList.toggle("expanded", expanded);
    this.element.querySelector("[aria-expanded]")?.setAttribute("aria-expanded", String(expanded));
    this.dispatchEvent(new Event("tab"));
    Hooks.callAll("collapseSidebar", this, !expanded);
  }
}

export const sidebar = new Sidebar();

export abstract class AbstractSidebarTab extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    tag: "section",
    classes: ["sidebar-tab"],
    window: { frame: false, positioned: false },
  };
  static tabName: keyof typeof TABS;

  get tabName(): keyof typeof TABS {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }

  get isPopout(): boolean {
    return this.hasFrame;
  }

  get active(): boolean {
    return sidebar.tabGroups.primary === this.tabName;
  }

  /** Chooses this tab, but leaves a collapsed sidebar collapsed. */
  activate(): void {
    sidebar.changeTab(this.tabName);
  }

  override _initializeApplicationOptions(given: Data): Options {
    const options = super._initializeApplicationOptions(given);
    const { frame } = options.window;
    options.id = frame ? `${this.tabName}-popout` : this.tabName;
    options.window.title = TABS[this.tabName][0];
    options.classes.push(`${this.tabName}-sidebar`, frame ? "sidebar-popout" : "tab");
    if (this.active) options.classes.push("active");
    return options;
  }
}
