// Names and abilities' texts end up on cards, so a sheet or a macro cannot make one longer than its limit.
// What a world already holds, and any copy or import of it, is left as it is.
import { Refusal, requireLength, warn } from "../base/refusal.ts";

/** The parts of an actor, an item or a token that have a limit. */
interface Texts {
  name?: string | null;
  type?: string;
  system?: { description?: string };
  prototypeToken?: { name?: string | null };
  items?: Texts[];
  /** Only a copy of a stored document has these. */
  _stats?: unknown;
}

function withoutMarkup(html = ""): string {
  return new DOMParser().parseFromString(html, "text/html").body.textContent;
}

/** Refuses a text that grows past its limit. */
function requireShortTexts(given: Texts, before: Texts = {}): void {
  const check = (kind: "name" | "abilityText", text?: string | null, old?: string | null): void => {
    if (typeof text === "string" && text.length > (old?.length ?? 0)) requireLength(kind, text);
  };
  // A token's number is not part of what was typed.
  check("name", given.name?.replace?.(/ \(\d{1,4}\)$/, ""), before.name);
  check("name", given.prototypeToken?.name, before.prototypeToken?.name);
  if ((before.type ?? given.type) === "ability" && given.system?.description)
    check("abilityText", withoutMarkup(given.system.description), withoutMarkup(before.system?.description));
}

/** Refuses the data of a new actor or item. A critical is made from its deck's text, which is not typed here. */
export function requireShortData(data: object): void {
  const given = data as Texts;
  if (given._stats || given.type === "critical") return;
  requireShortTexts(given);
  if (Array.isArray(given.items)) given.items.forEach(requireShortData);
}

/** A hook cancels a write by returning false. */
function passes(check: () => void): boolean {
  try {
    check();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(error.key, error.words);
    return false;
  }
}

export function registerTextLimits(): void {
  const mayCreate = (_document: object, data: object): boolean => passes(() => requireShortData(data));
  // Import Data replaces a whole document.
  const mayUpdate = (document: object, changes: object, { recursive }: { recursive?: boolean }): boolean =>
    recursive === false || passes(() => requireShortTexts(changes, document));
  Hooks.on("preCreateActor", mayCreate);
  Hooks.on("preCreateItem", mayCreate);
  Hooks.on("preUpdateActor", mayUpdate);
  Hooks.on("preUpdateItem", mayUpdate);
  Hooks.on("preUpdateToken", mayUpdate);
}
