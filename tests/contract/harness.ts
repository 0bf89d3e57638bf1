// Runs in the page, as a GM, and touches only Foundry's documented API: the same bundle can run inside real Foundry.
import { equals } from "../../preview/shared/objects.ts";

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

export async function runContracts(): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const { title, source, check } of contracts) {
    const outcome: Outcome = { title, source };
    for (let step: (() => unknown) | undefined = check; step; step = cleanUps.shift()) {
      try {
        await step();
      } catch (error) {
        outcome.failure ??= (error as Error).stack ?? String(error);
      }
    }
    outcomes.push(outcome);
  }
  return outcomes;
}
