import { BASE_LANGUAGE } from "../../common/rules/languages.ts";
import { isolate } from "../../common/rules/text.ts";

export type Words = Record<string, string | number>;

/** Plain text in the user's language. Escape it wherever it becomes HTML. */
export function t(key: string, words?: Words): string {
  return words ? game.i18n.format(key, isolated(words)) : game.i18n.localize(key);
}

/** Prepares values for a sentence, so that right-to-left names do not reorder it. */
export function isolated(words: Words): Record<string, string> {
  return Object.fromEntries(Object.entries(words).map(([name, word]) => [name, isolate(String(word))]));
}

/** For a key with plural forms, named as `Intl.PluralRules` names them. `other` stands in for one that is missing. */
export function counted(key: string, count: number, words?: Words): string {
  const form = `${key}.${formats().plural.select(count)}`;
  return t(game.i18n.has(form) ? form : `${key}.other`, { count, ...words });
}

/** Formats a chance. It never rounds to 0% or 100%. */
export function percent(chance: number): string {
  const { format } = formats().percent;
  if (chance > 0 && chance < 0.005) return `<${format(0.01)}`;
  if (chance < 1 && chance >= 0.995) return `>${format(0.99)}`;
  return format(chance);
}

/** With one decimal, and the language's own mark before it. */
export function decimal(value: number): string {
  return formats().decimal.format(value);
}

export function longDate(time: number): string {
  return new Date(time).toLocaleDateString(formats().plural.resolvedOptions().locale, { dateStyle: "long" });
}

export function listed(names: readonly string[]): string {
  return game.i18n.getListFormatter().format(names);
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

let cache: { plural: Intl.PluralRules; percent: Intl.NumberFormat; decimal: Intl.NumberFormat } | undefined;

function formats(): NonNullable<typeof cache> {
  // Modules name their languages freely, and Intl throws on a code that it cannot read.
  const lang = /^[a-z]{2,3}/i.exec(game.i18n.lang)?.[0] ?? BASE_LANGUAGE;
  cache ??= {
    plural: new Intl.PluralRules(lang),
    percent: new Intl.NumberFormat(lang, { style: "percent" }),
    decimal: new Intl.NumberFormat(lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
  };
  return cache;
}
