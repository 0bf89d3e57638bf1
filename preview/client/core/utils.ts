import { type Data, deepClone, expandObject, isPlainObject } from "../../common/objects.ts";
import { generation } from "./generation.ts";
import { violation } from "./strict.ts";

export { type Data, deepClone, expandObject, getProperty, isPlainObject } from "../../common/objects.ts";

interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
}

export function mergeObject<T extends object, U extends object>(
  original: T,
  other?: U,
  options: MergeOptions = {},
): T & U {
  if (generation >= 14 && "performDeletions" in options) violation("V14 renames performDeletions to applyOperators.");
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const merge = (target: Data, source: Data, insert: boolean): Data => {
    for (const [key, value] of Object.entries(source)) {
      const current = target[key];
      if (options.performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
      else if (recursive && isPlainObject(value) && isPlainObject(current)) merge(current, value, insertValues);
      else if (key in target ? overwrite : insert) target[key] = isPlainObject(value) ? merge({}, value, true) : value;
    }
    return target;
  };
  const target = (inplace ? original : deepClone(original)) as Data;
  if (Object.keys(target).some((key) => key.includes("."))) {
    const expanded = expandObject(target);
    for (const key of Object.keys(target)) delete target[key];
    Object.assign(target, expanded);
  }
  return merge(target, expandObject(other ?? {}), insertKeys) as T & U;
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function escapeHTML(text: string | number): string {
  return String(text).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout>;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = setTimeout(() => void callback.apply(this, args), delay);
  };
}

export function isNewerVersion(version: string | number, other: string | number): boolean {
  return String(version).localeCompare(String(other), "en", { numeric: true }) > 0;
}

/** Runs tasks in the order given, `max` at a time. */
export class Semaphore {
  readonly #waiting: (() => void)[] = [];
  active = 0;

  constructor(readonly max = 1) {}

  get remaining(): number {
    return this.#waiting.length;
  }

  async add<A extends unknown[], R>(task: (...args: A) => R, ...args: A): Promise<Awaited<R>> {
    if (this.active < this.max) this.active++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await task(...args);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.active--;
    }
  }
}

export function saveDataToFile(text: string, type: string, filename: string): void {
  const href = `data:${type};charset=utf-8,${encodeURIComponent(text)}`;
  Object.assign(document.createElement("a"), { href, download: filename }).click();
}
