import { opponentActor } from "./actors.ts";
import { artPath, COLORS } from "./art.ts";
import { type EntryOf, find } from "./content.ts";
import { type Doc, type Edition, folderDocument, idOf, inOrder, SYSTEM_ID } from "./documents.ts";
import { journalPages } from "./journal.ts";
import { toHtml } from "./markdown.ts";

const SQUARE = 100;
const GM_ONLY = { default: 0 };

function toPixels([column, row]: [number, number]): { x: number; y: number } {
  return { x: column * SQUARE, y: row * SQUARE };
}

/** It has no image and no tokens, which V13 and V14 store differently: the import places tokens from its flags. */
function sceneOf(adventure: EntryOf<"adventures">, { content }: Edition): Doc {
  const { name, size, color, party, opponents } = adventure.scene;
  const placements = Object.entries(opponents).flatMap(([slug, squares]) => {
    const actor = idOf("cast", find(content, "cast", slug, adventure).slug);
    return squares.map((square) => ({ actor, ...toPixels(square) }));
  });
  const { x: width, y: height } = toPixels(size);
  return {
    _id: idOf("scenes", adventure.slug),
    name,
    width,
    height,
    padding: 0,
    backgroundColor: color,
    grid: { type: 1, size: SQUARE },
    tokenVision: false,
    navigation: true,
    tokens: [],
    flags: { [SYSTEM_ID]: { placements, party: party.map(toPixels) } },
  };
}

export function adventureDocument(adventure: EntryOf<"adventures">, _id: string, edition: Edition): Doc {
  const { content } = edition;
  const name = adventure.name;
  const folder = folderDocument(idOf("cast", "folders", adventure.slug), name, "Actor", COLORS.opponent);
  const actors = content.cast.map((entry) => ({
    ...opponentActor(entry, idOf("cast", entry.slug), edition),
    folder: folder._id,
    ownership: GM_ONLY,
  }));
  const pages = journalPages("chapters", content.chapters, edition);
  return {
    _id,
    name,
    img: artPath("journal", adventure.icon),
    caption: toHtml(adventure.caption, adventure, edition),
    description: toHtml(adventure.description, adventure, edition),
    folders: [folder],
    actors: inOrder(actors),
    journal: [{ _id: idOf("chapters"), name, pages, ownership: GM_ONLY }],
    scenes: [sceneOf(adventure, edition)],
    flags: { [SYSTEM_ID]: { slug: adventure.slug } },
  };
}
