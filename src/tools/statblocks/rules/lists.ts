// Parts the entries of a list where no comma does: "sword and shield", "Swords 2 and Lore 1".
import { armsOf, isDenial, looksLikeRule, protects, startsDenial } from "./doubts.ts";
import { splitSkill } from "./skills.ts";
import { keyOf, tidy } from "./text.ts";
import { any, word } from "./vocabulary.ts";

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
const PAIR = new RegExp(`${word("pair")}$`);
const COMPLEMENT = new RegExp(` ${word("of")}`);
const ARTICLE = new RegExp(`^${word("article", "with")}`);

/** The key with its brackets blanked, since nothing in them parts two entries. */
function outline(text: string): string {
  return keyOf(text).replace(/\([^()]*\)|\[[^[\]]*\]/g, (inside) => "_".repeat(inside.length));
}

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
export function splitGear(piece: string, endsList = false): string[] {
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
export function splitSkills(piece: string): string[] {
  const text = piece.slice(FIRST_AND.exec(keyOf(piece))?.[0].length);
  const found = [...outline(text).matchAll(LAST_AND)].at(-1);
  const parts = found ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : [];
  return found && parts.every((part) => splitSkill(part).rank >= 0) ? parts : [text];
}
