import { closestLanguage, PACK_LANGUAGES, WORDS } from "../../common/rules/languages.ts";
import { refuse } from "./refusal.ts";
import { SYSTEM_ID } from "./system.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "flex-edge.packLanguage": string;
  }
  interface FlagConfig {
    JournalEntryPage: { "flex-edge": { page?: string } };
  }
}

/** The language of the packs that this user reads best. */
export function userLanguage(): string {
  return closestLanguage(game.i18n.lang, PACK_LANGUAGES);
}

function packLanguage(): string {
  const chosen = game.settings.get(SYSTEM_ID, "packLanguage");
  return PACK_LANGUAGES.includes(chosen) ? chosen : userLanguage();
}

/** One of the system's packs, by its name without the language. */
export function systemPack<Type extends foundry.documents.collections.CompendiumCollection.DocumentName>(
  name: string,
  language = packLanguage(),
): foundry.documents.collections.CompendiumCollection<Type> {
  const id = `${SYSTEM_ID}.${name}-${language}`;
  const pack: unknown = game.packs.get(id) ?? refuse("FLEXEDGE.Refusal.noPack", { name: id });
  return pack as foundry.documents.collections.CompendiumCollection<Type>;
}

/** Opens the rules journal at a page, in the reader's own language. */
export async function openRules(pageKey: string): Promise<void> {
  for (const entry of await systemPack<"JournalEntry">("rules", userLanguage()).getDocuments()) {
    const page = entry.pages.find((candidate) => candidate.getFlag(SYSTEM_ID, "page") === pageKey);
    if (!page) continue;
    const options = { force: true, pageId: page.id };
    await (entry.sheet as foundry.applications.api.ApplicationV2.Any).render(options);
    return;
  }
  refuse("FLEXEDGE.Refusal.noPack", { name: pageKey });
}

/** Takes the other languages' packs off the compendium tab, with a folder that held nothing else. They stay loaded. */
function showOneLanguage(directory: HTMLElement): void {
  for (const code of PACK_LANGUAGES.filter((each) => each !== packLanguage())) {
    for (const entry of directory.querySelectorAll(`[data-pack^="${SYSTEM_ID}."][data-pack$="-${code}"]`)) {
      const folder = entry.closest(".folder");
      entry.remove();
      if (!folder?.querySelector(".directory-item")) folder?.remove();
    }
  }
}

export function registerPacks(): void {
  Hooks.on("renderCompendiumDirectory", (_app, element) => showOneLanguage(element));
  game.settings.register(SYSTEM_ID, "packLanguage", {
    name: "FLEXEDGE.Settings.packLanguage.name",
    hint: "FLEXEDGE.Settings.packLanguage.hint",
    scope: "world",
    config: true,
    type: String,
    choices: {
      "": "FLEXEDGE.Settings.packLanguage.unset",
      ...Object.fromEntries(PACK_LANGUAGES.map((code) => [code, WORDS[code]?.name])),
    },
    default: "",
    onChange: () => void ui.compendium.render(),
  });
}

/** A world's packs are in the language of its first GM, until one says otherwise. */
export async function choosePackLanguage(): Promise<void> {
  if (!game.settings.get(SYSTEM_ID, "packLanguage")) await game.settings.set(SYSTEM_ID, "packLanguage", userLanguage());
}
