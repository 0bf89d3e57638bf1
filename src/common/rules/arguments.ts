// Checks for the public rules functions. Each throws a RangeError that names the argument.

function refuse(name: string, expected: string, value: unknown): never {
  const given = typeof value === "object" && value !== null ? "another kind of value" : String(value);
  throw new RangeError(`${name} must be ${expected}, not ${given}.`);
}

export function requireInteger(name: string, value: unknown, min = -Infinity, max = Infinity): number {
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= min && value <= max) return value;
  const range = max < Infinity ? ` from ${min} to ${max}` : min > -Infinity ? ` of ${min} or more` : "";
  return refuse(name, `a whole number${range}`, value);
}

export function requireChance(name: string, value: unknown): number {
  return typeof value === "number" && value >= 0 && value <= 1 ? value : refuse(name, "a chance from 0 to 1", value);
}

export function requireOneOf<T>(name: string, value: unknown, choices: readonly T[]): T {
  return choices.includes(value as T) ? (value as T) : refuse(name, `one of ${choices.join(", ")}`, value);
}

export function requireList<T>(name: string, value: readonly T[], min = 0, max = Infinity): readonly T[] {
  if (!Array.isArray(value)) refuse(name, "a list", value);
  if (value.length >= min && value.length <= max) return value;
  const size = min === max ? min : max < Infinity ? `${min} to ${max}` : `${min} or more`;
  return refuse(name, `a list of ${size} entries`, value.length);
}

export function requireIntegers(name: string, values: readonly number[], min: number, max: number): number[] {
  return Array.from(requireList(name, values), (value, index) => requireInteger(`${name}[${index}]`, value, min, max));
}

export function requireObject<T extends object>(name: string, value: T): T {
  return typeof value === "object" && value !== null && !Array.isArray(value)
    ? value
    : refuse(name, "an object", value);
}
