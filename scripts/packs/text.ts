import { z } from "zod";

export const LANGUAGES = ["en", "fr"] as const;
export type Language = (typeof LANGUAGES)[number];
export type Text = Record<Language, string>;

/** Sources may be typed on a plain keyboard: this curls apostrophes, and gives French its no-break spaces. */
export function typeset(source: string, language: Language): string {
  const curled = source.replaceAll("'", "’");
  if (language === "en") return curled;
  // After a bar, a colon aligns a Markdown table's column.
  return curled.replace(/(?<!\|) ([:;?!»%])/g, "\u00a0$1").replaceAll("« ", "«\u00a0");
}

function splitShortForm(value: unknown): unknown {
  if (typeof value !== "string") return value;
  const [en, ...rest] = value.split(" | ");
  return { en, fr: rest.length === 1 ? rest[0] : undefined };
}

const words = z.string({ error: 'write "English | French", or give both en and fr' }).trim().min(1);

/** `English | French` on one line, or a map of `en` and `fr`. */
export const text = z
  .preprocess(splitShortForm, z.strictObject({ en: words, fr: words }))
  .transform(({ en, fr }): Text => ({ en: typeset(en, "en"), fr: typeset(fr, "fr") }));
