import Handlebars from "handlebars";
import { used, violation } from "../../core/strict.ts";
import type { Data } from "../../core/utils.ts";
import { formGroup, h } from "../dom.ts";
import { type Field, host, localize } from "../host.ts";
import { type InputConfig, inputElement, inputFor, optionsFor } from "./inputs.ts";

interface Call<Hash = Data> {
  name: string;
  hash: Hash;
}
type GroupConfig = InputConfig & { label?: string; hint?: string; rootId?: string; stacked?: boolean };

function safe(...elements: HTMLElement[]): Handlebars.SafeString {
  return new Handlebars.SafeString(elements.map((element) => element.outerHTML).join(""));
}

function required(field: Field | undefined, helper: string): Field {
  return field ?? violation(`{{${helper}}} was given a field that does not exist.`);
}

const HELPERS: Record<string, (...args: never[]) => unknown> = {
  localize: (key: unknown, { hash }: Call) =>
    Object.keys(hash).length > 0 ? host.game.i18n.format(String(key), hash) : localize(String(key)),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  // As in Foundry, the result is not escaped.
  concat: (...values: string[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  object: ({ hash }: Call) => hash,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),

  numberFormat: (value: number | string, { hash }: Call<{ decimals?: number; sign?: boolean }>) =>
    `${hash.sign && Number(value) >= 0 ? "+" : ""}${Number(value).toFixed(hash.decimals ?? 0)}`,
  numberInput: (value: number, { hash }: Call<InputConfig & { class?: string }>) =>
    safe(
      inputElement("input", hash, {
        type: "number",
        value,
        class: hash.class,
        min: hash.min,
        max: hash.max,
        step: hash.step,
      }),
    ),
  selectOptions: (choices: unknown, { hash }: Call<InputConfig>) => safe(...optionsFor(choices, hash)),

  radioBoxes(name: string, choices: unknown, { hash }: Call<InputConfig & { checked?: unknown }>) {
    const boxes = optionsFor(choices, { ...hash, selected: hash.checked }).map((option) => {
      const state = { value: option.getAttribute("value"), checked: option.hasAttribute("selected") };
      return h("label.checkbox", {}, h("input", { type: "radio", name, ...state }), ` ${option.textContent}`);
    });
    return safe(...boxes);
  },

  formInput: (field: Field | undefined, { hash }: Call<InputConfig>) =>
    safe(inputFor(required(field, "formInput"), hash)),

  formGroup(given: Field | undefined, { hash }: Call<GroupConfig>) {
    const field = required(given, "formGroup");
    const {
      label = field.label || field.fieldPath || "",
      hint = field.hint ?? "",
      classes,
      rootId,
      stacked,
      ...config
    } = hash;
    const input = inputFor(field, { id: rootId && `${rootId}-${config.name ?? field.fieldPath}`, ...config });
    const labelled = input.id !== "";
    const group = formGroup(hash.localize ? localize(label) : label, input, hash.localize ? localize(hint) : hint);
    // Without an id, Foundry does not tie the label to its control.
    if (!labelled) input.removeAttribute("id");
    if (!labelled) group.firstElementChild?.removeAttribute("for");
    group.className = ["form-group", stacked && "stacked", classes].filter(Boolean).join(" ");
    return safe(group);
  },
};

/** Foundry has, or had, helpers of these names, and they would shadow a template's own value. */
const WITHHELD = ["select", "colorPicker", "editor", "filePicker", "rangePicker", "formField", "timeSince"];

export function registerHelpers(): void {
  for (const [name, helper] of Object.entries(HELPERS)) {
    Handlebars.registerHelper(name, (...args: unknown[]) => {
      used.helpers.add(name);
      return helper(...(args as never[]));
    });
  }
  for (const name of WITHHELD) {
    Handlebars.registerHelper(name, () => violation(`The preview does not offer the helper {{${name}}}.`));
  }
  Handlebars.registerHelper("helperMissing", (...args: unknown[]) => {
    const { name, hash } = args.at(-1) as Call;
    // With no argument at all, this is only a value that the context lacks.
    if (args.length > 1 || Object.keys(hash).length > 0) violation(`There is no Handlebars helper {{${name}}}.`);
  });
}
