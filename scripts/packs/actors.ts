import { CHARACTER_HEALTH, VEHICLE_HULL } from "../../src/flex-edge/rules/limits.ts";
import { artPath } from "./art.ts";
import { type EntryOf, fail, find } from "./content.ts";
import { type Doc, type Edition, idOf, inOrder } from "./documents.ts";
import { abilityItem, gearItem, skillItem } from "./items.ts";
import { toHtml } from "./markdown.ts";

type ActorEntry = EntryOf<"characters" | "opponents" | "vehicles">;

// A built record never passes through `_preCreate`, so it carries its own token settings.
const TOKENS = {
  character: { actorLink: true, disposition: 1, displayBars: 50, displayName: 30 },
  opponent: { actorLink: false, appendNumber: true, disposition: -1, displayBars: 40, displayName: 20 },
  vehicle: { actorLink: true, disposition: 0, displayBars: 50, displayName: 30 },
  fudge: { actorLink: true, disposition: 0, displayName: 30 },
} as const;

function itemsOf(entry: ActorEntry, actorId: string, edition: Edition): Doc[] {
  const ranks = Object.entries("skills" in entry ? entry.skills : {});
  const skillIds = new Map(ranks.map(([slug]) => [slug, idOf(actorId, "skills", slug)]));
  const skills = ranks.map(([slug, rank]) =>
    skillItem(find(edition.content, "skills", slug, entry), idOf(actorId, "skills", slug), edition, rank),
  );
  const stray = Object.keys(entry.quantities).find((slug) => !entry.gear.includes(slug));
  if (stray) fail(entry, `"${stray}" has a quantity, but is not among its gear`);
  const gear = entry.gear.map((slug) => {
    const piece = gearItem(find(edition.content, "gear", slug, entry), idOf(actorId, "gear", slug), edition, skillIds);
    const quantity = entry.quantities[slug];
    return quantity ? { ...piece, system: { ...(piece.system as object), quantity } } : piece;
  });
  const abilities = entry.abilities.map((slug) =>
    abilityItem(find(edition.content, "abilities", slug, entry), idOf(actorId, "abilities", slug), edition),
  );
  return inOrder([...skills, ...gear, ...abilities]);
}

function actor(type: keyof typeof TOKENS, entry: ActorEntry, _id: string, edition: Edition, system: object): Doc {
  const name = entry.name;
  const img = artPath(type, entry.icon);
  const description = toHtml(entry.description, entry, edition);
  return {
    _id,
    name,
    type,
    img,
    system: { slug: entry.slug, description, durable: entry.durable, ...system },
    items: itemsOf(entry, _id, edition),
    prototypeToken: {
      name,
      texture: { src: img },
      ...TOKENS[type],
      ...("linked" in entry && entry.linked && { actorLink: true, appendNumber: false }),
      lockRotation: true,
      bar1: { attribute: "health" },
      bar2: { attribute: "armor" },
    },
  };
}

function full(max: number): { value: number; max: number } {
  return { value: max, max };
}

export function characterActor(entry: EntryOf<"characters">, id: string, edition: Edition): Doc {
  return actor("character", entry, id, edition, {
    health: full(CHARACTER_HEALTH),
    role: entry.role,
    species: entry.species,
  });
}

export function opponentActor(entry: EntryOf<"opponents">, id: string, edition: Edition): Doc {
  const { health, level, attacks, scaling, tactics } = entry;
  return actor("opponent", entry, id, edition, {
    health: full(health),
    level,
    attacks,
    scaling,
    tactics,
  });
}

export function fudgeActor(entry: EntryOf<"adventures">["fudge"][number], _id: string, edition: Edition): Doc {
  const { name, slug } = entry;
  const img = artPath("fudge", entry.icon);
  const lineages = new Map<string, string[]>();
  const skills = Object.entries(entry.skills).map(([key, { name, level, from }]) => {
    const lineage = from ? [from, ...(lineages.get(from) ?? fail(entry, `"${key}" must come after "${from}"`))] : [];
    lineages.set(key, lineage);
    const system = { slug: key, key, level, lineage };
    return { _id: idOf(_id, "skills", key), name, type: "fudgeSkill", img: artPath("skill", "sprout"), system };
  });
  const [description, notes] = [entry.description, entry.notes].map((markdown) => toHtml(markdown, entry, edition));
  return {
    _id,
    name,
    type: "fudge",
    img,
    system: { slug, description, notes },
    items: inOrder(skills),
    prototypeToken: { name, texture: { src: img }, ...TOKENS.fudge, lockRotation: true, bar1: { attribute: "points" } },
  };
}

export function vehicleActor(entry: EntryOf<"vehicles">, id: string, edition: Edition): Doc {
  const { size, level, hull = VEHICLE_HULL[size] } = entry;
  return actor("vehicle", entry, id, edition, { health: full(hull), level, size });
}
