import { shown } from "../core/controls.ts";
import { violation } from "../core/strict.ts";
import { escapeHTML } from "../core/utils.ts";
import { h, iconButton, withHTML } from "./dom.ts";
import { host, localize } from "./host.ts";
import { cleanHTML } from "./text/clean.ts";

type Level = "info" | "warning" | "error" | "success";
interface NotifyOptions {
  localize?: boolean;
  format?: Record<string, string>;
  escape?: boolean;
  clean?: boolean;
  permanent?: boolean;
  console?: boolean;
}
interface Notification {
  id: number;
  type: Level;
  message: string;
  element: HTMLElement;
  remove(): void;
}

const LIFETIME_MS = 5000;
const LOGGERS = { info: "info", success: "info", warning: "warn", error: "error" } as const;

/** A message is markup: only the values of `format` are escaped, and a plain message is merely cleaned. */
function markup(text: string, { format, escape = true, clean = true, ...options }: NotifyOptions): string {
  if (format) {
    const odd = Object.keys(format).find((key) => typeof format[key] !== "string");
    if (escape && odd) violation(`A notification's {${odd}} is not a string, and Foundry may fail to escape it.`);
    const values = Object.entries(format).map(([key, value]) => [key, escape ? escapeHTML(value) : value]);
    const formatted = host.game.i18n.format(text, Object.fromEntries(values));
    return clean && !escape ? cleanHTML(formatted) : formatted;
  }
  if (options.localize) return localize(text);
  return clean ? cleanHTML(text) : text;
}

export const notificationList = h("ol", { id: "notifications", "aria-live": "polite" });
let lastId = 0;

function notify(message: string | Error, type: Level = "info", options: NotifyOptions = {}): Notification {
  const html = markup(message instanceof Error ? message.message : String(message), options);
  const remove = (): void => element.remove();
  const element = h(
    `li.notification.${type}`,
    {},
    withHTML("p", html),
    iconButton("Dismiss", "xmark", { onclick: remove }),
  );
  notificationList.prepend(element);
  shown.notices.push({ type, text: element.textContent });
  if (!options.permanent) setTimeout(remove, LIFETIME_MS);
  if (options.console !== false) console[LOGGERS[type]](message instanceof Error ? message : element.textContent);
  return { id: ++lastId, type, message: html, element, remove };
}

export const notifications = {
  notify,
  info: (message: string | Error, options?: NotifyOptions): Notification => notify(message, "info", options),
  warn: (message: string | Error, options?: NotifyOptions): Notification => notify(message, "warning", options),
  error: (message: string | Error, options?: NotifyOptions): Notification => notify(message, "error", options),
  success: (message: string | Error, options?: NotifyOptions): Notification => notify(message, "success", options),
  remove: (notification: Notification): void => notification.remove(),
  clear: (): void => notificationList.replaceChildren(),
};

export function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}
