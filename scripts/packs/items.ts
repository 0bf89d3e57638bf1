import { MIN_RANK } from "../../src/flex-edge/rules/pool.ts";
import { artPath } from "./art.ts";
import { type EntryOf, find } from "./content.ts";
import type { Doc, Edition } from "./documents.ts";
import { toHtml } from "./markdown.ts";

function healing({ heals }: EntryOf<"skills" | "gear">): object {
  return { heals: heals !== undefined, patients: heals ?? "any" };
}

export function skillItem(skill: EntryOf<"skills">, _id: string, edition: Edition, rank = MIN_RANK): Doc {
  const { slug, combat } = skill;
  return {
    _id,
    name: skill.name,
    type: "skill",
    img: artPath("skill", skill.icon),
    system: { slug, description: toHtml(skill.description, skill, edition), rank, combat, ...healing(skill) },
  };
}

/** `skillIds` holds, by slug, the skills of the actor that carries the gear. */
export function gearItem(gear: EntryOf<"gear">, _id: string, edition: Edition, skillIds?: Map<string, string>): Doc {
  const { content } = edition;
  const { slug, edge, armor, shield, weapon, natural, disruptor, vicious } = gear;
  const links = gear.links.map((skill) => ({
    id: skillIds?.get(skill) ?? "",
    slug: skill,
    name: find(content, "skills", skill, gear).name,
  }));
  const description = toHtml(gear.description, gear, edition);
  const when = gear.when ?? "";
  return {
    _id,
    name: gear.name,
    type: "gear",
    img: artPath("gear", gear.icon),
    system: {
      slug,
      description,
      edge,
      armor,
      shield,
      weapon,
      natural,
      when,
      disruptor,
      vicious,
      links,
      ...healing(gear),
    },
  };
}

export function abilityItem(ability: EntryOf<"abilities">, _id: string, edition: Edition): Doc {
  const { slug, uses, recovers, roll, edge } = ability;
  const skill = ability.skill ? find(edition.content, "skills", ability.skill, ability).name : "";
  const description = toHtml(ability.description, ability, edition);
  return {
    _id,
    name: ability.name,
    type: "ability",
    img: artPath("ability", ability.icon),
    system: { slug, description, uses, recovers, roll, edge, skill },
  };
}
