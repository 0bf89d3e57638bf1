// Takes the decoration off pasted text. No pattern here may try a long run from each of its characters.
import type { Entry } from "./problems.ts";
import { lower } from "./words.ts";

export interface Line extends Entry {
  /** With its bullet and punctuation, for descriptions. */
  prose: string;
  /** 0 with no bullet; otherwise greater as the bullet is further indented. */
  depth: number;
  heading: boolean;
  /** How many blank lines or rules come before it. */
  gap: number;
  afterRule: boolean;
}

const ENTITIES = new Map(
  "amp& lt< gt> quot\" apos' nbsp\xa0 ensp\xa0 emsp\xa0 thinsp\xa0 ndash– mdash— bull• middot· lsquo‘ rsquo’ ldquo“ rdquo” laquo« raquo» hellip… oeligœ acute\u0301 grave\u0300 circ\u0302 uml\u0308 cedil\u0327 tilde\u0303"
    .split(" ")
    .map((pair) => [pair.slice(0, -1), pair.slice(-1)]),
);

function entity(whole: string, name: string): string {
  const code = Number(name.replace("#", "0"));
  if (name.startsWith("#")) return code > 31 && code < 0x110000 ? String.fromCodePoint(code) : " ";
  const accent = ENTITIES.get(name.slice(1));
  return ENTITIES.get(name.toLowerCase()) ?? (accent ? name.charAt(0) + accent : whole);
}

/** Ordinary characters for those that only look like them. */
export function plain(text: string): string {
  if (!/[^ -~]|&/.test(text)) return text;
  return text
    .replace(/&(#?\w{1,8});/g, entity)
    .replace(/\p{Cc}\[[\d;]{0,20}m|(?![\t\u200c\u200d])[\p{Cc}\p{Cf}]/gu, "")
    .replace(/(?<![^\0-\u024f])[\u200c\u200d]+/g, "")
    .replace(/[\uff01-\uff5e\ufb00-\ufb06\u{1d400}-\u{1d7ff}]|\p{L}\p{M}{1,3}/gu, (look) => look.normalize("NFKC"))
    .replace(/[^\S\t]/g, " ");
}

// Quoted text is swapped for its number between two control characters, which no later pattern takes for syntax.
// oxlint-disable-next-line no-control-regex
const MASK = /\x01(\d+)\x02/g;
const QUOTED = /(?<![\p{L}\d\\])(?:"(?:\\.|[^"\\])*"|“[^“”]*”|«[^«»]*»)(?![\p{L}\d])/gu;

export function isQuoted(text: string): boolean {
  return text.startsWith("\x01") && text.indexOf("\x02") === text.length - 1;
}

/** Puts quoted text back. A text that is one quotation loses its quotes. */
export function unmask(text: string, quotes: readonly string[]): string {
  const whole = text.replace(MASK, (_, index: string) => quotes[Number(index)] ?? "");
  if (!isQuoted(text)) return whole;
  try {
    return String(JSON.parse(whole));
  } catch {
    return whole.slice(1, -1).trim();
  }
}

const TAG = /<\/?(p|div|br|li|tr|d[dt]|h\d|t[dh]|[abiu]|em|strong|span|[ou]l|dl|table|tbody|thead|pre|code)\b[^<>]*>/gi;

function untag(tag: string, name: string): string {
  if (/^t[dh]$/i.test(name)) return "\t";
  if (/^<(?:li|h)/i.test(tag)) return /^li/i.test(name) ? "\n- " : "\n# ";
  return /^(?:div|br|tr|d[dt])$/i.test(name) || /^<\/[ph]/i.test(tag) ? "\n" : "";
}

const BULLET =
  /^(?:\(?\d{1,4}[.)](?!\d)|[a-z]\) |o(?=\t| {2})|\[[ x]\]|(?![+.]\d|[([¡¿'‘$@])[\p{P}\p{S}\p{Co}\p{M}\u200d\s])+/u;
/** Page numbers, and the headings and table headers that only announce what follows. */
const FURNITURE =
  /^(?:(?:page|p\.) ?\d+(?: ?(?:of|sur|\/) ?\d+)?|stats?|statisti(?:cs|ques)|attribute?s|details|(?:field|stat|attribute?|champ|name|nom) \| (?:value|valeur|ran[kg]))$/;

function undress(masked: string): Omit<Line, "line" | "gap" | "afterRule"> {
  const unquoted = masked.replace(/^(?: ?>)+ ?/, "");
  const trimmed = unquoted.trim();
  const prose = trimmed
    .replace(/\[([^[\]]*)\]\((?:http|[/#])[^()[\]]*\)/g, "$1")
    .replace(/\\(?=[\p{P}\p{S}]|$)/gu, "")
    .replace(/^\* /, "- ")
    .replace(/[*`]|(?<![\p{L}\d_])_+|(?<!_)_+(?![\p{L}\d_])/gu, "")
    .trim();
  const bullet = BULLET.exec(prose)?.[0] ?? "";
  const heading = /^(?:#|==|(\*\*|__)[^*_]+\1$)/.test(trimmed);
  const text = prose
    .slice(bullet.length)
    .replace(/\s+/g, (space) => " | ".repeat(space.split("\t").length - 1) || " ")
    .replace(/(?<![-#=~| ])[-#=~| ]+$/, "");
  const depth = heading || /^[|\s]*$/.test(bullet) ? 0 : 1 + unquoted.search(/\S/);
  return { text, prose: prose.replace(/\s+/g, " "), depth, heading };
}

function isOpen(text: string): boolean {
  return text.lastIndexOf("(") > text.lastIndexOf(")");
}

/** The lines that hold words. Quotations are moved to `quotes`. */
export function readLines(text: string, quotes: string[]): Line[] {
  const lines: Line[] = [];
  let gap = 0;
  let afterRule = false;
  let open = false;
  for (const [index, source] of text.split(/\r\n|[\n\r\v\x85\u2028\u2029]/).entries()) {
    if (!source.trim()) gap++;
    for (const part of source.replace(TAG, untag).split("\n")) {
      if (!part.trim()) continue;
      const masked = plain(part).replace(QUOTED, (quote) => `\x01${quotes.push(quote) - 1}\x02`);
      const line = undress(masked.replace(/^\s*```(?:\w*\s*$)?/, ""));
      const last = lines.at(-1);
      if (!line.text) {
        if (last && !gap && line.prose.startsWith("===")) last.heading = true;
        if (!line.prose.includes("|")) gap++;
        afterRule ||= /\S{3}/.test(masked) && !line.prose.includes("|");
      } else if (last && open && !line.depth && /^[^(:]*\)/.test(line.text)) {
        // A bracket that the page's margin cut in two.
        last.text += ` ${line.text}`;
        last.prose += `\n${line.prose}`;
        open = false;
      } else if (!FURNITURE.test(lower(line.text))) {
        lines.push(Object.assign(line, { line: index + 1, gap, afterRule }));
        [gap, afterRule, open] = [0, false, isOpen(line.text)];
      }
    }
  }
  // Where every line is followed by a blank one, that blank means nothing.
  if (lines.slice(1).every((line) => line.gap)) for (const line of lines) line.gap >>= 1;
  return lines;
}
