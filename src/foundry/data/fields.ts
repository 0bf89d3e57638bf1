// Foundry's fields are optional and nullable by default. These never are, and each carries the type of its value.

const { fields } = foundry.data;

/** `valueType` exists only for the compiler. */
export type Field<Value = unknown> = foundry.data.fields.DataField.Any & { readonly valueType?: Value };
export type Schema = Record<string, Field>;

/** The values that a schema holds. */
export type Values<Fields> = {
  -readonly [Name in keyof Fields]: Fields[Name] extends { readonly valueType?: infer Value } ? Value : never;
};

/** Some of a model's values, at any depth. A list is always written whole. */
export type Patch<Value> = Value extends readonly (infer Entry)[]
  ? readonly Entry[]
  : Value extends object
    ? { [Name in keyof Value]?: Patch<Value[Name]> }
    : Value;

function holding<Value>(field: foundry.data.fields.DataField.Any): Field<Value> {
  return field as Field<Value>;
}

export function whole(initial: number, min?: number, max?: number): Field<number> {
  return holding(new fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max }));
}

export function count(max?: number): Field<number> {
  return whole(0, 0, max);
}

export function text(): Field<string> {
  return holding(new fields.StringField({ required: true, blank: true, initial: "" }));
}

/** A string from a list of choices. The first is the default. */
export function oneOf<const Choice extends string>(choices: readonly Choice[], initial = choices[0]): Field<Choice> {
  return holding(new fields.StringField({ required: true, choices: [...choices], initial }));
}

export function flag(initial = false): Field<boolean> {
  return holding(new fields.BooleanField({ initial }));
}

/** List its path under `htmlFields` in system.json, or the server will not sanitise it. */
export function html(): Field<string> {
  return holding(new fields.HTMLField());
}

export function group<Fields extends Schema>(schema: Fields): Field<Values<Fields>> {
  return holding(new fields.SchemaField(schema as Schema));
}

/** Always write a list whole: Foundry resets what a partial update leaves out. */
export function listOf<Value>(element: Field<Value>): Field<Value[]> {
  return holding(new fields.ArrayField(element as Field));
}

/** Foundry merges an update into it key by key, so writers who set different keys never overwrite each other. */
export function keyed<Value>(): Field<Record<string, Value>> {
  return holding(new fields.ObjectField());
}
