import { generation, language, seat } from "../../core/generation.ts";
import { DialogV2 } from "../api/dialog.ts";
import { button, formGroup, h, options, valueOf } from "../dom.ts";
import { host, localize, type Setting } from "../host.ts";
import { optionsFor } from "../text/select-options.ts";
import { AbstractSidebarTab, sidebar } from "./tab.ts";

const USERS = { gm: "Gamemaster", gm2: "Second GM", player1: "Player 1", player2: "Player 2" };

function addressWith(key: string, value: string): string {
  const query = new URLSearchParams(location.search);
  query.set(key, value);
  return `?${query}`;
}

/** Sets the theme that the address asks for, or else the browser's. */
export function applyTheme(): void {
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const dark = (new URLSearchParams(location.search).get("theme") ?? preferred) === "dark";
  document.body.classList.toggle("theme-dark", dark);
  document.body.classList.toggle("theme-light", !dark);
}

function switcher(label: string, key: string, choices: Record<string, string>, current: unknown): HTMLElement {
  const onchange = (event: Event): void => location.assign(addressWith(key, valueOf(event)));
  return formGroup(label, h("select", { onchange }, ...options(choices, current)));
}

export function seatLinks(): HTMLElement[] {
  const others = Object.entries(USERS).filter(([user]) => user !== seat);
  return others.map(([user, name]) => h("a", { href: addressWith("user", user), target: `seat-${user}` }, name));
}

function inputFor({ namespace, key, choices }: Setting, value: unknown): HTMLElement {
  const name = `${namespace}.${key}`;
  if (choices) return h("select", { name }, ...optionsFor(choices, { selected: value, localize: true }));
  if (typeof value === "boolean") return h("input", { name, type: "checkbox", checked: value });
  return h("input", { name, type: typeof value === "number" ? "number" : "text", value: value as string });
}

function settingGroup(setting: Setting): HTMLElement {
  const { namespace, key } = setting;
  const value = host.game.settings.get(namespace, key);
  const input = inputFor(setting, value) as HTMLInputElement;
  const save = async (): Promise<void> => {
    const typed = typeof value === "number" ? Number(input.value) : input.value;
    await host.game.settings.set(namespace, key, input.type === "checkbox" ? input.checked : typed);
    if (!setting.requiresReload) return;
    const content = "<p>This change needs a reload. Reload now?</p>";
    if (await DialogV2.confirm({ window: { title: "Reload Application?" }, content })) location.reload();
  };
  input.addEventListener("change", () => void save());
  return formGroup(localize(setting.name || key), input, localize(setting.hint || ""));
}

export class Settings extends AbstractSidebarTab {
  static override tabName = "settings" as const;

  override async _onFirstRender(): Promise<void> {
    sidebar.addEventListener("tab", () => this.active && this.refresh());
  }

  /** Drawn only when shown, since packages may still register settings at `ready`. */
  protected build(): HTMLElement[] {
    if (!this.active) return [];
    const { settings, system, user } = host.game;
    const shown = [...settings.settings.values()].filter(
      ({ config, scope }) => config && (user.isGM || scope !== "world"),
    );
    const menus = [...settings.menus]
      .filter(([, menu]) => user.isGM || !menu.restricted)
      .map(([key, menu]) => {
        const onclick = (): Promise<unknown> => new menu.type().render(true);
        const open = button(localize(menu.label), menu.icon ?? "gear", { "data-key": key, onclick });
        return h(".form-group", {}, open, h("p.hint", {}, localize(menu.hint ?? "")));
      });
    const theme = document.body.classList.contains("theme-dark") ? "dark" : "light";
    return [
      h(
        ".scrollable.standard-form",
        {},
        h("h2", {}, `${system.title} ${system.version}`),
        ...menus,
        ...shown.map(settingGroup),
        h("h2", {}, "Preview"),
        switcher("User", "user", USERS, seat),
        switcher("Foundry", "foundry", { 13: "V13", 14: "V14" }, generation),
        switcher(
          "Language",
          "lang",
          Object.fromEntries(Array.from(system.languages ?? [], ({ lang, name }) => [lang, name])),
          language,
        ),
        switcher("Theme", "theme", { light: "Light", dark: "Dark" }, theme),
      ),
    ];
  }
}
