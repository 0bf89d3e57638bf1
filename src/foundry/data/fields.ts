// Foundry's fields are optional and nullable by default. These never are.
const { fields } = foundry.data;

type Field = foundry.data.fields.DataField.Any;
export type Schema = Record<string, Field>;

export function whole(initial: number, min?: number, max?: number): Field {
  return new fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max });
}

export function count(max?: number): Field {
  return whole(0, 0, max);
}

export function text(): Field {
  return new fields.StringField({ required: true, blank: true, initial: "" });
}

/** One of some words, the first unless told. */
export function oneOf<Choice extends string>(choices: readonly Choice[], initial = choices[0]): Field {
  return new fields.StringField({ required: true, choices: [...choices], initial });
}

export function flag(initial = false): Field {
  return new fields.BooleanField({ initial });
}

/** List its path under `htmlFields` in system.json, or the server will not sanitise it. */
export function html(): Field {
  return new fields.HTMLField();
}

export function group(schema: Schema): Field {
  return new fields.SchemaField(schema);
}

/** Always write a list whole: Foundry resets what a partial update leaves out. */
export function listOf(element: Field): Field {
  return new fields.ArrayField(element);
}
