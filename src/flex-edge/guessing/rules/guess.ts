import { fold } from "../../../common/rules/text.ts";
import { MAX_ARMOR } from "../../rules/limits.ts";
import { PLAIN_GEAR, type StatblockGear, type StatblockSkill } from "./actor.ts";
import { QUALITIES, spellings } from "./vocabulary.ts";

/** Whole words of a folded name, singular or plural. */
function words(list: string): RegExp {
  return new RegExp(`\\b(?:${list})(?:e?s|x)?\\b`);
}

const BOWS = "(long|short|cross)?bow|arc|arbalete";
const GUNS = "(hand|shot)?gun|pistol(et)?|rifle|revolver|blaster|laser|carbine|musket|cannon|fusil|carabine|canon";
const SWORDS = "\\w*sword|\\w*blade|sab(er|re)|rapier|katana|scimitar|cutlass|epee|lame|rapiere";
const KNIVES = "kni(fe|ve)|dagger|machete|couteau|dague|poignard";
const AXES = "(battle|great)?axe?|hatchet|hache";
const CLUBS = "club|mace|(war)?hammer|(quarter)?staff|baton|flail|massue|masse|gourdin|marteau|matraque";
const SPEARS = "spear|lance|halberd|pike|javelin|hallebarde|javelot";
const SLINGS = "sling(shot)?|fronde";
const MELEE = [SWORDS, KNIVES, AXES, CLUBS, SPEARS, "whip|knuckle|claw|fang|bite|fouet|griffe|croc|morsure"].join("|");

/** The words of a skill, then those of the gear that plainly serves it. */
const FIGHTING: [string, string][] = [
  [`archery|archerie|${BOWS}`, BOWS],
  [`shooting|marksmanship|ranged|tir(?! a l)`, `${GUNS}|${BOWS}`],
  [`firearm|gunnery|armes a feu|${GUNS}`, GUNS],
  [`fencing|swordplay|swordsmanship|escrime|${SWORDS}`, SWORDS],
  ["fighting|melee|brawl(ing)?|martial|^combat$|^weapon|^arme$|bagarre|corps a corps|combat rapproche", MELEE],
  ["(battle|fire) magic|magie (de combat|du feu)", "wand|staff|baguette|baton"],
  ...[KNIVES, AXES, CLUBS, SPEARS, SLINGS].map((kind): [string, string] => [kind, kind]),
];
const OTHER: [string, string][] = [
  ["stealth|sneak(ing)?|hid(e|ing)|discretion|furtivite|cacher?|faufiler?", "camouflage"],
  ["heal(ing)?|medicine|first aid|soin|soigner?|medecine|secourisme", "med(ical|kit|ipack)?|healer|bandage|secours"],
  ["hack(ing)?|computer|piratage|informatique", "laptop|datapad|cyberdeck|ordinateur"],
  ["engineering|fixing|repair|mechanic|ingenierie|reparation|mecanique", "tool(kit|box)|wrench|a molette|a outil"],
  ["lock(picking)?|crochetage|serrure", "lockpick|thieves|crochet"],
  ["climb(ing)?|escalade|grimper?", "rope|grappling|corde|grappin"],
  ["navigation|survival|survie", "compass|map|chart|boussole"],
  ["magic|sorcery|magie|sorcellerie", "wand|spellbook|grimoire|baguette"],
  ["music|musique", "lute|luth|flute|guitare?|harpe?"],
  ["gambling|jeu", "dice|cards|^des$"],
  ["riding|equitation", "saddle|horse|selle|cheval"],
];
const TOPICS = [...FIGHTING, ...OTHER].map(([skill, gear]) => [words(skill), words(gear)] as const);
const TOPICAL = words([...FIGHTING, ...OTHER].flat().join("|").replace(/[$^]/g, ""));
const COMBAT = words(FIGHTING.map(([skill]) => skill).join("|"));
const WEAPON = words(`${FIGHTING.map(([, gear]) => gear).join("|")}|grenade|taser|weapon|arme`);
const ARMOR = words("armou?r|(chain)?mail|breastplate|kevlar|bulletproof|armure|cuirasse|cotte|pare balle|blindage");
const SHIELD = words("shield|buckler|bouclier|ecu(?!s)");

/** Things named after what they go with: Sword Oil, a Bow Tie, a Health Potion. */
export const ACCESSORY = words("kit|pack|potion|oil|polish|case|tie|manual|ammo|pointer|cutter|welder|card|bag");
/** A Quiver of Arrows is a quiver, but a Pair of Daggers is daggers. */
const COMPLEMENT = /(?<!pair|paire|suit|coat|set) (?:of|for|with|de|du|des|d|a|pour|avec) .*/;

const QUALITY = QUALITIES.map((quality) => words(spellings(quality)));

/** More than anyone means, and few enough that many skills times much gear stays linear. */
const MAX_LINKS = 4;

/** Folded. Long runs of accents go first, since normalising them takes quadratic time. */
export function nameKey(name: string): string {
  if (/^\w*$/.test(name)) return name.toLowerCase();
  return fold(name.replace(/[\p{M}\uff9e\uff9f]{4,}/gu, ""));
}

function spaced(name: string): string {
  return nameKey(name)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

type Topic = (typeof TOPICS)[number];

/** The topics worth testing. Most texts touch on none, which one pattern settles. */
function topicsIn(text: string): Topic[] {
  return TOPICAL.test(text) ? TOPICS : [];
}

function stem(word: string): string {
  return word.replace(/s$/, "");
}

export function guessCombat(skill: string): boolean {
  return COMBAT.test(spaced(skill));
}

/** What a text says of a piece of gear. A quality means Edge dice or armor points, by what the gear is. */
export type StatedGear = Partial<Omit<StatblockGear, "name">> & { quality?: number };

export function guessQuality(name: string): number {
  const text = spaced(name);
  const bonus = Number(/(?:^| )\+([1-3])( |$)/.exec(name)?.[1] ?? 0);
  return Math.max(
    bonus,
    QUALITY.findLastIndex((quality) => quality.test(text)),
  );
}

export type GearGuesser = (name: string, stated?: StatedGear) => StatblockGear;

/** For an actor with these skills: a function that fills in what is not stated of its gear. */
export function gearGuesser(skills: readonly Pick<StatblockSkill, "name">[]): GearGuesser {
  /** The skills of each topic, and of each word that is a skill's whole name. */
  const index = new Map<Topic | string, string[]>();
  for (const { name } of skills) {
    const text = spaced(name);
    for (const key of [stem(text), ...topicsIn(text).filter(([skill]) => skill.test(text))]) {
      const served = index.get(key) ?? [];
      if (key && served.length < MAX_LINKS) index.set(key, [...served, name]);
    }
  }

  return (name, { quality = guessQuality(name), ...stated } = {}) => {
    const gear = Object.assign({ ...PLAIN_GEAR }, stated);
    const head = spaced(name.split("(", 1)[0] ?? "").replace(COMPLEMENT, "");
    const last = head.slice(head.lastIndexOf(" ") + 1);
    const is = (kind: RegExp): boolean => kind.test(head) && !ACCESSORY.test(head);
    const weapon = (gear.weapon = stated.weapon ?? (is(WEAPON) && !SHIELD.test(last) && !ARMOR.test(last)));
    const shield = (gear.shield = stated.shield ?? (!weapon && is(SHIELD)));
    const worn = !weapon && !shield && is(ARMOR) ? Math.min(quality || 1, MAX_ARMOR) : 0;
    // "Shield (1 armor point)" describes the shield, and is no second point.
    gear.armor = shield && !stated.shield && stated.armor === 1 ? 0 : (stated.armor ?? worn);
    const protects = shield || gear.armor;
    gear.edge = stated.edge ?? (protects ? 0 : quality);
    gear.name = name;

    const links = (): string[] => {
      const note = spaced(gear.when);
      const text = protects ? "" : spaced(name);
      const topics = topicsIn(`${head} ${text} ${note}`).filter(
        ([skill, tool], topic) =>
          skill.test(note) ||
          (topic < FIGHTING.length ? weapon && tool.test(head) : tool.test(text) || skill.test(text)),
      );
      const keys = [...topics, ...[note, ...`${text} ${note}`.split(" ")].map(stem)];
      return [...new Set(keys.flatMap((key) => index.get(key) ?? []))].slice(0, MAX_LINKS);
    };
    gear.skills = stated.skills ?? (index.size ? links() : []);
    return gear;
  };
}
