import { PACK_LANGUAGES } from "../../src/common/rules/languages.ts";
import { loadContent } from "./content.ts";
import { gearItem, skillItem } from "./items.ts";

/** The skills and gear of every language's packs, which the system loads with its script in order to know a typed name. */
export function packEntries(): object[] {
  return PACK_LANGUAGES.flatMap((language) => {
    const edition = { content: loadContent("content", language), language };
    const skills = edition.content.skills.map((skill) => skillItem(skill, "", edition));
    const gear = edition.content.gear.map((piece) => gearItem(piece, "", edition));
    return [...skills, ...gear].map(({ _id, ...item }) => ({ ...item, language }));
  });
}
