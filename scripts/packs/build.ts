import { join } from "node:path";
import { characterActor, opponentActor } from "./actors.ts";
import { adventureDocument } from "./adventure.ts";
import { artInCode, artInDocuments, COLORS, writeArt } from "./art.ts";
import { writePack } from "./compile.ts";
import { loadContent } from "./content.ts";
import { type Edition, type Pack, PACK_TYPES, type PackName, packOf } from "./documents.ts";
import { gearItem, skillItem } from "./items.ts";
import { LANGUAGES } from "./text.ts";

function packsOf(edition: Edition): Record<PackName, Pack> {
  const { content, language } = edition;
  const o = { language, color: () => COLORS.journal };
  return {
    characters: packOf("characters", content.characters, o, (e, id) => characterActor(e, id, edition)),
    opponents: packOf("opponents", content.opponents, o, (e, id) => opponentActor(e, id, edition)),
    vehicles: { documents: [] },
    skills: packOf("skills", content.skills, o, (e, id) => skillItem(e, id, edition)),
    gear: packOf("gear", content.gear, o, (e, id) => gearItem(e, id, edition)),
    criticals: { documents: [] },
    decks: { documents: [] },
    rules: { documents: [] },
    adventure: packOf("adventure", content.adventures, o, (e, id) => adventureDocument(e, id, edition)),
  };
}

/** Builds every pack in every language, and the art that the packs and the code name. */
export async function buildPacks({ source = "content", code = "src", dist = "dist" } = {}): Promise<void> {
  const content = loadContent(source);
  const packs = LANGUAGES.flatMap((language) =>
    Object.entries(packsOf({ content, language })).map(([name, pack]) => ({
      path: join(dist, "packs", `${name}-${language}`),
      type: PACK_TYPES[name as PackName],
      pack,
    })),
  );
  const art = [...artInDocuments(packs), ...(await artInCode(code))];
  await Promise.all([
    writeArt(join(dist, "art"), art),
    ...packs.map(({ path, type, pack }) => writePack(path, type, pack)),
  ]);
}
