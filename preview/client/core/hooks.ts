import { lacking, used, Violation } from "./strict.ts";

type Listener = (...args: never[]) => unknown;
interface Hooked {
  hook: string;
  id: number;
  fn: Listener;
  once: boolean;
}

const fired: (string | RegExp)[] = [];
const events: Record<string, Hooked[]> = {};
let lastId = 0;

/** Names hooks that the preview fires. Listening to any other is a violation, since the listener would go untested. */
export function declareHooks(...names: (string | RegExp)[]): void {
  fired.push(...names);
}

// A dotted name belongs to a package, and so do the others here.
declareHooks("error", /\./, /^diceSoNice/, /^tokenActionHud/, /^quench/);

function run(entry: Hooked, args: unknown[]): unknown {
  if (entry.once) Hooks.off(entry.hook, entry.id);
  try {
    return Reflect.apply(entry.fn, undefined, args);
  } catch (error) {
    if (!(error instanceof Violation)) console.error(`Error in a listener of the hook ${entry.hook}:`, error);
    return undefined;
  }
}

export const Hooks = {
  events,

  on(hook: string, fn: Listener, { once = false } = {}): number {
    if (!fired.some((name) => (typeof name === "string" ? name === hook : name.test(hook)))) {
      lacking(`The preview never fires the hook ${hook}.`);
    }
    used.hooks.add(hook);
    (events[hook] ??= []).push({ hook, id: ++lastId, fn, once });
    return lastId;
  },

  once(hook: string, fn: Listener): number {
    return Hooks.on(hook, fn, { once: true });
  },

  off(hook: string, listener: number | Listener): void {
    const index = events[hook]?.findIndex(({ id, fn }) => id === listener || fn === listener) ?? -1;
    if (index >= 0) events[hook]?.splice(index, 1);
  },

  /** Stops at the first listener that returns `false`. A promise is not awaited, so it never cancels. */
  call(hook: string, ...args: unknown[]): boolean {
    return Array.from(events[hook] ?? []).every((entry) => run(entry, args) !== false);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of Array.from(events[hook] ?? [])) run(entry, args);
    return true;
  },
};
