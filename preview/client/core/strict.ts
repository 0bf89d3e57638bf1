import type { Members } from "../../common/protocol.ts";

/** What has been used in this tab. Namespace members are listed by their full path. */
export const used = {
  members: new Set<string>(),
  hooks: new Set<string>(),
  helpers: new Set<string>(),
};

export class Violation extends Error {
  override name = "PreviewViolation";
}

/** Refuses a misuse of Foundry. It is logged as well, since the caller may swallow the exception. */
export function violation(message: string): never {
  const error = new Violation(message);
  console.error(error);
  throw error;
}

/** Reports a part of Foundry that the preview lacks. A module carries on without it, so that real ones can be tried. */
export function lacking(message: string): undefined {
  const error = new Violation(message);
  console.error(error);
  if (!error.stack?.includes("/modules/")) throw error;
}

// Promises, serialisers, Handlebars and debuggers probe any object for these.
const PROBES = new Set(["then", "toJSON", "toHTML", "nodeType", "$$typeof", "asymmetricMatch"]);

/**
 * Wraps a namespace so that reading a member that it lacks is a violation, unless the member is listed as `absent`.
 * Members can be added at any time, by assignment or `Object.assign`.
 */
export function guard<T extends object>(path: string, members: T, absent: readonly string[] = []): T {
  return new Proxy(members, {
    get(target, key, receiver): unknown {
      if (typeof key === "symbol" || PROBES.has(key)) return Reflect.get(target, key, receiver);
      if (!(key in target) && !absent.includes(key)) return lacking(`The preview does not offer ${path}.${key}.`);
      used.members.add(`${path}.${key}`);
      return Reflect.get(target, key, receiver);
    },
  });
}

/** The guarded global namespace at a dotted path, such as `foundry.applications.api`. It is made on first use. */
export function namespace(path: string): Record<string, unknown> {
  const keys = path.split(".");
  let parent = globalThis as Record<string, unknown>;
  for (const [depth, key] of keys.entries()) {
    if (!Object.hasOwn(parent, key)) parent[key] = guard(keys.slice(0, depth + 1).join("."), {});
    parent = parent[key] as Record<string, unknown>;
  }
  return parent;
}

/** Adds members, getters included, to a global namespace: `offer("foundry.applications.api", { DialogV2 })`. */
export function offer(path: string, members: object): void {
  Object.defineProperties(namespace(path), Object.getOwnPropertyDescriptors(members));
}

/** Set by the bundler, from the typings. */
declare const FOUNDRY_MEMBERS: Record<string, Members>;

/** Reports any read of a member that Foundry's class has and the preview's lacks. It would otherwise be `undefined`. */
export function guardClasses(classes: Record<string, { prototype: object }>): void {
  for (const [name, Class] of Object.entries(classes)) {
    const { ofClass = [], ofInstance = [] } = FOUNDRY_MEMBERS[name] ?? {};
    for (const key of ofClass) guardMember(Class, key, `${name}.${key}`);
    for (const key of ofInstance) guardMember(Class.prototype, key, `${name}#${key}`);
  }
}

function guardMember(owner: object, key: string, name: string): void {
  if (key in owner || PROBES.has(key)) return;
  Object.defineProperty(owner, key, {
    configurable: true,
    get: () => lacking(`The preview does not offer ${name}.`),
    set(this: object, value: unknown) {
      Object.defineProperty(this, key, { value, configurable: true, enumerable: true, writable: true });
    },
  });
}

/** Makes any use of a member that Foundry has deprecated or removed a violation that names its replacement. */
export function retire(owner: object, key: string, name: string, instead: string): void {
  const refuse = (): never => violation(`${name} is deprecated or removed in this generation. Use ${instead}.`);
  Object.defineProperty(owner, key, { get: refuse, set: refuse, configurable: true, enumerable: false });
}
