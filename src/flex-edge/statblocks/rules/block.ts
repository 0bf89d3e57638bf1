// Parts the words of one statblock into entries, and files each under its label.
import { isList, isProse, isProtection, isStat, isVehicle, type Piece, piecesOf } from "./classify.ts";
import {
  armsOf,
  isDenial,
  isForeignStat,
  isWordy,
  looksLikeRule,
  mayBeRemark,
  protects,
  startsDenial,
  statesHealth,
} from "./doubts.ts";
import { bracketed, describesGear } from "./gear.ts";
import type { Entry, Report } from "./problems.ts";
import { looksLikeSkill, rankOf, splitSkill } from "./skills.ts";
import { isSentence, keyOf, outline, rounded, tidy } from "./text.ts";
import { any, isNothing, isYes, type Label, levelOf, numberOf, termAmong, word } from "./vocabulary.ts";

const MAX_JOINTS = 12;
const AND = `(?:${any("and")}|&)`;
/** Its groups: "and", "but", and the space before a denial. Else it is "with", a plus or a slash. */
const JOINT = new RegExp(
  `[ -](${AND})[ -]|( ${any("but")} )(?!${word("of")})|( )(?=${word("denial", "bare")})| ${word("with")} ?| ?(?:\\+|&|(?<!\\b[wns])/)(?! ?\\d) ?`,
  "g",
);
const LEAD = new RegExp(
  `^(?:(?:${AND} |${any("but")} (?!${word("of")}))?(?:(?!w/o)${word("with")} ?(?=[a-zª]{2}|a ))?)`,
);
/** "Heath 8" and "14 WIL". */
const STAT_LIKE = /^\p{L}+:? ?[-+]?\d+$|^\d+ \p{Lu}{2,4}$/u;
const PAIR = new RegExp(`${word("pair")}$`);
const COMPLEMENT = new RegExp(` ${word("of")}`);
const ARTICLE = new RegExp(`^${word("article", "with")}`);

function andParts(left: string, right: string, joint: string, endsList: boolean): boolean {
  if (PAIR.test(left) || joint[0] === "-") return !!armsOf(left) && !!armsOf(right);
  if (!endsList && PAIR.test(`${left}${joint}${right}`) && !PAIR.test(right)) return false;
  // A Sword of Fire and Ice is one thing.
  if (armsOf(right) || looksLikeRule(right) || looksLikeRule(left)) return true;
  return COMPLEMENT.test(left) ? endsList && !armsOf(left) : endsList || !!armsOf(left);
}

function isApart(left: string, right: string, [joint = "", and, but, denies]: string[], endsList: boolean): boolean {
  if (denies)
    return !!armsOf(left) && !startsDenial(left) && startsDenial(right) && right.includes(" ") && isDenial(right);
  // "No armor and shield" could mean either, so it stays whole, and is reported.
  if (startsDenial(left)) return !!but || isDenial(right) || (!!and && ARTICLE.test(right));
  if (isDenial(left) || isDenial(right)) return true;
  if (and) return andParts(left, right, joint, endsList);
  return protects(right) || (protects(left) && !!armsOf(right));
}

/** The things that one piece of a list names. At the list's end, "and" is taken for a comma. */
function splitGear(piece: string, endsList = false): string[] {
  if (/^[a-z]*$/i.test(piece)) return [piece];
  const text = piece.slice(LEAD.exec(keyOf(piece))?.[0].length) || piece;
  const key = outline(text);
  if (key.search(JOINT) < 0 || isDenial(text)) return [text];
  const joints = [...key.matchAll(JOINT)].slice(0, MAX_JOINTS);
  const parts: string[] = [];
  let start = 0;
  for (const [place, joint] of joints.entries()) {
    const after = joint.index + joint[0].length;
    const next = joints[place + 1];
    const right = key.slice(after, joint[3] && !next?.[1] && !next?.[2] ? undefined : next?.index);
    const isLastAnd = endsList && text === piece && !joints.slice(place + 1).some((later) => later[1]);
    if (joint.index <= start || !isApart(key.slice(start, joint.index), right, joint, isLastAnd)) continue;
    parts.push(text.slice(start, joint.index));
    start = after;
  }
  return [...parts, text.slice(start)].map(tidy);
}

const LAST_AND = new RegExp(` ${AND} `, "g");
const FIRST_AND = new RegExp(`^${AND} `);

/** "Swords 2 and Lore 1" is two skills, and "Hide and Seek 2" is one. */
function splitSkills(piece: string): string[] {
  const text = piece.slice(FIRST_AND.exec(keyOf(piece))?.[0].length);
  const found = [...outline(text).matchAll(LAST_AND)].at(-1);
  const parts = found ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : [];
  return found && parts.every((part) => splitSkill(part).rank >= 0) ? parts : [text];
}

const isSkillMark = termAmong("combat", "nonCombat", "heals");
const isNo = termAmong("no");

/** The value of "Armor:" or "Shield:" as the words of a piece of gear. */
function protection(label: string, value: string): string {
  if (isDenial(value) || numberOf(value) === 0 || (!value.includes("(") && isDenial(`${label} ${value}`))) return "";
  // "Yes", or "Yes (wooden)".
  if (isYes(value.replace(/ \(.*/, ""))) return value.replace(/^[^(]*?(?= \(|$)/, label);
  if (!Number.isNaN(numberOf(value)) || describesGear(value)) return `${label} (${value})`;
  // "2 (plate)".
  return value.replace(/^(\+?\d+) \(?([^()]+)\)?$/, "$2 ($1)");
}

/** A bullet holds one piece of gear, such as "Rope, 50 ft", unless it is plainly a list. */
export function isOneItem(text: string, isBullet: boolean): boolean {
  if (bracketed(text) !== text) return true;
  const [, second, third] = piecesOf(text, 3);
  const listsTwo = second && /[,;]/.test(second.separator) && (armsOf(second.text) ?? isDenial(second.text));
  return isBullet && !third && !listsTwo && !describesGear(text);
}

/** The pieces of gear that one line names. */
export function gearEntries(line: string, isBullet: boolean): string[] {
  const pieces = isOneItem(line, isBullet) ? [line] : piecesOf(line).map(({ text }) => text);
  return pieces.flatMap((piece) => splitGear(bracketed(rounded(piece))));
}

/** One statblock, as entries under labels. */
export class Block {
  readonly line: number;
  readonly entries: Entry[] = [];
  /** The labels that it has met, even with no value. */
  readonly seen = new Set<Label>();
  /** Its fields as they were typed. */
  readonly fields: string[] = [];
  oneLiner = false;
  /** Whether words with no label are gear and skills, as among the stats of a one-line opponent. */
  loose = false;
  /** The label that words without one belong to. */
  open?: Label;
  /** That label's first word, while it waits for a value. */
  waiting = "";
  readonly #report: Report;

  constructor(line: number, report: Report) {
    this.line = line;
    this.#report = report;
  }

  add(label: Label, line: number, text: string): void {
    this.entries.push({ line, text, label, loose: this.loose });
    this.seen.add(label);
    this.waiting = "";
  }

  /** Adds what one piece of a list names. */
  addListed(label: Label, line: number, text: string, endsList = false): void {
    if (label !== "skills") {
      const [first = "", ...others] = splitGear(bracketed(rounded(text)), endsList);
      this.add(label, line, isProtection(label) ? protection(this.waiting, first) : first);
      for (const part of others) this.add(isProtection(label) ? "gear" : label, line, part);
    } else if (levelOf(text) >= 0) this.add("level", line, text);
    else for (const part of splitSkills(text)) this.add(label, line, isDenial(part) ? "" : part);
  }

  /** A sentence is description, unless it gives a stat or is as short as "Big club.", which could be gear. */
  addSentence(line: number, text: string): void {
    const mayBeGear = piecesOf(text, 9).some((piece) => piece.text.split(" ").length < 4 && armsOf(piece.text));
    if (statesHealth(text) || isForeignStat(text) || mayBeGear) this.#report("unread", { line, text });
    else this.add("description", line, text);
  }

  close(): void {
    this.open = undefined;
    this.waiting = "";
  }

  /** Reads a line of fields and list entries. */
  fill(line: number, source: string): void {
    const pieces = piecesOf(source);
    const commas = keyOf(source).includes(",");
    for (const [index, piece] of pieces.entries()) {
      const next = pieces[index + 1];
      const dashed = /[-–—|]/.test(next?.separator ?? "");
      if (this.#takeSentence(line, source, piece, commas && !next)) return;
      const labelled = this.#isField(piece, !index, dashed);
      const text = labelled ? this.#openField(piece, line, dashed) : piece.text;
      if (!text) continue;
      if (isProse(this.open) || this.open === "abilities") {
        // These take the rest of the line.
        const rest = source.slice(source.indexOf(text, piece.start + piece.text.length - text.length));
        if (this.open === "abilities") return this.#addAbilities(line, rest);
        return this.add(this.open as Label, line, rest === "-" ? "" : rest);
      }
      if (this.#continues(text, piece, commas, !index)) continue;
      const isAlone = !index && !labelled && isList(this.open);
      this.#file(line, text, piece.separator, !isAlone && (!next || !!next.certain));
    }
  }

  /** Takes the rest of a line if a sentence starts in this piece. In a list with commas, the last piece may be one word. */
  #takeSentence(line: number, source: string, piece: Piece, endsCommas: boolean): boolean {
    const { text, separator, start } = piece;
    if (this.waiting || piece.label || isDenial(text)) return false;
    const afterStop = separator[0] === ".";
    const isLastWord = afterStop && endsCommas && !armsOf(text) && !/[\d(]/.test(text);
    const isWhole = isLastWord || ((start ? afterStop : this.loose) && isSentence(source.slice(start)));
    // "Boathook: Smells of the sea." ends a one-line statblock with its description.
    const colon = isWhole || !this.loose ? -1 : outline(text).indexOf(": ");
    const sentence = source.slice(isWhole ? start : start + colon + 2);
    if (!isWhole && !(colon > 0 && isSentence(sentence))) return false;
    if (!isWhole) this.#file(line, text.slice(0, colon), separator, true);
    this.addSentence(line, sentence);
    return true;
  }

  /** Whether a piece's label is one, given what the block is in the middle of. */
  #isField({ text, label, value, certain }: Piece, first: boolean, dashed: boolean): boolean {
    const inList = isList(this.open);
    // Tactics and Attack can be skills.
    if (!label || (this.open === "skills" && !isStat(label) && !isProtection(label) && rankOf(value) >= 0))
      return false;
    if (certain) return true;
    if (this.waiting && !inList) return first && !value;
    if (!value) return isProtection(label) ? first && !inList : first || dashed;
    // In a list, "Advanced" alone is a rank or a quality.
    return inList ? isStat(label) && (value !== text || (first && label !== "level")) : first || isStat(label);
  }

  /** Gives the value that came with the label. */
  #openField({ text, label, value, certain }: Piece, line: number, dashed: boolean): string {
    this.fields.push(text);
    this.seen.add((this.open = label as Label));
    this.waiting = /\p{L}+/u.exec(text)?.[0] ?? String(label);
    // Armor or Shield with nothing after it is the thing itself.
    const given = value || (isProtection(label) && !certain && !dashed ? "yes" : "");
    const stays = isStat(label) || (this.loose && isProtection(label));
    this.loose = (this.oneLiner && this.line === line) || (stays && !certain && !!given);
    return given;
  }

  /** Joins a piece to the entry before it, if it only says more about that. */
  #continues(text: string, { separator }: Piece, commas: boolean, first: boolean): boolean {
    const { open } = this;
    const previous = this.entries.at(-1);
    if (this.waiting || !previous || previous.label !== open) return false;
    const isPoints = (): boolean => numberOf(text) >= 0 && !/[a-z]/i.test(text.replace(/p\w*$/i, ""));
    let continues = !this.loose && !first && !isStat(open);
    if (isList(open)) continues = (commas && /[-–—/]/.test(separator)) || this.#describes(text, separator);
    if (isProtection(open)) continues = !!previous.text && (isPoints() || this.#describes(text, separator));
    if (continues) previous.text += `${separator.trimEnd() || ":"} ${text}`;
    return continues;
  }

  #describes(text: string, separator: string): boolean {
    if (this.open === "skills") return rankOf(text) >= 0 || (separator.includes("|") && !!isSkillMark(text));
    const answers = isYes(text) || !!isNo(text) || (!!separator.replace(/[,; ]/g, "") && isNothing(text));
    return answers || (describesGear(text) && (isList(this.open) || levelOf(text) < 0));
  }

  #file(line: number, text: string, separator: string, endsList: boolean): void {
    // "Attacks:" counts them, or else lists weapons.
    if (this.open === "attacks" && this.waiting && !/^\d+ ?\(/.test(text) && Number.isNaN(numberOf(text)))
      this.seen.add((this.open = "attack"));
    const { open, waiting, loose } = this;
    if (open && (isList(open) || (waiting && isProtection(open))))
      this.addListed(open, line, text, endsList && isList(open));
    else if (open && waiting) this.add(open, line, text);
    else if (loose && isVehicle(text)) this.add("type", line, text);
    else if (loose && looksLikeSkill(text)) this.addListed("skills", line, text);
    else if (loose || armsOf(text) || isDenial(text)) this.#addLoose(line, text, separator, endsList);
    else this.#report("unread", { line, text });
  }

  /** Words with no label may hold a stat or a skill after an "and". */
  #addLoose(line: number, text: string, separator: string, endsList: boolean): void {
    const previous = this.entries.at(-1);
    // "Shield - no" and "Sword, Basic" speak of the gear before them. A lone "x4" could also count the opponents.
    const isMore = previous?.label === "gear" && !/^\W?x|x$/i.test(text) && this.#describes(text, separator);
    if (isMore) return void (previous.text += `, ${text}`);
    for (const part of splitGear(bracketed(rounded(text)), endsList)) {
      const isStatLike = (STAT_LIKE.test(part) || outline(part).includes(":")) && !protects(part);
      if (looksLikeSkill(part)) this.add("skills", line, part);
      else if ((isStatLike || isWordy(part)) && !isDenial(part)) this.#report("unread", { line, text: part });
      else if (mayBeRemark(part) && !isDenial(part)) this.#report("unread", { line, text: part, label: "gear" });
      else this.add("gear", line, part);
    }
  }

  /** The words after the label are one ability, or a list of short ones, among which may be skills and stats. */
  #addAbilities(line: number, text: string): void {
    const pieces = piecesOf(text);
    const words = (piece: Piece): string => outline(piece.text).replace(/ ?_+/g, "");
    if (pieces.some((piece) => /[-–—.]/.test(piece.separator) || /:|( \S+){3}/.test(words(piece))))
      return this.add("abilities", line, text);
    for (const { text, label, value } of pieces) {
      if (label === "attacks" || label === "durable") this.add(label, line, value);
      else if (/\d$/.test(text) && looksLikeSkill(text)) this.add("skills", line, text);
      else this.add("abilities", line, isNothing(text) ? "" : text);
    }
  }
}
