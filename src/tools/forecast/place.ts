// Puts a built fight on a scene. The writer does it, so that two GMs share one import, one combat and no square.
import { findFighter } from "../../flex-edge/data/fighter.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { requireGM } from "../../foundry/cards/card-model.ts";
import { partyPlacements, placeTokens } from "../../foundry/interface/tokens.ts";
import { relayed } from "../../foundry/relay/relay.ts";
import { worldCopyOf } from "./roster.ts";

/** Characters who have no token yet start so many squares to the left of the foes. */
const GAP = 4;

async function inWorld(actor: Actor.Implementation): Promise<Actor.Implementation> {
  if (!actor.pack) return actor;
  const data = game.actors.fromCompendium(actor, { keepId: true, clearFolder: true });
  const copy = worldCopyOf(actor) ?? (await Actor.implementation.create(data as never, { keepId: true }));
  return copy ?? refuse("FLEXEDGE.Refusal.failed");
}

async function joinCombat(scene: Scene, tokens: TokenDocument.Implementation[]): Promise<void> {
  const here = game.combats.filter((combat) => (combat.scene ?? scene) === scene);
  const combat =
    here.find(({ active }) => active) ??
    here[0] ??
    (await Combat.implementation.create({ scene: scene.id, active: true }));
  const joining = tokens
    .filter((token) => combat?.getCombatantsByToken(token).length === 0)
    .map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId: scene.id, actorId, hidden }));
  await combat?.createEmbeddedDocuments("Combatant", joining);
}

/** `foes` has a UUID for each token. The tokens' ids follow from `key`, so asking again adds only what is missing. */
export const placeFight = relayed(
  "placeFight",
  {
    key: "string",
    party: "strings",
    foes: "strings",
    hidden: "boolean",
    sceneId: "string",
    level: "string",
    x: "number",
    y: "number",
  },
  async ({ key, party, foes, hidden, sceneId, level, x, y }, sender) => {
    requireGM(sender);
    const scene = game.scenes.get(sceneId) ?? refuse("FLEXEDGE.Build.noScene");
    const members = party.map((uuid) => findFighter(uuid) ?? refuse("FLEXEDGE.Build.gone"));
    const kinds: Actor.Implementation[] = [];
    for (const uuid of foes) {
      const found: unknown = await fromUuid(uuid);
      kinds.push(found instanceof Actor ? (found as Actor.Implementation) : refuse("FLEXEDGE.Build.gone"));
    }

    const placements = [];
    for (const [place, kind] of kinds.entries()) {
      // Linked tokens would share one health, which is not the fight that was forecast.
      const data = { hidden, actorLink: false };
      const id = idFrom("fight", key, kind.id ?? "", place);
      placements.push({ id, actor: await inWorld(kind), spots: [], near: { x, y }, data, numbered: true });
    }
    const arriving = partyPlacements(scene, members, { x: x - GAP * scene.grid.size, y });
    await placeTokens(scene, [...placements, ...arriving], level);
    await joinCombat(scene, [
      ...members.flatMap(
        ({ id, token }) => scene.tokens.find((it) => (token ? it === token : it.actorId === id)) ?? [],
      ),
      ...placements.flatMap(({ id }) => scene.tokens.get(id) ?? []),
    ]);
  },
);
