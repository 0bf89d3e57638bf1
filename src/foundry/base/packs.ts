import { refuse } from "./refusal.ts";
import { SYSTEM_ID } from "./system.ts";

const LANGUAGES = { en: "FLEXEDGE.Settings.packLanguage.en", fr: "FLEXEDGE.Settings.packLanguage.fr" };
export type Language = keyof typeof LANGUAGES;

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "flex-edge.packLanguage": string;
  }
  interface FlagConfig {
    JournalEntryPage: { "flex-edge": { page?: string } };
  }
}

export function userLanguage(): Language {
  return game.i18n.lang.startsWith("fr") ? "fr" : "en";
}

function packLanguage(): Language {
  const chosen = game.settings.get(SYSTEM_ID, "packLanguage");
  return chosen === "en" || chosen === "fr" ? chosen : userLanguage();
}

/** One of the system's packs, by its name without the language. */
export function systemPack<Type extends foundry.documents.collections.CompendiumCollection.DocumentName>(
  name: string,
  language: Language = packLanguage(),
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

export function registerPacks(): void {
  game.settings.register(SYSTEM_ID, "packLanguage", {
    name: "FLEXEDGE.Settings.packLanguage.name",
    hint: "FLEXEDGE.Settings.packLanguage.hint",
    scope: "world",
    config: true,
    type: String,
    choices: { "": "FLEXEDGE.Settings.packLanguage.unset", ...LANGUAGES },
    default: "",
  });
  Hooks.once("ready", () => {
    if (game.user.isActiveGM && !game.settings.get(SYSTEM_ID, "packLanguage")) {
      void game.settings.set(SYSTEM_ID, "packLanguage", userLanguage());
    }
  });
}
