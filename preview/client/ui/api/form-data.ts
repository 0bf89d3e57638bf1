import type { Data } from "../../core/utils.ts";

type Control = HTMLInputElement | HTMLSelectElement;

function cast(value: unknown, type: string | undefined): unknown {
  if (Array.isArray(value)) return value.map((each) => cast(each, type));
  if (typeof value !== "string" || !type || type === "String") return value;
  if (type === "Boolean") return value === "true";
  if (value === "" || value === "null") return null;
  if (type === "JSON") return JSON.parse(value);
  return type === "Number" ? Number(value) : value;
}

function read(control: Control, type = control.dataset.dtype): unknown {
  if (control instanceof HTMLSelectElement && control.multiple) {
    return cast(
      Array.from(control.selectedOptions, ({ value }) => value),
      type,
    );
  }
  if (control instanceof HTMLInputElement && control.type === "checkbox") {
    if (!control.hasAttribute("value") || type === "Boolean") return control.checked;
    return control.checked ? cast(control.value, type) : null;
  }
  return cast(control.value, type ?? (["number", "range"].includes(control.type) ? "Number" : undefined));
}

/** A form's values by name, with their types. A name that several controls share gives an array. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(
    form: HTMLFormElement,
    { dtypes = {} as Record<string, string>, disabled = false, readonly = true } = {},
  ) {
    super();
    const controls = Array.from(form.elements) as Control[];
    const named = controls.filter((control) => control.name && !control.matches("button, fieldset"));
    for (const [name, group] of Map.groupBy(named, (control) => control.name)) {
      const live = group.filter(
        (control) => (disabled || !control.matches(":disabled")) && (readonly || !control.hasAttribute("readonly")),
      );
      if (live.length === 0) continue;
      if (group.every(({ type }) => type === "radio")) {
        const chosen = group.find((radio) => radio.matches(":checked"));
        this.set(name, chosen ? read(chosen, dtypes[name]) : null);
      } else {
        const values = group.map((control) => (live.includes(control) ? read(control, dtypes[name]) : null));
        this.set(name, values.length > 1 ? values : values[0]);
      }
    }
    for (const element of form.querySelectorAll<HTMLElement>("[data-edit]")) {
      const name = element.dataset.edit ?? "";
      if (this.has(name)) continue;
      this.set(name, element instanceof HTMLImageElement ? element.getAttribute("src") : element.innerHTML.trim());
    }
  }

  override set(name: string, value: unknown): void {
    this.object[name] = value;
    super.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
}
