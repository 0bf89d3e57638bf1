// While a text is read, its quotations are moved to a private plane of Unicode, where no pattern takes them for syntax.

const PLANE = 0xf0000;
const HIDDEN = /[\u{f0000}-\u{fffff}]/gu;
const QUOTATION = /(?<![\p{L}\d\\])("(\\.|[^"\\])*"|“[^“”]*”|«[^«»]*»)(?![\p{L}\d])/gu;

export function hideQuotations(text: string): string {
  return text
    .replace(HIDDEN, "")
    .replace(QUOTATION, (found) => found.replace(/[^]/g, (unit) => String.fromCodePoint(PLANE + unit.charCodeAt(0))));
}

export function reveal(text: string): string {
  if (text.search(HIDDEN) < 0) return text;
  return text.replace(HIDDEN, (hidden) => String.fromCharCode(Number(hidden.codePointAt(0)) - PLANE));
}

export function startsQuoted(text: string): boolean {
  return text.search(HIDDEN) === 0;
}

/** Puts quotations back. A text that is one quotation loses its quotes. */
export function unquote(text: string): string {
  const whole = reveal(text);
  if (!text || whole.length * 2 > text.length) return whole;
  try {
    return String(JSON.parse(whole));
  } catch {
    return whole.slice(1, -1).trim();
  }
}

/** In quotes, with escapes for all that the reader would clean away. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(/&(?=\S)|(?! )[<\s\p{M}\p{C}\ufb00-\uff5e\u{1d400}-\u{1d7ff}]/gu, (found) =>
    found.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );
}
