import { sameName } from "../../common/rules/text.ts";
import { sortedItems } from "../../foundry/base/actors.ts";
import { attempt } from "../../foundry/base/refusal.ts";
import { write, type WriteOptions } from "../../foundry/data/system-model.ts";
import { bestWeapon, type Link, linkFinder } from "../rules/plan.ts";
import { abilitiesOf } from "./ability.ts";
import { type Gear, isGear } from "./gear.ts";
import { isSkill, type Skill } from "./skill.ts";

/** The skills and gear at hand for a test, and the links between them. A crew member has the vehicle's gear. */
export class Kit {
  readonly skills: Skill[];
  readonly gear: Gear[];
  readonly #find: (link: Link) => { skill: Skill } | undefined;
  readonly #gearBySkill = new Map<Skill, Gear[]>();

  constructor(actor: Actor.Implementation, gearHolder = actor) {
    this.skills = sortedItems(actor).filter(isSkill);
    this.gear = sortedItems(gearHolder).filter(isGear);
    this.#find = linkFinder(this.skills.map((skill) => ({ ...skill.system.link, skill })));
    for (const skill of this.skills) this.#gearBySkill.set(skill, []);
    for (const piece of this.readyGear) {
      for (const skill of this.skillsOf(piece)) this.#gearBySkill.get(skill)?.push(piece);
    }
  }

  /** The gear that can join a test. */
  get readyGear(): Gear[] {
    return this.gear.filter(({ system }) => system.isReady);
  }

  /** The best working weapon. */
  get bestWeapon(): Gear | undefined {
    return bestWeapon(this.readyGear);
  }

  /** The skill that a link names, if the actor has it. */
  skillOf(link: Link): Skill | undefined {
    return this.#find(link)?.skill;
  }

  /** The actor's skills that a piece of gear is linked to. */
  skillsOf(piece: Gear): Skill[] {
    return [...new Set(piece.system.links.flatMap((link) => this.skillOf(link) ?? []))];
  }

  /** The gear that joins a skill's tests. */
  gearOf(skill: Skill | null | undefined): Gear[] {
    return (skill && this.#gearBySkill.get(skill)) || [];
  }
}

// Keeps gear and abilities linked to their skills as they are edited.

/** The links of a piece of gear as its editor offers them: the holder's skills, then any others that it names. */
export function linkChoices(piece: Gear, kit: Kit | null): { name: string; id: string; linked: boolean }[] {
  const linked = new Set(kit?.skillsOf(piece));
  const held = (kit?.skills ?? []).map((skill) => ({
    name: skill.name,
    id: skill.id ?? "",
    linked: linked.has(skill),
  }));
  const others = piece.system.links.filter((link) => !kit?.skillOf(link));
  return [...held, ...others.map(({ name }) => ({ name, id: "", linked: true }))];
}

/** Links gear to a skill, or unlinks it. With no id the skill is known by name alone. */
export async function setLink(piece: Gear, { id, name }: Pick<Link, "id" | "name">, linked: boolean): Promise<void> {
  const kit = piece.actor && new Kit(piece.actor);
  const wanted = { id, name, slug: "" };
  const skill = kit?.skillOf(wanted);
  const others = piece.system.links.filter((link) =>
    skill ? kit?.skillOf(link) !== skill : !sameName(link.name, name),
  );
  await piece.system.save({ links: linked ? [...others, skill?.system.link ?? wanted] : others });
}

/** Updates links after a skill is renamed. Links also store the name, which finds the skill on another actor. */
async function followRename(skill: Skill, gearIds: string[], formerName: string): Promise<void> {
  const isStale = ({ id, name }: Link): boolean => id === skill.id || sameName(name, formerName);
  for (const id of gearIds) {
    const piece = skill.actor?.items.get(id) as Gear | undefined;
    const others = piece?.system.links.filter((link) => !isStale(link)) ?? [];
    if (piece) await write(piece, { system: { links: [...others, skill.system.link] } });
  }
}

/** An ability knows its skill by name alone. If another skill still bears that name, it stays with that one. */
async function renameInAbilities(skill: Skill, isNamed: (name: string) => boolean): Promise<void> {
  if (!skill.actor || new Kit(skill.actor).skills.some((other) => other !== skill && isNamed(other.name))) return;
  for (const { system } of abilitiesOf(skill.actor))
    if (isNamed(system.skill)) await system.save({ skill: skill.name });
}

type Renaming = WriteOptions<Record<string, { gear: string[]; formerName: string }>>;

/** `sameSkill` knows a skill's names in every language. */
export function registerLinks(sameSkill: (a: string, b: string) => boolean): void {
  Hooks.on("preUpdateItem", (item, changes, options) => {
    if (!isSkill(item) || !item.actor || !changes.name || changes.name === item.name) return;
    const kit = new Kit(item.actor);
    const gear = kit.gear.filter((piece) => kit.skillsOf(piece).includes(item)).map(({ id }) => id ?? "");
    // One write may rename several skills, and they share its options.
    ((options as Renaming).flexEdge ??= {})[item.id ?? ""] = { gear, formerName: item.name };
  });
  Hooks.on("updateItem", (item, _changes, options, userId) => {
    const renaming = (options as Renaming).flexEdge?.[item.id ?? ""];
    if (renaming && isSkill(item) && userId === game.user.id) {
      void attempt(() => followRename(item, renaming.gear, renaming.formerName));
      void attempt(() => renameInAbilities(item, (name) => sameSkill(name, renaming.formerName)));
    }
  });
}
