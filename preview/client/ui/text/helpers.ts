import Handlebars from "handlebars";
import { used, violation } from "../../core/strict.ts";
import type { Data } from "../../core/utils.ts";
import { host, localize } from "../host.ts";
import { optionsFor, type SelectConfig } from "./select-options.ts";

interface Call<Hash = Data> {
  name: string;
  hash: Hash;
}
function safe(...elements: HTMLElement[]): Handlebars.SafeString {
  return new Handlebars.SafeString(elements.map((element) => element.outerHTML).join(""));
}

const HELPERS: Record<string, (...args: never[]) => unknown> = {
  localize: (key: unknown, { hash }: Call) =>
    Object.keys(hash).length > 0 ? host.game.i18n.format(String(key), hash) : localize(String(key)),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  // As in Foundry, the result is not escaped.
  concat: (...values: string[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),

  selectOptions: (choices: unknown, { hash }: Call<SelectConfig>) => safe(...optionsFor(choices, hash)),
};

/** Foundry has, or had, helpers of these names, and they would shadow a template's own value. */
const WITHHELD =
  `select colorPicker editor filePicker rangePicker formField formGroup formInput numberFormat numberInput
  object radioBoxes timeSince`.split(/\s+/);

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
