// Takes the decoration off pasted text. No pattern here may try a long run from each of its characters.
import type { Entry } from "./problems.ts";
import { keyOf, remembered, rewrite } from "./text.ts";
import { labelOf, namesProtection, termAmong } from "./vocabulary.ts";

export interface Line extends Entry {
  /** With its bullet and punctuation, for descriptions. */
  prose: string;
  /** 0 with no bullet; otherwise greater as the bullet is further indented. */
  depth: number;
  heading: boolean;
  /** How many blank lines or rules come before it. */
  gap: number;
  afterRule: boolean;
  /** With its tabs and empty cells, for tables. */
  raw: string;
  /** If it is a row of a table: each cell as a label and its value. */
  cells?: string[];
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

/** A forum's tags, such as `[b]`. Its `[*]` is a bullet. */
const FORUM_TAG = /\[\/?(?:[biu]|h\d|list|size|color|url|quote|code|spoiler|center)(?:=[^[\]]{0,200})?\]|^\s*\[\*\]/gi;

function untag(tag: string, name: string): string {
  if (/^t[dh]$/i.test(name)) return "\t";
  if (/^<(?:li|h)/i.test(tag)) return /^li/i.test(name) ? "\n- " : "\n# ";
  return /^(?:div|br|tr|d[dt])$/i.test(name) || /^<\/[ph]/i.test(tag) ? "\n" : "";
}

const BULLET =
  /^(\(?\d{1,4}[.)](?!\d)|[a-z]\) |o(?=\t| {2})|\[[ x]\]|(?![+.]\d|[([¡¿'‘$@])[\p{P}\p{S}\p{M}\ue000-\uf8ff\u200d\s])+/u;
/** Page numbers, and the headings and table headers that only announce what follows. */
export const isFurniture = termAmong("furniture");
/** Markdown's links, escapes and emphasis. */
const LINK = /\[[^[\]]*\]\((?:http|[/#])[^()[\]]*\)|\\(?=[\p{P}\p{S}]|$)/gu;
const EMPHASIS = /[*`]|(?<![\p{L}\d_])_+|(?<!_)_+(?![\p{L}\d_])/gu;
const TICKED = /\[x\]|[☑☒]/i;

/** A chat log's time, and the sender after it if a label or a bullet follows. */
const STAMP = /^\[[\d/.,\s-]{0,12}\d[:h]\d\d[\d/.,:\sAPM]{0,18}\] (?:([^:]{1,40}): (?=[-•*]|[^:,;|]{1,60}:))?/i;

function unstamp(line: string): string {
  return line.replace(STAMP, (_stamp, sender?: string) => (sender && labelOf(sender) ? `${sender}: ` : ""));
}

function unmark(text: string): string {
  const unlinked = rewrite(text, LINK, (found) => found.slice(1, found.indexOf("]")));
  return rewrite(unlinked.replace(/^(\s*)\* /, "$1- "), EMPHASIS, () => "");
}

/** A line's words, with bars for its tabs. A dash or an empty cell that answers a label is kept, as a dash. */
function wordsOf(rest: string, hasEmptyCell: boolean): string {
  const spaced = rewrite(rest, /\s{2,}|\t/g, (space) => " | ".repeat(space.split("\t").length - 1) || " ");
  const text = spaced.replace(/(?<![-#=~| ])[-#=~| ]+$/, "");
  const dashed = spaced.includes("-", text.length);
  if (namesProtection(text) && (dashed || hasEmptyCell)) return `${text}: -`;
  return dashed && text.endsWith(":") ? `${text} -` : text;
}

const undress = remembered((source) => {
  // A code fence and the marks of a quoted message go first.
  const indented = unstamp(rewrite(plain(source), FORUM_TAG, (tag) => (tag.includes("*") ? "- " : ""))).replace(
    /^\s*```(\w*\s*$)?|^( ?>)+ ?/,
    "",
  );
  const raw = unmark(indented);
  const bare = raw.trim();
  const bullet = bare.slice(0, BULLET.exec(keyOf(bare))?.[0].length ?? 0);
  const heading = /^(#|==|(\*\*|__)[^*_]+\2$)/.test(keyOf(indented.trim()));
  const depth = heading || /^[|\s]*$/.test(bullet) ? 0 : 1 + indented.search(/\S/);
  const text = wordsOf(bare.slice(bullet.length), !depth && /(\t|\| *\|) *$/.test(raw.slice(-40)));
  const prose = rewrite(bare, /\s{2,}|\t/g, () => " ");
  return { text, bullet, raw, prose, depth, heading, afterRule: /\S{3}/.test(indented) };
});

/** The lines that are not blank. In one with no words, `afterRule` says that it is a rule. */
export function cleanLines(paste: string): Line[] {
  const lines: Line[] = [];
  // An empty box is a mere bullet, unless others are ticked.
  const crossed = TICKED.test(paste) ? /[✗✘❌☐]|\[ \]/ : /[✗✘❌]/;
  let gap = 0;
  for (const [index, source] of paste.split(/\r\n|[\n\r\v\x85\u2028\u2029]/).entries()) {
    if (!source.trim()) gap++;
    for (const part of source.replace(TAG, untag).split("\n")) {
      if (!part.trim()) continue;
      const { text, bullet, raw, prose, depth, heading, afterRule } = undress(part);
      const denied = text && crossed.test(bullet) ? `no ${text}` : text;
      lines.push({ line: index + 1, text: denied, raw, prose, depth, heading, gap, afterRule });
      gap = 0;
    }
  }
  return lines;
}

/** Leaves the lines that hold words. Rules and furniture count only as what stands between them. */
export function closeUp(all: Line[]): Line[] {
  const lines: Line[] = [];
  let gap = 0;
  let afterRule = false;
  let open: Line | undefined;
  for (const line of all) {
    const { text, prose } = line;
    const last = lines.at(-1);
    gap += line.gap;
    if (!text) {
      if (prose.includes("|")) continue;
      if (last && !gap && prose.startsWith("===")) last.heading = true;
      gap++;
      afterRule ||= line.afterRule;
    } else if (open && !line.depth && /^[^(:[]*[)\]]/.test(keyOf(text))) {
      // A bracket that the page's margin cut in two.
      open.text += ` ${text}`;
      open.prose += `\n${prose}`;
      open = undefined;
    } else if (line.depth || !isFurniture(text)) {
      lines.push(Object.assign(line, { gap, afterRule }));
      gap = 0;
      afterRule = false;
      open = !line.cells && /[([][^()[\]]*$/.test(keyOf(text)) ? line : undefined;
    }
  }
  // Where every line is followed by a blank one, that blank means nothing.
  if (lines.slice(1).every((line) => line.gap)) for (const line of lines) line.gap >>= 1;
  return lines;
}
