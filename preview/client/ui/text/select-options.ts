import { type Data, isPlainObject } from "../../core/utils.ts";
import { h } from "../dom.ts";
import { localize } from "../host.ts";

export interface SelectConfig {
  selected?: unknown;
  blank?: string;
  localize?: boolean;
  sort?: boolean;
  valueAttr?: string;
  labelAttr?: string;
}

/** The `<option>`s for a record or a list. In a list of plain labels the value is the index. */
export function optionsFor(choices: unknown, config: SelectConfig): HTMLElement[] {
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
