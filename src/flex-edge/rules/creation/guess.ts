import { fold } from "../../../common/rules/text.ts";
import { MAX_ARMOR } from "../limits.ts";
import { PLAIN_GEAR, type StatblockGear, type StatblockSkill } from "../statblock/actor.ts";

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
const COMPLEMENT = /(?<!pair|paire|suit|coat|set) (?:of|for|with|de|du|des|d|a|pour|avec) /;

/** Patterns of the qualities, by their Edge dice. */
export const QUALITY_WORDS = [
  "mundane|ordinaire",
  "basic|basique|de base",
  "advanced|avancee?",
  "next.?level|d.exception",
];
const QUALITY = QUALITY_WORDS.map(words);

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

function stem(word: string): string {
  return word.replace(/s$/, "");
}

/** The places of the topics that pass the test. Most texts touch on none, which one pattern settles. */
function topicsOf(text: string, test: (topic: (typeof TOPICS)[number], index: number) => boolean): number[] {
  return TOPICAL.test(text) ? TOPICS.flatMap((topic, index) => (test(topic, index) ? [index] : [])) : [];
}

export function guessCombat(skill: string): boolean {
  return COMBAT.test(spaced(skill));
}

/** What a text says of a piece of gear. A quality means Edge dice or armor points, by what the gear is. */
export type StatedGear = Partial<Omit<StatblockGear, "name">> & { quality?: number };

export function guessQuality(name: string): number {
  const text = spaced(name);
  const bonus = /(?:^| )\+([1-3])(?: |$)/.exec(name);
  return Math.max(
    Number(bonus?.[1] ?? 0),
    QUALITY.findLastIndex((quality) => quality.test(text)),
  );
}

export type GearGuesser = (name: string, stated?: StatedGear) => StatblockGear;

/** For an actor with these skills: a function that fills in what is not stated of its gear. */
export function gearGuesser(skills: readonly Pick<StatblockSkill, "name">[]): GearGuesser {
  const index = new Map<string | number, string[]>();
  for (const { name } of skills) {
    const text = spaced(name);
    for (const key of [stem(text), ...topicsOf(text, ([skill]) => skill.test(text))]) {
      const served = index.get(key) ?? [];
      if (served.length < MAX_LINKS) index.set(key, [...served, name]);
    }
  }
  index.delete("");

  return (name, { quality = guessQuality(name), ...stated } = {}) => {
    const text = spaced(name);
    const note = spaced(stated.when ?? "");
    const head = spaced(name.split("(", 1)[0] ?? "").split(COMPLEMENT, 1)[0] ?? "";
    const is = (kind: RegExp): boolean => kind.test(head) && !ACCESSORY.test(head);
    const last = head.slice(head.lastIndexOf(" ") + 1);
    const weapon = stated.weapon ?? (is(WEAPON) && !SHIELD.test(last) && !ARMOR.test(last));
    const shield = stated.shield ?? (!weapon && is(SHIELD));
    const worn = !weapon && !shield && is(ARMOR) ? Math.min(quality || 1, MAX_ARMOR) : 0;
    // "Shield (1 armor point)" describes the shield, and is no second point.
    const armor = shield && !stated.shield && stated.armor === 1 ? 0 : (stated.armor ?? worn);
    const served = shield || armor ? "" : text;
    const topics = topicsOf(
      note ? `${text} ${note}` : text,
      ([skill, gear], topic) =>
        (topic < FIGHTING.length ? weapon && gear.test(head) : gear.test(served) || skill.test(served)) ||
        skill.test(note),
    );
    const keys = [...topics, ...[note, ...`${served} ${note}`.split(" ")].map(stem)];
    const links = [...new Set(keys.flatMap((key) => index.get(key) ?? []))].slice(0, MAX_LINKS);
    return {
      name,
      ...PLAIN_GEAR,
      edge: shield || armor ? 0 : quality,
      skills: links,
      ...stated,
      weapon,
      shield,
      armor,
    };
  };
}
