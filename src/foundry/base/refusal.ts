import { TEXT_LIMITS } from "../../common/rules/text.ts";
import { isolated, t, type Words } from "./i18n.ts";

/** A request that the rules or the table do not allow. It keeps its key, so that each client can translate it. */
export class Refusal extends Error {
  constructor(
    readonly key: string,
    readonly words: Words = {},
  ) {
    super(t(key, words));
  }
}

export function refuse(key: string, words?: Words): never {
  throw new Refusal(key, words);
}

/** `format` makes Foundry escape the words, which may be users' names. It is only known to escape strings. */
function formatted(words: Words): { format: Record<string, string> } {
  return { format: isolated(words) };
}

export function warn(key: string, words: Words = {}): void {
  ui.notifications.warn(key, formatted(words));
}

export function inform(key: string, words: Words = {}): void {
  ui.notifications.info(key, formatted(words));
}

/** Runs what a click or a hook asked for, and tells the user if it is refused or fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (error instanceof Refusal) return warn(error.key, error.words);
    console.error(error);
    warn("FLEXEDGE.Refusal.failed");
  }
}

/** Enough of a text for a refusal to show which one it means. */
const EXCERPT = 30;

/** A text without its outer spaces. It is refused if it is over the limit for its kind. */
export function requireLength(kind: keyof typeof TEXT_LIMITS, given?: string | null): string {
  const [text, max] = [given?.trim() ?? "", TEXT_LIMITS[kind]];
  return text.length <= max ? text : refuse("FLEXEDGE.Refusal.tooLong", { text: text.slice(0, EXCERPT), max });
}
