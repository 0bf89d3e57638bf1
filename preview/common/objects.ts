/** Plain data, as documents are stored and sent. */
export type Data = Record<string, unknown>;

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

const isObject = (value: unknown): value is Data => typeof value === "object" && value !== null;
const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);

/** Copies plain objects, arrays and dates. Instances of any other class are shared. */
export function deepClone<T>(original: T): T {
  if (Array.isArray(original)) return original.map(deepClone) as T;
  if (original instanceof Date) return new Date(original) as T;
  if (!isPlainObject(original)) return original;
  return Object.fromEntries(Object.entries(original).map(([key, value]) => [key, deepClone(value)])) as T;
}

export function duplicate<T>(original: T): T {
  return JSON.parse(JSON.stringify(original)) as T;
}

export function getProperty(object: unknown, path: string): unknown {
  if (!path || !isObject(object)) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce<unknown>((at, key) => (isObject(at) && key in at ? at[key] : undefined), object);
}

export function hasProperty(object: unknown, path: string): boolean {
  if (!path || !isObject(object)) return false;
  if (path in object) return true;
  const dot = path.lastIndexOf(".");
  const parent = dot < 0 ? undefined : getProperty(object, path.slice(0, dot));
  return isObject(parent) && path.slice(dot + 1) in parent;
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (!path || keys.some((key) => UNSAFE_KEYS.has(key))) return false;
  const last = keys.pop() ?? "";
  const parent = keys.reduce((at, key) => (at[key] ??= {}) as Data, object as Data);
  if (last in parent && parent[last] === value) return false;
  parent[last] = value;
  return true;
}

export function expandObject(object: object): Data {
  const expand = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(expand);
    return isPlainObject(value) ? expandObject(value) : value;
  };
  const expanded: Data = {};
  for (const [path, value] of Object.entries(object)) setProperty(expanded, path, expand(value));
  return expanded;
}

export function flattenObject(object: object): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlainObject(value) && Object.keys(value).length === 0;
}

export function equals(a: unknown, b: unknown): boolean {
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((x, i) => equals(x, b[i]));
  if (!isPlainObject(a) || !isPlainObject(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => equals(a[key], b[key]));
}

/** Applies an expanded diff in place. `-=key` deletes and `==key` replaces; arrays are replaced whole. */
export function applyDiff(target: Data, diff: Data): Data {
  for (const [key, value] of Object.entries(diff)) {
    if (UNSAFE_KEYS.has(key.replace(/^[-=]=/, ""))) continue;
    const current = target[key];
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else
      target[key] = isPlainObject(value) ? applyDiff(isPlainObject(current) ? current : {}, value) : deepClone(value);
  }
  return target;
}

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  const numbers = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(numbers, (number) => ID_CHARACTERS[number % ID_CHARACTERS.length]).join("");
}
