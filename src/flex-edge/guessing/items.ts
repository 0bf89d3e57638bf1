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
import { skillOf } from "../statblocks/rules/skills.ts";
import { quote } from "../statblocks/rules/text.ts";
import { ItemFinder } from "./item-finder.ts";
import { type PackEntry, sameSkill, setCatalog } from "./rules/catalog.ts";
import { gearGuesser, type Mark, markKey } from "./rules/guess.ts";

/** The build writes this from `content/`. The packs themselves load late, and may be hidden from players. */
declare const PACKS: { entries: PackEntry[] };

/** The data of a skill for an actor, from the name that a user typed. */
export function guessedSkill(actor: Actor.Implementation, name: string, user?: User.Implementation): Item.CreateData {
  const finder = new ItemFinder({ user });
  const { name: _, ...system } = skillOf(name, {}, finder.known);
  return finder.complete({ type: "skill", name, system, sort: nextSort(actor) }) as Item.CreateData;
}

/** The data of the gear that a typed line names. A line that names none, or cannot be read, is one piece's name. */
export function guessedGearList(actor: Actor.Implementation, text: string): Item.CreateData[] {
  const { skills } = new Kit(actor);
  const finder = new ItemFinder();
  const read = (line: string) =>
    readGearList(
      line,
      skills.map(({ name }) => name),
      finder.known,
    );
  const { gear, problems } = read(text);
  const pieces = gear.length > 0 && problems.length === 0 ? gear : read(quote(text)).gear;
  return pieces.map(({ name, skills: served, ...rules }, place) => {
    const links = skills.filter((skill) => served.includes(skill.name)).map(({ system }) => system.link);
    const sort = nextSort(actor) + place * CONST.SORT_INTEGER_DENSITY;
    return finder.complete({ type: "gear", name, system: { ...rules, links }, sort }, skills) as Item.CreateData;
  });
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
