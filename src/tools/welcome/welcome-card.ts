import { GAME_CHOICES, plays } from "../../foundry/base/games.ts";
import { t } from "../../foundry/base/i18n.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { openRules } from "../../foundry/base/packs.ts";
import { SKIN_CHOICES, worldGenre } from "../../foundry/base/skin.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { type CardHandler, CardModel, findCard } from "../../foundry/cards/card-model.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { registerSettingsButton } from "../../foundry/interface/gm-tools.ts";
import { onTakeover } from "../../foundry/relay/relay.ts";
import { importAdventure, offeredAdventures } from "./adventure.ts";
import { offered, TOOLS } from "./sidebar.ts";

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    welcome: WelcomeCard;
  }
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "flex-edge.welcomed": boolean;
  }
}

/** The card that greets a new world. It stores nothing: each user sees what they may do now. */
export class WelcomeCard extends CardModel {
  override get summary(): string {
    return t("FLEXEDGE.Welcome.title");
  }
}

export const WELCOME_HANDLER: CardHandler<WelcomeCard> = {
  view: () => ({
    template: template("tools/welcome/welcome-card"),
    context: {
      ...offered(),
      games: GAME_CHOICES,
      chosen: game.settings.get(SYSTEM_ID, "games"),
      skins: SKIN_CHOICES,
      skin: worldGenre(),
      adventures: offeredAdventures(),
    },
  }),
  actions: {
    ...TOOLS,
    importAdventure: (_card, { key = "" }) => importAdventure(key),
    readRules: () => openRules(plays("flexEdge") ? "characters" : "fudge"),
    chooseSkin: (_card, { key = "" }) => game.settings.set(SYSTEM_ID, "skin", key),
    chooseGames: (_card, { key = "" }) => game.settings.set(SYSTEM_ID, "games", key),
  },
};

async function postWelcome(id?: string): Promise<void> {
  await postCard({ type: "welcome", system: {}, id });
}

/** The id holds against two GMs and a lost connection, and the setting outlasts the card. */
async function welcomeOnce(): Promise<void> {
  if (game.settings.get(SYSTEM_ID, "welcomed")) return;
  await postWelcome(idFrom("welcome"));
  await game.settings.set(SYSTEM_ID, "welcomed", true);
}

/** Moves the card to the end of the log. */
async function welcomeAgain(): Promise<void> {
  for (const message of game.messages.contents) if (findCard(message, WelcomeCard)) await message.delete();
  await postWelcome();
  showLog();
}

function showLog(): void {
  ui.sidebar.expand();
  ui.chat.activate();
}

/** The sidebar starts collapsed, where a card shows for five seconds or not at all. It opens until play has begun. */
function greetNewcomer(): void {
  if (game.messages.contents.at(-1)?.system instanceof WelcomeCard && !game.user.character) showLog();
}

export function registerWelcomeOnce(): void {
  game.settings.register(SYSTEM_ID, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  const button = {
    name: "FLEXEDGE.Welcome.menu.name",
    label: "FLEXEDGE.Welcome.menu.label",
    hint: "FLEXEDGE.Welcome.menu.hint",
    icon: "fa-solid fa-door-open",
  };
  registerSettingsButton("welcome", button, welcomeAgain);
  Hooks.once("ready", greetNewcomer);
  Hooks.on("createChatMessage", ({ system }) => {
    if (system instanceof WelcomeCard) greetNewcomer();
  });
  onTakeover(welcomeOnce);
}
