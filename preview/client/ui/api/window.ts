import { follow, h, iconButton } from "../dom.ts";
import type { Options, Position } from "./options.ts";

export type WindowParts = Partial<
  Record<"header" | "icon" | "title" | "controls" | "close" | "content", HTMLElement>
> & {
  /** On V14, the detached window that the application is in. */
  windowId?: string | undefined;
};

interface Movable {
  element: HTMLElement;
  setPosition(position: Position): unknown;
}

/** Fills an application's root with a header, a content area and a resize handle. */
export function buildWindow(root: HTMLElement, options: Options["window"], app: Movable): WindowParts {
  const icon = h("i.window-icon", { "aria-hidden": "true" });
  const title = h("h1.window-title");
  const controls = iconButton("Toggle Controls", "ellipsis-vertical", {
    class: "header-control",
    "data-action": "toggleControls",
  });
  const close = iconButton("Close Window", "xmark", { class: "header-control", "data-action": "close" });
  const drag = (press: PointerEvent): void => {
    if ((press.target as Element).closest("button")) return;
    const { left, top } = root.getBoundingClientRect();
    follow(press, (x, y) => app.setPosition({ left: left + x, top: top + y }));
  };
  const resize = (press: PointerEvent): void => {
    press.preventDefault();
    const { width, height } = root.getBoundingClientRect();
    follow(press, (x, y) => app.setPosition({ width: width + x, height: height + y }));
  };
  const header = h("header.window-header", { onpointerdown: drag }, icon, title, controls, close);
  const content = h([options.contentTag, "window-content", ...options.contentClasses].join("."));
  root.append(header, content);
  if (options.resizable) root.append(h(".window-resize-handle", { onpointerdown: resize }));
  return { header, icon, title, controls, close, content };
}

function pixels(size: Position["width"]): string {
  return typeof size === "number" ? `${size}px` : "";
}

/** Sizes a window, centres it if it has no place yet, and keeps it on screen. */
export function placeWindow(element: HTMLElement, position: Position): Position {
  Object.assign(element.style, { width: pixels(position.width), height: pixels(position.height) });
  const within = (wanted: number | undefined, room: number): number =>
    Math.round(Math.max(0, Math.min(wanted ?? room / 2, room)));
  const left = within(position.left, innerWidth - element.offsetWidth);
  const top = within(position.top, innerHeight - element.offsetHeight);
  Object.assign(element.style, { left: pixels(left), top: pixels(top) });
  return { ...position, left, top };
}
