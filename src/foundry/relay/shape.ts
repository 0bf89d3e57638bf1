interface Kinds {
  string: string;
  number: number;
  boolean: boolean;
  strings: string[];
}

/** The fields of a request. It holds only ids, a choice, and at most a typed name. */
export type Shape = Record<string, keyof Kinds>;
export type RequestOf<Fields extends Shape> = { [Name in keyof Fields]: Kinds[Fields[Name]] };

/** True if a request has these fields and no other: one that brings its own damage is forged. */
export function hasShape<Fields extends Shape>(request: unknown, shape: Fields): request is RequestOf<Fields> {
  if (typeof request !== "object" || request === null) return false;
  const entries = Object.entries(request);
  return entries.length === Object.keys(shape).length && entries.every(([name, value]) => isKind(value, shape[name]));
}

function isKind(value: unknown, kind: keyof Kinds | undefined): boolean {
  if (kind === "strings") return Array.isArray(value) && value.every((entry) => typeof entry === "string");
  return typeof value === kind;
}
