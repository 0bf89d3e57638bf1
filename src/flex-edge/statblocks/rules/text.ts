// Patterns are matched on a text's key, and what they find is cut from the text itself.

const QUOTATION = /(?<![\p{L}\d\\])(?:"(?:\\.|[^"\\])*"|“[^“”]*”|«[^«»]*»)(?![\p{L}\d])/gu;
const STARTS_QUOTED = new RegExp(`^${QUOTATION.source}`, "u");
const SHORT = 80;
const MAX_REMEMBERED = 4096;

/** Keeps a pure function's answers for short texts, which the stages ask about again and again. */
export function remembered<T>(answer: (text: string) => T): (text: string) => T {
  const answers = new Map<string, T>();
  return (text) => {
    if (text.length > SHORT) return answer(text);
    if (answers.size > MAX_REMEMBERED) answers.clear();
    if (!answers.has(text)) answers.set(text, answer(text));
    return answers.get(text) as T;
  };
}

/** In lower case, with no accents, plain dashes, and a meaningless word for each quotation. It keeps the length. */
export function keyOf(text: string): string {
  if (!/["«-−]/.test(text)) return text.toLowerCase();
  return text
    .replace(QUOTATION, (found) => "ª".repeat(found.length))
    .replace(/[À-ɏ]/g, (letter) => letter.normalize("NFD").charAt(0))
    .replace(/[‐-―−]/g, "-")
    .replace(/[‘’ʼ]/g, "'")
    .toLowerCase();
}

/** Replaces what a global pattern finds in the key, and so nothing inside a quotation. */
export function rewrite(text: string, pattern: RegExp, replace: (found: string, match: string[]) => string): string {
  const key = keyOf(text);
  if (key.search(pattern) < 0) return text;
  let result = "";
  let from = 0;
  for (const match of key.matchAll(pattern)) {
    const end = match.index + match[0].length;
    result += text.slice(from, match.index) + replace(text.slice(match.index, end), match);
    from = end;
  }
  return result + text.slice(from);
}

/** Without the punctuation around it. "R.O.B." and "Jr." keep their stop. */
export function tidy(text: string): string {
  return text.replace(/^([ :=|,;]|[-–—]+ )+|(?<![ ,;:|])[ ,;:|]+$/g, "").replace(/(?<!\.\p{L}?|\b[JS]r) ?\.$/u, "");
}

export function startsQuoted(text: string): boolean {
  return STARTS_QUOTED.test(text);
}

/** A text that is one quotation loses its quotes. */
export function unquote(text: string): string {
  if (STARTS_QUOTED.exec(text)?.[0] !== text) return text;
  try {
    return String(JSON.parse(text));
  } catch {
    return text.slice(1, -1).trim();
  }
}

/** In quotes, with escapes for all that the reader would clean away. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(/&(?=\S)|(?! )[<\s\p{M}\p{C}\ufb00-\uff5e\u{1d400}-\u{1d7ff}]/gu, (found) =>
    found.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );
}

/** The key with its brackets blanked, since nothing in them parts a text. */
export function outline(text: string): string {
  return keyOf(text).replace(/\((?:[^()]|\([^()]*\))*\)|\[[^[\]]*\]/g, (inside) => "_".repeat(inside.length));
}

/** With round brackets for square ones, but not for a tick box or a link such as `[[/damage 2]]`. */
export function rounded(text: string): string {
  return rewrite(text, /(?<![[\]]|@\w{1,20})\[(?![ x]?\])[^[\]]*\]/g, (found) => `(${found.slice(1, -1)})`);
}

/** "Spirit Camera (Advanced): Shows ghosts." as the entry and its description. */
export function splitEntry(text: string): [entry: string, description: string] {
  const found = /:| -+ | \| |(?<=_)\.? (?![-_:|])/.exec(outline(text.replaceAll("—", "-")));
  const end = found?.index ?? text.length;
  return [rounded(tidy(text.slice(0, end))), text.slice(end + (found?.[0].length ?? 0)).trim()];
}

/** It starts with a capital, goes on in lower case, has this many words, and ends in a full stop or the like. */
export function isSentence(text: string, words = 2): boolean {
  const [first = ""] = text.slice(0, 200).split(/[(:[]|\. /, 1);
  return /[.!?]/.test(text.slice(-1)) && /^[¿¡]?\p{Lu}.* \p{Ll}/u.test(first) && first.split(" ").length >= words;
}
