import { sortedItems } from "../../foundry/base/actors.ts";
import { type Link, linkFinder } from "../rules/links.ts";
import { bestWeapon } from "../rules/plan.ts";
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
