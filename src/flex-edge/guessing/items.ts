// Makes Items from typed names, and stops an actor from getting the same skill twice.
import { nameOf, nextSort } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { userLanguage } from "../../foundry/base/packs.ts";
import { warn } from "../../foundry/base/refusal.ts";
import type { WriteOptions } from "../../foundry/data/system-model.ts";
import { Kit } from "../data/kit.ts";
import { isSkill, type Skill } from "../data/skill.ts";
import type { GearSource } from "../data/stacks.ts";
import type { Link } from "../rules/plan.ts";
import { readGearList } from "../statblocks/rules/read.ts";
import { type KitType, type PackEntry, packEntry, sameSkill, setCatalog } from "./rules/catalog.ts";
import {
  gearGuesser,
  guessCombat,
  type GuessedGear,
  guessNatural,
  guessPatients,
  type Mark,
  markKey,
} from "./rules/guess.ts";

/** The build writes this from `content/`. The packs themselves load late, and may be hidden from players. */
declare const PACKS: { entries: PackEntry[] };

interface NewItem {
  type: string;
  name: string;
  system: object;
}

/**
 * Adds the picture, slug and description that the packs have for an item's name, and links to skills not yet held.
 * Of an item that they lack, the name alone says whether it is natural, and whom it heals.
 */
export function withPackEntry<Data extends NewItem>(item: Data, skills: readonly { name: string }[]): Data {
  const entry = packEntry(item.type, item.name);
  if (!entry) {
    const isNatural = item.type === "gear" && guessNatural(item.name);
    const patients = guessPatients(item.type as KitType, item.name);
    return {
      ...item,
      system: { ...(isNatural && { natural: true }), ...(patients && { heals: true, patients }), ...item.system },
    };
  }
  const { links: own = [] } = item.system as { links?: Link[] };
  const later = entry.system.links?.filter((link) => !skills.some(({ name }) => sameSkill(name, link.name)));
  const links = later && { links: [...own, ...later.map((link) => ({ ...link }))] };
  return { ...item, img: entry.img, system: { ...entry.system, ...item.system, ...links } };
}

function gearData({ name, skills: served, ...rules }: GuessedGear, skills: Skill[], sort: number): Item.CreateData {
  const links = skills.filter((skill) => served.includes(skill.name)).map(({ system }) => system.link);
  return withPackEntry({ type: "gear", name, system: { ...rules, links }, sort }, skills) as Item.CreateData;
}

/** The data of one item of this name for an actor, with all that can be guessed. */
export function guessedItem(actor: Actor.Implementation, type: KitType, name: string): Item.CreateData {
  const { skills } = new Kit(actor);
  const sort = nextSort(actor);
  if (type === "gear") return gearData(gearGuesser(skills)(name), skills, sort);
  return withPackEntry({ type, name, system: { combat: guessCombat(name) }, sort }, skills) as Item.CreateData;
}

/** The data of the gear that a typed line names. A line that names none, or cannot be read, is one piece's name. */
export function guessedGearList(actor: Actor.Implementation, text: string): Item.CreateData[] {
  const { skills } = new Kit(actor);
  const read = readGearList(
    text,
    skills.map(({ name }) => name),
  );
  if (!read.gear.length || read.problems.length > 0) return [guessedItem(actor, "gear", text)];
  return read.gear.map((gear, place) => gearData(gear, skills, nextSort(actor) + place * CONST.SORT_INTEGER_DENSITY));
}

/**
 * Relinks gear to its new holder's skills, matching their names in any language. Links that match none are kept for a
 * later holder. If no link matches, the skills are guessed from the gear's name.
 */
export function linksFor(holder: Actor.Implementation, { name, system }: GearSource): Link[] {
  const kit = new Kit(holder);
  const find = (link: Link): Skill | undefined =>
    kit.skillOf({ ...link, id: "" }) ?? kit.skills.find((skill) => sameSkill(skill.name, link.name));
  const { weapon, shield, armor, when, links } = system;
  const found = new Set(links.flatMap((link) => find(link) ?? []));
  const guessed = gearGuesser(kit.skills)(name, { weapon, shield, armor, when }).skills;
  const served = found.size > 0 ? [...found] : kit.skills.filter((skill) => guessed.includes(skill.name));
  const kept = links.filter((link) => !find(link)).map((link) => ({ ...link, id: "" }));
  return [...served.map((skill) => skill.system.link), ...kept];
}

/** Warns and returns false if the actor already has a skill of this name, in any language. */
export function isNewSkill(actor: Actor.Implementation, name: string, renamed?: Skill): boolean {
  const held = new Kit(actor).skills.find((skill) => skill !== renamed && sameSkill(skill.name, name));
  if (held) warn("FLEXEDGE.Guess.repeated", { actor: nameOf(actor), name: held.name });
  return !held;
}

export function registerGuessing(): void {
  Hooks.once("i18nInit", () => setCatalog(PACKS.entries, userLanguage()));
  // Only a name typed on a sheet is refused. Macros may repeat a skill, and some stored actors already do.
  Hooks.on("preUpdateItem", (item, { name }, options) => {
    const isTyped = (options as WriteOptions<{ typed?: boolean }>).flexEdge?.typed;
    if (!isTyped || !name || !isSkill(item) || !item.actor) return true;
    return sameSkill(name, item.name) || isNewSkill(item.actor, name, item);
  });
}

type Chip = { key: string; label: string; on: boolean };

function labelOf({ field, value }: Mark): string {
  if (field === "combat") return t("FLEXEDGE.Skill.combat");
  if (field === "edge") return `+${t("FLEXEDGE.Dice.edge.count", { count: Number(value) })}`;
  if (field === "armor") return t("FLEXEDGE.Gear.armorPoints", { count: Number(value) });
  if (field === "skills") return t("FLEXEDGE.Creation.serves", { name: String(value) });
  return t(`FLEXEDGE.Gear.${field}`);
}

/** The context of the `mark-chips` partial, whose buttons call the action `correctGuess`. */
export function markChips(name: string, marks: readonly Mark[]): { name: string; chips: Chip[] } {
  return { name, chips: marks.map((mark) => ({ key: markKey(mark), label: labelOf(mark), on: mark.on })) };
}
