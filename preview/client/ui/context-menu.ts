import { generation } from "../core/generation.ts";
import { violation } from "../core/strict.ts";
import { closest, h, icon, withHTML } from "./dom.ts";
import { localize } from "./host.ts";

type Test = boolean | ((target: HTMLElement) => boolean);

/** V13 reads `name`, `condition` and `callback`; V14 reads `label`, `visible` and `onClick`. */
export interface MenuEntry {
  icon?: string;
  name?: string;
  condition?: Test;
  callback?: (target: HTMLElement) => unknown;
  label?: string;
  visible?: Test;
  onClick?: (event: Event, target: HTMLElement) => unknown;
}

export function menuEntry(
  label: string,
  glyph: string,
  visible: Test,
  run: (target: HTMLElement) => unknown,
): MenuEntry {
  const markup = icon(glyph).outerHTML;
  return generation >= 14
    ? { label, icon: markup, visible, onClick: (_event, target) => run(target) }
    : { name: label, icon: markup, condition: visible, callback: run };
}

export function closeContextMenu(): boolean {
  const menu = document.getElementById("context-menu");
  menu?.remove();
  return menu !== null;
}

function item(entry: MenuEntry, target: HTMLElement): HTMLElement | null {
  const foreign = generation >= 14 ? ["name", "condition", "callback"] : ["label", "visible", "onClick"];
  const wrong = foreign.find((key) => key in entry);
  if (wrong) violation(`A context menu entry has no key "${wrong}" in V${generation}.`);
  const test = entry.visible ?? entry.condition ?? true;
  if (!(typeof test === "function" ? test(target) : test)) return null;
  const onclick = (event: Event): unknown => {
    closeContextMenu();
    return entry.onClick ? entry.onClick(event, target) : entry.callback?.(target);
  };
  const label = localize(entry.label ?? entry.name ?? "");
  return h(
    "button.context-item",
    { type: "button", role: "menuitem", onclick },
    withHTML("span", entry.icon ?? ""),
    label,
  );
}

export function openContextMenu(event: MouseEvent, target: HTMLElement, entries: MenuEntry[]): void {
  closeContextMenu();
  const menu = h("div", { id: "context-menu", role: "menu" }, ...entries.map((entry) => item(entry, target)));
  if (!menu.firstChild) return;
  document.body.append(menu);
  const box = target.getBoundingClientRect();
  menu.style.left = `${Math.min(event.clientX || box.left, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(event.clientY || box.bottom, innerHeight - menu.offsetHeight)}px`;
  menu.querySelector("button")?.focus();
}

export function attachContextMenu(container: HTMLElement, selector: string, entries: MenuEntry[]): void {
  container.addEventListener("contextmenu", (event) => {
    const target = closest(event, selector);
    if (!target) return;
    event.preventDefault();
    openContextMenu(event, target, entries);
  });
}
