import { redrawAllCards } from "../foundry/cards/redraw.ts";
import { attempt } from "../foundry/refusal.ts";
import { enqueue } from "../foundry/relay/queue.ts";
import { redrawSheets } from "../foundry/sheets/actor-sheet.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { copyDecks } from "./decks/copy.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "flex-edge.criticals": string;
  }
}

export function criticalsAre(choice: "off" | "offered" | "automatic"): boolean {
  return game.settings.get(SYSTEM_ID, "criticals") === choice;
}

export function redrawTools(): void {
  void ui.controls?.render({ reset: true });
}

/** A settings menu must be an application. This one has nothing to ask, so it opens no window. */
class CopyDecks extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await attempt(() => enqueue(copyDecks));
    return this;
  }
}

export function registerSettings(): void {
  game.settings.register(SYSTEM_ID, "criticals", {
    name: "FLEXEDGE.Critical.setting.name",
    hint: "FLEXEDGE.Critical.setting.hint",
    scope: "world",
    config: true,
    type: String,
    choices: {
      off: "FLEXEDGE.Critical.setting.off",
      offered: "FLEXEDGE.Critical.setting.offered",
      automatic: "FLEXEDGE.Critical.setting.automatic",
    },
    default: "offered",
    onChange() {
      redrawAllCards();
      redrawSheets();
      redrawTools();
    },
  });
  game.settings.registerMenu(SYSTEM_ID, "copyDecks", {
    name: "FLEXEDGE.Decks.name",
    label: "FLEXEDGE.Decks.copy",
    hint: "FLEXEDGE.Decks.hint",
    icon: "fa-solid fa-copy",
    type: CopyDecks,
    restricted: true,
  });
}
