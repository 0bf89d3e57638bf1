import { isOperator } from "../base/generation.ts";

const { fields } = foundry.data;

type Field = foundry.data.fields.DataField.Any;
type Source = Record<string, unknown>;

/**
 * Removes the values that would fail validation, so that one bad field never costs a whole document.
 * Foundry calls this on updates too, so it never fills in a default: a stored value then stays as it is,
 * and on loading the field takes its initial value.
 */
export function dropUnreadable(schema: { fields: Record<string, Field> }, source: Source): void {
  for (const [key, field] of Object.entries(schema.fields)) {
    if (source[key] !== undefined && !isReadable(field, source[key])) delete source[key];
  }
}

function isReadable(field: Field, value: unknown): boolean {
  if (value === null) return field.nullable === true;
  if (typeof value === "object" && isOperator(value)) return true;
  if (field instanceof fields.SchemaField) {
    const isGroup = typeof value === "object" && !Array.isArray(value);
    if (isGroup) dropUnreadable(field, value as Source);
    return isGroup;
  }
  if (field instanceof fields.ObjectField) return typeof value === "object" && !Array.isArray(value);
  if (field instanceof fields.ArrayField) {
    if (!Array.isArray(value)) return false;
    const kept = value.filter((entry) => isReadable(field.element as Field, entry));
    if (kept.length < value.length) value.splice(0, value.length, ...kept);
    return true;
  }
  if (field instanceof fields.NumberField) {
    return Number.isFinite(typeof value === "string" && value.trim() ? Number(value) : value);
  }
  const { choices } = field as { choices?: unknown };
  return Array.isArray(choices) ? choices.includes(value) : typeof value !== "object";
}
