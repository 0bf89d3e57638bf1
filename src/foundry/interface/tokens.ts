// Putting tokens on free squares.
import { openingLevel } from "../base/generation.ts";
import { idFrom } from "../base/keys.ts";
import { SYSTEM_ID } from "../base/system.ts";

interface Point {
  x: number;
  y: number;
}

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    Scene: { "flex-edge": { map?: string; placements?: (Point & { actor: string })[]; party?: Point[] } };
  }
}

interface Placement {
  id: string;
  actor: Actor.Implementation;
  /** Where it would best stand, in order. */
  spots: Point[];
}

/** The first free spot, or else the free square nearest to the first. On a full scene, that first spot. */
function freeSquare(scene: Scene, spots: Point[], taken: (Point & { width: number; height: number })[]): Point {
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const isFree = ({ x, y }: Point): boolean =>
    !taken.some(
      (it) => x > it.x - size && x < it.x + it.width * size && y > it.y - size && y < it.y + it.height * size,
    );
  const [wanted = { x: sceneX + sceneWidth / 2, y: sceneY + sceneHeight / 2 }] = spots;
  let [nearest, least] = [wanted, Infinity];
  for (let y = Math.ceil(sceneY / size) * size; y + size <= sceneY + sceneHeight; y += size) {
    for (let x = Math.ceil(sceneX / size) * size; x + size <= sceneX + sceneWidth; x += size) {
      const distance = Math.hypot(x - wanted.x, y - wanted.y);
      if (distance < least && isFree({ x, y })) [nearest, least] = [{ x, y }, distance];
    }
  }
  const { x, y } = spots.find(isFree) ?? nearest;
  return { x, y };
}

/** In one write. Those whose ids are on the scene are left as they are. */
export async function placeTokens(scene: Scene, placements: Placement[]): Promise<void> {
  const tokens: TokenDocument[] = [];
  const data = [];
  for (const { id, actor, spots } of placements) {
    if (scene.tokens.has(id)) continue;
    const token = await actor.getTokenDocument(freeSquare(scene, spots, [...scene.tokens, ...tokens]), {
      parent: scene,
    });
    tokens.push(token);
    data.push({ ...token.toObject(), ...openingLevel(scene), _id: id });
  }
  if (data.length > 0) await scene.createEmbeddedDocuments("Token", data, { keepId: true });
}

/** Where the scene says that the party starts, or else beside the players' tokens. Nobody is placed twice. */
export function partyPlacements(scene: Scene, actors: Actor.Implementation[]): Placement[] {
  const spots = scene.getFlag(SYSTEM_ID, "party") ?? scene.tokens.filter(({ actor }) => !!actor?.hasPlayerOwner);
  return [...new Set(actors)]
    .filter(({ id }) => !scene.tokens.some(({ actorId }) => actorId === id))
    .map((actor) => ({ id: idFrom("token", actor.uuid), actor, spots }));
}
