import { z } from "zod";

/** Sources may be typed on a plain keyboard: this curls apostrophes, and keeps a spaced mark with its word. */
export function typeset(source: string): string {
  // After a bar, a colon aligns a Markdown table's column.
  return source
    .replaceAll("'", "’")
    .replace(/(?<!\|) ([:;?!»%])/g, "\u00a0$1")
    .replaceAll("« ", "«\u00a0");
}

export const text = z.string().trim().min(1).transform(typeset);
