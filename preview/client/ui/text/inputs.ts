import { type Data, isPlainObject } from "../../core/utils.ts";
import { h } from "../dom.ts";
import { type Field, host, localize } from "../host.ts";

export interface InputConfig {
  name?: string;
  id?: string;
  classes?: string;
  value?: unknown;
  selected?: unknown;
  choices?: unknown;
  options?: unknown;
  blank?: string;
  localize?: boolean;
  sort?: boolean;
  valueAttr?: string;
  labelAttr?: string;
  placeholder?: string;
  disabled?: boolean;
  min?: number;
  max?: number;
  step?: number | string;
  toggled?: boolean;
  enriched?: string;
  height?: number;
  dataset?: Record<string, string>;
  aria?: Record<string, string>;
}

/** The `<option>`s for a record or a list. In a list of plain labels the value is the index. */
export function optionsFor(choices: unknown, config: InputConfig): HTMLElement[] {
  const selected = (config.selected instanceof Set ? [...config.selected] : [config.selected].flat()).map(String);
  const entries = Object.entries(choices as Data).map(([key, choice]) => {
    const entry = isPlainObject(choice) ? choice : { label: choice };
    const own = entry[config.valueAttr ?? (Array.isArray(choices) ? "value" : "")] as string | number | undefined;
    const label = String(entry[config.labelAttr ?? "label"]);
    return {
      value: String(own ?? key),
      label: config.localize ? localize(label) : label,
      disabled: entry.disabled === true,
    };
  });
  if (config.sort) entries.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof config.blank === "string") entries.unshift({ value: "", label: config.blank, disabled: false });
  return entries.map(({ value, label, disabled }) =>
    h("option", { value, disabled, selected: selected.includes(value) }, label),
  );
}

function prefixed(prefix: string, values: Record<string, string> = {}): Record<string, string> {
  const dashed = (key: string): string => key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [`${prefix}-${dashed(key)}`, value]));
}

export function inputElement(tag: string, config: InputConfig, more: Parameters<typeof h>[1] = {}): HTMLElement {
  const { name, id, classes, placeholder, disabled, dataset, aria } = config;
  return h(tag, {
    name,
    id,
    class: classes,
    placeholder,
    disabled,
    ...prefixed("data", dataset),
    ...prefixed("aria", aria),
    ...more,
  });
}

function isField(field: unknown, name: string): boolean {
  const Class = host.foundry.data.fields[name];
  return Class !== undefined && field instanceof Class;
}

/** The form control that suits a data field. */
export function inputFor(field: Field, given: InputConfig): HTMLElement {
  const config = { name: field.fieldPath, ...given };
  const value = (config.value ?? "") as string;
  const isNumber = isField(field, "NumberField");
  const declared = config.options ?? config.choices ?? field.choices;
  if (declared) {
    const choices: unknown = typeof declared === "function" ? declared() : declared;
    const listed = Array.isArray(choices)
      ? choices.map((each) => (isPlainObject(each) ? each : { value: each, label: each }))
      : choices;
    const select = inputElement("select", config, { "data-dtype": isNumber && "Number" });
    select.append(...optionsFor(listed, { blank: field.blank ? "" : undefined, ...config, selected: value }));
    return select;
  }
  if (isField(field, "BooleanField"))
    return inputElement("input", config, { type: "checkbox", checked: Boolean(value) });
  if (isField(field, "HTMLField")) {
    const style = config.height && `height: ${config.height}px`;
    const editor = inputElement("prose-mirror", config, { value, toggled: config.toggled, style });
    return Object.assign(editor, { innerHTML: config.toggled ? (config.enriched ?? value) : "" });
  }
  if (!isNumber) return inputElement("input", config, { type: "text", value });
  const { min = field.min, max = field.max, step = field.step ?? "any" } = config;
  return inputElement("input", config, { type: "number", value, min, max, step });
}
