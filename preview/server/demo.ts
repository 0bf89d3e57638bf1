import { ADVENTURE_TYPES, listOf, type StoredWorld, USERS, WORLD_COLLECTIONS } from "../common/documents.ts";
import { type Data, getProperty, randomID } from "../common/objects.ts";
import { LEVELS } from "../common/permissions.ts";
import type { Package } from "./packages.ts";
import { completeWorld } from "./store.ts";

const PARTY = [
  { slug: "elaran", userId: USERS.player1._id },
  { slug: "thrack", userId: USERS.player2._id },
];

function tokenFor(actor: Data, { x, y }: Data): Data {
  const { randomImg: _, appendNumber: __, prependAdjective: ___, ...prototype } = (actor.prototypeToken ?? {}) as Data;
  return { name: actor.name, ...structuredClone(prototype), _id: randomID(), actorId: actor._id, x, y };
}

/** The starter adventure, imported and laid out, with a ready-made character for each player. */
export function demoWorld({ manifest, packs }: Package): StoredWorld {
  const documentsOf = (name: string): Data[] =>
    structuredClone(packs.find(({ metadata }) => metadata.name === name)?.documents ?? []);
  const world = completeWorld({});
  world.users = world.users.map((user) => ({ ...user, flags: { world: { sidebar: "open" } } }));
  const [adventure = {}] = documentsOf("adventure-en");
  for (const type of ADVENTURE_TYPES)
    world[WORLD_COLLECTIONS[type]].push(...listOf(adventure[WORLD_COLLECTIONS[type]]));

  const scene = (world.scenes[0] ??= { _id: randomID(), name: "Demo table", width: 1200, height: 800, padding: 0 });
  const flag = (name: string): Data[] => listOf(getProperty(scene, `flags.${manifest.id}.${name}`));
  const tokens = flag("placements").flatMap((spot) => {
    const actor = world.actors.find(({ _id }) => _id === spot.actor);
    return actor ? [tokenFor(actor, spot)] : [];
  });

  const characters = documentsOf("characters-en");
  for (const [place, { slug, userId }] of PARTY.entries()) {
    const character = characters.find((actor) => getProperty(actor, "system.slug") === slug);
    if (!character) continue;
    world.actors.push({ ...character, folder: null, ownership: { default: LEVELS.NONE, [userId]: LEVELS.OWNER } });
    world.users = world.users.map((user) => (user._id === userId ? { ...user, character: character._id } : user));
    tokens.push(tokenFor(character, flag("party")[place] ?? { x: 200, y: 200 + 200 * place }));
  }
  Object.assign(scene, { active: true, tokens });
  return world;
}
