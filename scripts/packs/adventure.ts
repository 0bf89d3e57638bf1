import { existsSync, readFileSync } from "node:fs";
import { fudgeActor, opponentActor, vehicleActor } from "./actors.ts";
import { artPath, COLORS } from "./art.ts";
import { type EntryOf, fail, find, type Origin } from "./content.ts";
import { type Doc, type Edition, folderDocument, idIn, idOf, inOrder, SYSTEM_ID } from "./documents.ts";
import { journalPages } from "./journal.ts";
import { toHtml } from "./markdown.ts";

const SQUARE = 100;
const GM_ONLY = { default: 0 };
const SEEN_BY_ALL = { default: 2 };

function toPixels([column, row]: [number, number]): { x: number; y: number } {
  return { x: column * SQUARE, y: row * SQUARE };
}

/** Where the build puts an adventure's map, inside the system's folder. */
export function mapPath({ slug }: EntryOf<"adventures">): string {
  return `maps/${slug}.svg`;
}

/** Foundry's canvas cannot size an SVG without a width and a height, and stretches one that has others than its scene. */
function checkMap(adventure: EntryOf<"adventures">, width: number, height: number): void {
  const [root = ""] = (existsSync(adventure.map) && /<svg\b[^>]*>/.exec(readFileSync(adventure.map, "utf8"))) || [];
  const size = [` width="${width}"`, ` height="${height}"`];
  if (!size.every((part) => root.includes(part))) fail(adventure, `its scene needs a map.svg with${size.join("")}`);
}

/** V14 stores a scene's image and tokens differently, and may not migrate them: the import goes by the flags. */
function sceneOf(adventure: EntryOf<"adventures">, edition: Edition): Doc {
  const { name, size, color, party, cast } = adventure.scene;
  const placements = Object.entries(cast).flatMap(([slug, squares]) => {
    const actor = idIn(edition, "cast", find(edition.content, "cast", slug, adventure).slug);
    return squares.map((square) => ({ actor, ...toPixels(square) }));
  });
  const { x: width, y: height } = toPixels(size);
  checkMap(adventure, width, height);
  const map = `systems/${SYSTEM_ID}/${mapPath(adventure)}`;
  return {
    _id: idOf("scenes", adventure.slug),
    name,
    width,
    height,
    padding: 0,
    background: { src: map },
    backgroundColor: color,
    grid: { type: 1, size: SQUARE },
    tokenVision: false,
    navigation: true,
    tokens: [],
    flags: { [SYSTEM_ID]: { map, placements, party: party.map(toPixels) } },
  };
}

/** Its opponents, then the party's vehicles. They may carry the adventure's own gear and abilities, which are in no pack. */
function actorsOf({ cast, fudge, vehicles, gear, abilities }: EntryOf<"adventures">, edition: Edition): Doc[] {
  const { content } = edition;
  const own = { gear: [...gear, ...content.gear], abilities: [...abilities, ...content.abilities] };
  const equipped = { ...edition, content: { ...content, ...own } };
  const id = ({ slug }: Origin): string => idIn(edition, "cast", slug);
  return [
    ...cast.map((entry) => ({ ...opponentActor(entry, id(entry), equipped), ownership: GM_ONLY })),
    ...fudge.map((entry) => ({ ...fudgeActor(entry, id(entry), edition), ownership: GM_ONLY })),
    ...vehicles.map((entry) => ({ ...vehicleActor(entry, id(entry), equipped), ownership: SEEN_BY_ALL })),
  ];
}

export function adventureDocument(adventure: EntryOf<"adventures">, _id: string, whole: Edition): Doc {
  const { name, slug, chapters } = adventure;
  const cast = [...adventure.cast, ...adventure.fudge, ...adventure.vehicles];
  const edition = { ...whole, adventure: slug, content: { ...whole.content, cast, chapters } };
  const folder = folderDocument(idOf("cast", "folders", slug), name, "Actor", COLORS.opponent);
  const actors = actorsOf(adventure, edition).map((actor) => ({ ...actor, folder: folder._id }));
  const pages = journalPages("chapters", chapters, edition);
  return {
    _id,
    name,
    img: artPath("journal", adventure.icon),
    caption: toHtml(adventure.caption, adventure, edition),
    description: toHtml(adventure.description, adventure, edition),
    folders: [folder],
    actors: inOrder(actors),
    journal: [{ _id: idIn(edition, "chapters"), name, pages, ownership: GM_ONLY }],
    scenes: [sceneOf(adventure, edition)],
    flags: { [SYSTEM_ID]: { slug } },
  };
}
