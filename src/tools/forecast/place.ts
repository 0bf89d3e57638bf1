// Puts a built fight on a scene and in a combat. The writer does it, so that two GMs cannot both add to one forecast.
import { findFighter, isFighter } from "../../flex-edge/data/fighter.ts";
import { currentCombat } from "../../foundry/base/actors.ts";
import { viewedLevel } from "../../foundry/base/generation.ts";
import { t } from "../../foundry/base/i18n.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { requireGM } from "../../foundry/cards/card-model.ts";
import { partyPlacements, placeTokens } from "../../foundry/interface/tokens.ts";
import { relayed } from "../../foundry/relay/relay.ts";
import { worldCopyOf } from "./builder.ts";

/** Those who have no token yet start this many squares to the left of the foes. */
const GAP = 4;
/** The scene on which Foundry opens a new world. */
const SPLASH_SCENE = "NUEDEFAULTSCENE0";
/** Only a token gives each foe its own health, so a table with no map gets an empty scene to hold them. */
const PLAIN_SCENE = { _id: idFrom("plainScene"), width: 2000, height: 1400, padding: 0, tokenVision: false };

/** Undefined if the fight needs the plain scene. */
export function fightScene(): Scene | undefined {
  const scene = game.scenes.current;
  return scene?.id === SPLASH_SCENE && scene.tokens.size === 0 ? undefined : scene;
}

/** Hidden foes, or a scene that the players are not on, mean that the GM is only preparing. */
export function startsAtOnce(scene: Scene | undefined, hidden: boolean): boolean {
  return !hidden && (scene?.active ?? true);
}

/** The token with which an actor is in the combat, or else stands on the scene. */
export function tokenInFight(
  actor: Actor.Implementation,
  scene = fightScene(),
): TokenDocument.Implementation | undefined {
  const inCombat = currentCombat(scene)?.combatants.contents.flatMap(({ token }) => token ?? []) ?? [];
  return [...inCombat, ...(scene?.tokens ?? [])].find((token) =>
    actor.token ? token === actor.token : token.actorId === actor.id,
  );
}

/** The middle of this user's view, or of the scene if they have no canvas. */
export function whereToPlace(): { sceneId: string; level: string; x: number; y: number } {
  const scene = fightScene();
  const { width, height } = scene?.dimensions ?? PLAIN_SCENE;
  const view = scene && canvas?.ready ? canvas.stage?.pivot : undefined;
  const { x, y } = view ?? { x: width / 2, y: height / 2 };
  return { sceneId: scene?.id ?? "", level: view ? viewedLevel() : "", x, y };
}

async function plainScene(): Promise<Scene> {
  const data = { ...PLAIN_SCENE, name: t("FLEXEDGE.Build.scene"), active: true };
  const scene = game.scenes.get(data._id) ?? (await Scene.implementation.create(data, { keepId: true }));
  await scene?.activate();
  return scene ?? refuse("FLEXEDGE.Refusal.failed");
}

/** A GM with no canvas has no way to delete the foes of earlier fights. */
async function clearDefeated({ tokens }: Scene): Promise<void> {
  const defeated = tokens.filter(
    ({ actor, actorLink }) => !actorLink && isFighter(actor) && actor.system.isOut && !actor.system.onPartySide,
  );
  for (const token of defeated) await token.delete();
}

/** A combat with no scene shows in every tracker, whatever Foundry takes to be in view without a canvas. */
async function newCombat({ id }: Scene): Promise<Combat.Implementation> {
  const combat = await Combat.implementation.create({ scene: id === PLAIN_SCENE._id ? null : id, active: true });
  return combat ?? refuse("FLEXEDGE.Refusal.failed");
}

async function inWorld(actor: Actor.Implementation): Promise<Actor.Implementation> {
  if (!actor.pack) return actor;
  const data = game.actors.fromCompendium(actor, { keepId: true, clearFolder: true });
  const copy = worldCopyOf(actor) ?? (await Actor.implementation.create(data as never, { keepId: true }));
  return copy ?? refuse("FLEXEDGE.Refusal.failed");
}

/**
 * `counted` is the ids of the combatants that the GM was shown, `joining` the UUIDs of other actors who take part, and
 * `foes` a UUID for each new token. The tokens' ids follow from `key`, so asking again adds only what is missing.
 */
export const placeFight = relayed(
  "placeFight",
  {
    key: "string",
    counted: "strings",
    joining: "strings",
    foes: "strings",
    hidden: "boolean",
    sceneId: "string",
    level: "string",
    x: "number",
    y: "number",
  },
  async ({ key, counted, joining, foes, hidden, sceneId, level, x, y }, sender) => {
    requireGM(sender);
    const chosen = sceneId ? (game.scenes.get(sceneId) ?? refuse("FLEXEDGE.Build.changed")) : undefined;
    const earlier = currentCombat(chosen ?? null);
    if (earlier?.combatants.some(({ id }) => !counted.includes(id ?? ""))) refuse("FLEXEDGE.Build.changed");
    const members = joining.map((uuid) => findFighter(uuid) ?? refuse("FLEXEDGE.Build.changed"));
    const kinds: Actor.Implementation[] = [];
    for (const uuid of foes) {
      const found: unknown = await fromUuid(uuid);
      kinds.push(found instanceof Actor ? (found as Actor.Implementation) : refuse("FLEXEDGE.Build.changed"));
    }

    const scene = chosen ?? (await plainScene());
    if (scene.id === PLAIN_SCENE._id && game.combats.size === 0) await clearDefeated(scene);
    const placements = [];
    for (const [place, kind] of kinds.entries()) {
      // Linked tokens would share one health, which is not the fight that was forecast.
      const data = { hidden, actorLink: false };
      const id = idFrom("fight", key, counted.length, kind.id ?? "", place);
      placements.push({ id, actor: await inWorld(kind), spots: [], near: { x, y }, data, numbered: true });
    }
    const present = members.flatMap((member) => tokenInFight(member, scene) ?? []);
    const arriving = partyPlacements(scene, members, { x: x - GAP * scene.grid.size, y });
    await placeTokens(scene, [...placements, ...arriving], level);

    const placed = [...arriving, ...placements].flatMap(({ id }) => scene.tokens.get(id) ?? []);
    const combat = earlier ?? (await newCombat(scene));
    const combatants = [...present, ...placed]
      .filter((token) => combat.getCombatantsByToken(token).length === 0)
      .map((token) => ({ tokenId: token.id, sceneId: scene.id, actorId: token.actorId, hidden: token.hidden }));
    if (combatants.length > 0) await combat.createEmbeddedDocuments("Combatant", combatants);
    if (!combat.started && startsAtOnce(scene, hidden)) await combat.startCombat();
  },
);
