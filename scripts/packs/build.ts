import { cp } from "node:fs/promises";
import { join } from "node:path";
import { PACK_LANGUAGES } from "../../src/common/rules/languages.ts";
import { characterActor, opponentActor, vehicleActor } from "./actors.ts";
import { adventureDocument, mapPath } from "./adventure.ts";
import { artInCode, artInDocuments, writeArt } from "./art.ts";
import { writePack } from "./compile.ts";
import { loadContent, STARTER } from "./content.ts";
import { cardTint, criticalItem, deckTable } from "./criticals.ts";
import { type Edition, type Pack, PACK_TYPES, type PackName, packOf } from "./documents.ts";
import { abilityItem, gearItem, skillItem } from "./items.ts";
import { rulesJournal } from "./journal.ts";
import { portraitArt } from "./portraits.ts";

function packsOf(edition: Edition): Record<PackName, Pack> {
  const { content } = edition;
  // Macros take the first document of `adventure`, and Foundry gives a pack's documents in no promised order.
  const starter = content.adventures.filter(({ slug }) => slug === STARTER);
  const others = content.adventures.filter(({ slug }) => slug !== STARTER);
  return {
    characters: packOf("characters", content.characters, edition, characterActor),
    opponents: packOf("opponents", content.opponents, edition, opponentActor, () => "opponent"),
    vehicles: packOf("vehicles", content.vehicles, edition, vehicleActor),
    skills: packOf("skills", content.skills, edition, skillItem, () => "skill"),
    gear: packOf("gear", content.gear, edition, gearItem, () => "gear"),
    abilities: packOf("abilities", content.abilities, edition, abilityItem, () => "ability"),
    criticals: packOf("criticals", content.criticals, edition, criticalItem, cardTint),
    decks: packOf("decks", content.decks, edition, deckTable),
    rules: packOf("rules", content.journals, edition, rulesJournal),
    adventure: packOf("adventure", starter, edition, adventureDocument),
    "more-adventures": packOf("more-adventures", others, edition, adventureDocument),
  };
}

/** Builds every pack in each language that has packs, the maps, and the art that the packs and the code name. */
export async function buildPacks({
  source = "content",
  code = "src",
  dist = "dist",
  languages = PACK_LANGUAGES,
} = {}): Promise<void> {
  const editions = languages.map((language) => ({ content: loadContent(source, language), language }));
  const adventures = editions[0]?.content.adventures ?? [];
  const packs = editions.flatMap((edition) =>
    Object.entries(packsOf(edition)).map(([name, pack]) => ({
      path: join(dist, "packs", `${name}-${edition.language}`),
      type: PACK_TYPES[name as PackName],
      pack,
    })),
  );
  const art = [
    ...artInDocuments(packs),
    ...(await artInCode(code)),
    ...portraitArt(editions.map(({ content }) => content)),
  ];
  await Promise.all([
    writeArt(join(dist, "art"), art),
    ...adventures.map((adventure) => cp(adventure.map, join(dist, mapPath(adventure)))),
    ...packs.map(({ path, type, pack }) => writePack(path, type, pack)),
  ]);
}
