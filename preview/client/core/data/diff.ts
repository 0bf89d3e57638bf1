import { type Data, equals, expandObject, isEmpty, isPlainObject } from "../../../common/objects.ts";
import { generation } from "../generation.ts";
import { violation } from "../strict.ts";

// Inside the preview a deletion is the key `-=key` and a replacement `==key`, as on V13. V14 uses these values.
// oxlint-disable-next-line typescript/no-extraneous-class -- only ever tested with instanceof
export class DataFieldOperator {}

export class ForcedDeletion extends DataFieldOperator {
  static create(): ForcedDeletion {
    return new ForcedDeletion();
  }
}

export class ForcedReplacement extends DataFieldOperator {
  constructor(readonly value: unknown) {
    super();
  }

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

function mapEntries(data: Data, map: (key: string, value: unknown) => [string, unknown]): Data {
  return Object.fromEntries(Object.entries(data).map(([key, value]) => map(key, value)));
}

export function readOperators(changes: Data): Data {
  return mapEntries(changes, (key, value) => {
    if (generation >= 14 && /^[-=]=/.test(key)) violation(`V14 deprecates the key ${key}. Use _del or _replace().`);
    if (key.startsWith("-=") && value !== null) throw new Error(`The value of the deletion key ${key} must be null.`);
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
    return [key, isPlainObject(value) ? readOperators(value) : value];
  });
}

/** Expands the changes that a caller gave, in this generation's syntax, into the preview's own. */
export function readChanges(changes: Data, recursive = true): Data {
  const read = readOperators(expandObject(changes));
  if (recursive) return read;
  return mapEntries(read, (key, value) => [
    typeof value === "object" && value && !/^[-=]=/.test(key) ? `==${key}` : key,
    value,
  ]);
}

/** A diff as this generation's hooks and migrations see it. */
export function showDiff(diff: Data): Data {
  if (generation < 14) return diff;
  return mapEntries(diff, (key, value) => {
    if (key.startsWith("-=")) return [key.slice(2), new ForcedDeletion()];
    if (key.startsWith("==")) return [key.slice(2), new ForcedReplacement(value)];
    return [key, isPlainObject(value) ? showDiff(value) : value];
  });
}

/** The part of some cleaned changes that would alter the source. */
export function effective(source: Data, changes: Data): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const current = source[key.replace(/^[-=]=/, "")];
    if (key.startsWith("-=")) {
      if (current !== undefined) diff[key] = null;
    } else if (isPlainObject(value) && isPlainObject(current) && !key.startsWith("==")) {
      const inner = effective(current, value);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (!equals(current, value)) diff[key] = value;
  }
  return diff;
}
