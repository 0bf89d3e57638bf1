// Putting tokens on free squares.
import { onLevel } from "../base/generation.ts";
import { idFrom } from "../base/keys.ts";
import { listingOf } from "../base/party.ts";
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
  /** Preferred positions, the best first. */
  spots: Point[];
  /** With no spots, it goes on the free square nearest to this point. By default, the middle of the scene. */
  near?: Point;
  /** What differs from its prototype token. */
  data?: { hidden: boolean; actorLink: boolean };
  /** Whether its name gets a number. By default, only if the actor is placed more than once. */
  numbered?: boolean;
}

/** A token's place, and its size in squares. */
type Footprint = Point & { width: number; height: number };

/** The first free spot, or else the free square nearest to the first. On a full scene, the nearest square of all. */
function freeSquare(scene: Scene, { width, height }: Footprint, { spots, near }: Placement, taken: Footprint[]): Point {
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const overlaps = (at: number, length: number, other: number, otherLength: number): boolean =>
    at + length * size > other && at < other + otherLength * size;
  const isFree = ({ x, y }: Point): boolean =>
    !taken.some((it) => overlaps(x, width, it.x, it.width) && overlaps(y, height, it.y, it.height));
  const [wanted = near ?? { x: sceneX + sceneWidth / 2, y: sceneY + sceneHeight / 2 }] = spots;
  const squares: (Point & { distance: number })[] = [];
  for (let y = Math.ceil(sceneY / size) * size; y + height * size <= sceneY + sceneHeight; y += size) {
    for (let x = Math.ceil(sceneX / size) * size; x + width * size <= sceneX + sceneWidth; x += size) {
      squares.push({ x, y, distance: Math.hypot(x - wanted.x, y - wanted.y) });
    }
  }
  squares.sort((a, b) => a.distance - b.distance);
  const { x, y } = spots.find(isFree) ?? squares.find(isFree) ?? squares[0] ?? wanted;
  return { x, y };
}

/** Foundry counts only stored tokens, so it would give the same number to all that are created together. */
function freeName(name: string, taken: { name: string }[]): string {
  const plain = name.replace(/ \(\d+\)$/, "");
  let number = 1;
  while (taken.some((token) => token.name === `${plain} (${number})`)) number++;
  return `${plain} (${number})`;
}

/** Turns off Foundry's own numbering, which may need a scene in view. */
function unnumbered(actor: Actor.Implementation): Actor.Implementation {
  if (!actor.prototypeToken.appendNumber) return actor;
  return actor.clone({ prototypeToken: { appendNumber: false } } as never, { keepId: true }) as Actor.Implementation;
}

/**
 * Creates the tokens in one write, on a level or else the scene's first. Ids that the scene already has are skipped.
 * An unlinked token from another scene is moved here, with its wounds and gear.
 */
export async function placeTokens(scene: Scene, placements: Placement[], level?: string): Promise<void> {
  const floor = onLevel(scene, level);
  const tokens: (Footprint & { name: string; level?: string })[] = [...scene.tokens];
  const created = [];
  for (const placement of placements) {
    const { id, actor, data, numbered } = placement;
    if (scene.tokens.has(id)) continue;
    if (actor.token) await listingOf(actor);
    const token = actor.token ?? (await unnumbered(actor).getTokenDocument({ ...data, ...floor }, { parent: scene }));
    const beside = tokens.filter((other) => other.level === floor.level);
    const isNumbered = numbered ?? placements.filter((other) => other.actor === actor).length > 1;
    const name = isNumbered ? freeName(token.name, tokens) : (actor.token ?? actor.prototypeToken).name || actor.name;
    const placed = { ...token.toObject(), ...floor, ...freeSquare(scene, token, placement, beside), name, _id: id };
    tokens.push(placed);
    created.push(placed);
  }
  if (created.length > 0) await scene.createEmbeddedDocuments("Token", created, { keepId: true });
  for (const { id, actor } of placements) if (scene.tokens.has(id)) await actor.token?.delete();
}

/** For those with no token there: on the scene's starting spots, else beside the players' tokens, else `near` a point. */
export function partyPlacements(scene: Scene, actors: Actor.Implementation[], near?: Point): Placement[] {
  const spots = scene.getFlag(SYSTEM_ID, "party") ?? scene.tokens.filter(({ actor }) => !!actor?.hasPlayerOwner);
  return [...new Set(actors)]
    .filter(({ id, token }) => (token ? token.parent !== scene : !scene.tokens.some(({ actorId }) => actorId === id)))
    .map((actor) => ({ id: idFrom("token", actor.uuid), actor, spots, near }));
}
