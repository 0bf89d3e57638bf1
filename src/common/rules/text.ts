/** Normalises a name for comparison: letter case, accents, apostrophes and spacing are ignored. */
export function fold(name: string): string {
  return name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[‘’ʼ]/g, "'")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}

export function sameName(a: string, b: string): boolean {
  return fold(a) === fold(b);
}

/** A name without the number that Foundry appends to a token's. */
export function unnumbered(name: string): string {
  return name.replace(/ \(\d{1,4}\)$/, "");
}

const RIGHT_TO_LEFT = "[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}]";
/** Matches text that is already wrapped in Unicode isolates, or a run of right-to-left words. */
const RUNS = new RegExp(
  `\\u2068[^\\u2069]*\\u2069|${RIGHT_TO_LEFT}(?:[\\d '’\\u200c\\u200d-]*${RIGHT_TO_LEFT})*`,
  "gu",
);

/** Keeps right-to-left words from reordering the text around them. Any other text comes back as it is. */
export function isolate(text: string): string {
  return text.replace(RUNS, (run) => (run.startsWith("\u2068") ? run : `\u2068${run}\u2069`));
}

/** The most characters in a name, in a label or prompt, and in an ability's text, wherever each is typed. */
export const TEXT_LIMITS = { name: 100, label: 500, abilityText: 5000 } as const;
