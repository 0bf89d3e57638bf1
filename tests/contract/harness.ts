// Runs in the page, as a GM, and touches only Foundry's documented API: the same bundle can run inside real Foundry.
import { equals } from "../../preview/common/objects.ts";
import { Leftovers } from "./leftovers.ts";

interface Contract {
  title: string;
  /** Where the behaviour is documented, or `assumed`. */
  source: string;
  check: () => unknown;
}

export interface Outcome {
  title: string;
  source: string;
  failure?: string;
}

export interface Results {
  outcomes: Outcome[];
  /** What could not be removed afterwards. */
  leftBehind: string[];
}

const PATIENCE = 20_000;

const contracts: Contract[] = [];
const cleanUps: (() => unknown)[] = [];

export function contract(title: string, source: string, check: () => unknown): void {
  contracts.push({ title, source, check });
}

/** Undoes something once the running contract ends, however it ends. The last one given runs first. */
export function afterwards(cleanUp: () => unknown): void {
  cleanUps.unshift(cleanUp);
}

export const isV14 = (): boolean => game.release.generation >= 14;

export function ok(value: unknown, what = "the condition"): asserts value {
  if (!value) throw new Error(`Expected ${what} to hold.`);
}

/** Compares plain data by value, and anything else by identity. */
export function equal(actual: unknown, expected: unknown): void {
  if (!equals(actual, expected))
    throw new Error(`Expected ${JSON.stringify(expected)}, but got ${JSON.stringify(actual)}.`);
}

/** Runs a step that is meant to log errors, and keeps them off the console. */
export async function quietly<T>(step: () => T): Promise<Awaited<T>> {
  const { error } = console;
  console.error = () => {};
  try {
    return await step();
  } finally {
    console.error = error;
  }
}

export async function throws(step: () => unknown, pattern = /./): Promise<void> {
  try {
    await quietly(step);
  } catch (error) {
    return ok(pattern.test(String(error)), `${pattern} of "${String(error)}"`);
  }
  throw new Error("Expected an error, but there was none.");
}

/** Has a world document deleted afterwards, unless it is gone by then. */
export function temporary<D extends { id: string; documentName: string; delete(): unknown }>(document: D): D {
  afterwards(() => game.collections.get(document.documentName).has(document.id) && document.delete());
  return document;
}

const DEFAULTS: Record<string, object> = {
  Actor: { name: "Contract", type: "character" },
  Item: { name: "Contract", type: "gear" },
  Scene: { name: "Contract", active: false },
  ChatMessage: {},
  Combat: {},
};

/** Creates a temporary world document. */
export async function make(type: string, data: object = {}, options: object = {}) {
  return temporary(
    await getDocumentClass(type).create({ ...(DEFAULTS[type] ?? { name: "Contract" }), ...data }, options),
  );
}

/** Listens to a hook until the contract ends. */
export function listen(hook: string, listener: (...args: never[]) => unknown): void {
  const id = Hooks.on(hook, listener);
  afterwards(() => Hooks.off(hook, id));
}

/** Replaces a property until the contract ends. */
export function replace(owner: object, key: string, value: unknown): void {
  const original = Object.getOwnPropertyDescriptor(owner, key);
  Object.defineProperty(owner, key, { value, configurable: true, writable: true });
  afterwards(() => (original ? Object.defineProperty(owner, key, original) : Reflect.deleteProperty(owner, key)));
}

/** A wrong assumption often shows as an event that never comes, which must not hold up the others. */
async function inTime(step: () => unknown): Promise<void> {
  let timer;
  const late = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(`Nothing happened for ${PATIENCE / 1000} seconds.`)), PATIENCE);
  });
  try {
    await Promise.race([step(), late]);
  } finally {
    clearTimeout(timer);
  }
}

/** Waits until a trip to the server brings no change, so that the system is not still writing to what is then deleted. */
async function untilQuiet(): Promise<void> {
  let hasChanged = true;
  const listeners = ["Actor", "Item", "ActiveEffect", "ChatMessage", "Setting", "User"]
    .flatMap((type) => [`create${type}`, `update${type}`, `delete${type}`])
    .map((hook) => [hook, Hooks.on(hook, () => void (hasChanged = true))] as const);
  while (hasChanged) {
    hasChanged = false;
    // The system's own work may begin with such a trip, so its first write is answered only after the next.
    await game.time.sync();
    await game.time.sync();
  }
  for (const [hook, id] of listeners) Hooks.off(hook, id);
}

async function run({ title, source, check }: Contract): Promise<Outcome> {
  const outcome: Outcome = { title, source };
  for (let step: (() => unknown) | undefined = check; step; step = cleanUps.shift()) {
    try {
      await inTime(step);
    } catch (error) {
      // Only Chromium starts a stack with its message.
      const { stack = "" } = Object(error) as Error;
      outcome.failure ??= stack.startsWith(String(error)) ? stack : `${String(error)}\n${stack}`.trim();
    }
    await untilQuiet();
  }
  return outcome;
}

export async function runContracts(onProgress = (_done: number, _total: number): void => {}): Promise<Results> {
  const leftovers = new Leftovers();
  const { error } = console;
  const outcomes: Outcome[] = [];
  for (const each of contracts) {
    outcomes.push(await run(each));
    // One that ran out of time may have left the console muted, or a dialog open.
    console.error = error;
    await leftovers.closeWindows();
    onProgress(outcomes.length, contracts.length);
  }
  return { outcomes, leftBehind: await leftovers.remove() };
}
