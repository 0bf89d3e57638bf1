// Takes the decoration off pasted text. No pattern here may try a long run from each of its characters.
import type { Entry } from "./problems.ts";
import { hideQuotations } from "./quotes.ts";
import { remembered } from "./remembered.ts";
import { lower, termOf } from "../../../flex-edge/guessing/rules/vocabulary.ts";

export interface Line extends Entry {
  /** With its bullet and punctuation, for descriptions. */
  prose: string;
  /** 0 with no bullet; otherwise greater as the bullet is further indented. */
  depth: number;
  heading: boolean;
  /** How many blank lines or rules come before it. */
  gap: number;
  afterRule: boolean;
  /** If it is a cell of a table: its place in the row, where the name is 0. */
  cell?: number;
}

/** Each name, then its character. An accent's name follows a letter, as in "&eacute;". */
const ENTITIES = new Map(
  "amp& lt< gt> quot\" apos' nbsp\xa0 ensp\xa0 emsp\xa0 thinsp\xa0 ndash– mdash— bull• middot· lsquo‘ rsquo’ ldquo“ rdquo” laquo« raquo» hellip… oeligœ acute\u0301 grave\u0300 circ\u0302 uml\u0308 cedil\u0327 tilde\u0303"
    .split(" ")
    .map((pair) => [pair.slice(0, -1), pair.slice(-1)]),
);

function entity(whole: string, name: string): string {
  const code = Number(name.replace("#", "0"));
  if (name[0] === "#") return code > 31 && code < 0x110000 ? String.fromCodePoint(code) : " ";
  const accent = ENTITIES.get(name.slice(1));
  return ENTITIES.get(name.toLowerCase()) ?? (accent ? name[0] + accent : whole);
}

/** Ordinary characters for those that only look like them. */
function plain(text: string): string {
  if (!/[^ -~]|&/.test(text)) return text;
  return text
    .replace(/&(#?\w{1,8});/g, entity)
    .replace(/\p{Cc}\[[\d;]{0,20}m|(?![\t\u200c\u200d])[\p{Cc}\p{Cf}]|(?<![^\0-\u024f])[\u200c\u200d]+/gu, "")
    .replace(/[\uff01-\uff5e\ufb00-\ufb06\u{1d400}-\u{1d7ff}]|\p{L}\p{M}{1,3}/gu, (look) => look.normalize("NFKC"))
    .replace(/[^\S\t]/g, " ");
}

const TAG = /<\/?(p|div|br|li|tr|d[dt]|h\d|t[dh]|[abiu]|em|strong|span|[ou]l|dl|table|tbody|thead|pre|code)\b[^<>]*>/gi;

function untag(tag: string, name: string): string {
  if (/^t[dh]$/i.test(name)) return "\t";
  if (/^<(?:li|h)/i.test(tag)) return /^li/i.test(name) ? "\n- " : "\n# ";
  return /^(?:div|br|tr|d[dt])$/i.test(name) || /^<\/[ph]/i.test(tag) ? "\n" : "";
}

const BULLET =
  /^(\(?\d{1,4}[.)](?!\d)|[a-z]\) |o(?=\t| {2})|\[[ x]\]|(?![+.]\d|[([¡¿'‘$@])[\p{P}\p{S}\p{M}\ue000-\uf8ff\u200d\s])+/u;
/** Page numbers, and the headings and table headers that only announce what follows. */
const FURNITURE =
  /^((page|p\.) ?\d+( ?(of|sur|\/) ?\d+)?|stats?|statisti(cs|ques)|attribute?s|details|(field|stat|attribute?|champ|name|nom) \| (value|valeur|ran[kg]))$/;

/** A chat log's time, and the sender after it if a label or a bullet follows. */
const STAMP = /^\[[\d/.,\s-]{0,12}\d[:h]\d\d[\d/.,:\sAPM]{0,18}\] (?:([^:]{1,40}): (?=[-•*]|[^:,;|]{1,60}:))?/i;

function unstamp(line: string): string {
  return line.replace(STAMP, (_stamp, sender?: string) => (sender && termOf(sender) ? `${sender}: ` : ""));
}

const undress = remembered((source): Pick<Line, "text" | "prose" | "depth" | "heading"> & { isRule: boolean } => {
  // A code fence and the marks of a quoted message go first, then Markdown's links, escapes and emphasis.
  const indented = hideQuotations(unstamp(plain(source))).replace(/^\s*```(\w*\s*$)?|^( ?>)+ ?/, "");
  const trimmed = indented.trim();
  const bare = trimmed
    .replace(/\[([^[\]]*)\]\((?:http|[/#])[^()[\]]*\)|\\(?=[\p{P}\p{S}]|$)/gu, "$1")
    .replace(/^\* /, "- ")
    .replace(/[*`]|(?<![\p{L}\d_])_+|(?<!_)_+(?![\p{L}\d_])/gu, "")
    .trim();
  const bullet = BULLET.exec(bare)?.[0] ?? "";
  const heading = /^(#|==|(\*\*|__)[^*_]+\2$)/.test(trimmed);
  return {
    text: bare
      .slice(bullet.length)
      .replace(/\s+/g, (space) => " | ".repeat(space.split("\t").length - 1) || " ")
      .replace(/(?<![-#=~| ])[-#=~| ]+$/, ""),
    prose: bare.replace(/\s+/g, " "),
    depth: heading || /^[|\s]*$/.test(bullet) ? 0 : 1 + indented.search(/\S/),
    heading,
    isRule: /\S{3}/.test(indented),
  };
});

/** The lines that hold words, with their quotations hidden. */
export function readLines(paste: string): Line[] {
  const lines: Line[] = [];
  let gap = 0;
  let afterRule = false;
  let inBrackets = false;
  for (const [index, source] of paste.split(/\r\n|[\n\r\v\x85\u2028\u2029]/).entries()) {
    if (!source.trim()) gap++;
    for (const part of source.replace(TAG, untag).split("\n")) {
      if (!part.trim()) continue;
      const { text, prose, depth, heading, isRule } = undress(part);
      const last = lines.at(-1);
      if (!text) {
        if (prose.includes("|")) continue;
        if (last && !gap && prose.startsWith("===")) last.heading = true;
        gap++;
        afterRule ||= isRule;
      } else if (last && inBrackets && !depth && /^[^(:]*\)/.test(text)) {
        // A bracket that the page's margin cut in two.
        last.text += ` ${text}`;
        last.prose += `\n${prose}`;
        inBrackets = false;
      } else if (!FURNITURE.test(lower(text))) {
        lines.push({ line: index + 1, text, prose, depth, heading, gap, afterRule });
        gap = 0;
        afterRule = false;
        inBrackets = /\([^()]*$/.test(text);
      }
    }
  }
  // Where every line is followed by a blank one, that blank means nothing.
  if (lines.slice(1).every((line) => line.gap)) for (const line of lines) line.gap >>= 1;
  return lines;
}
