// What the welcome card and the Actors sidebar offer.
import { OWN_SETTING, type SettingChoice } from "../../common/rules/genres.ts";
import { onPress } from "../../foundry/base/controls.ts";
import { GAME_CHOICES, onGamesChange, plays } from "../../foundry/base/games.ts";
import { t } from "../../foundry/base/i18n.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { chooseSetting, fillInGenre, ownFolder, worldSetting } from "../../foundry/base/own-setting.ts";
import { openRules } from "../../foundry/base/packs.ts";
import { attempt } from "../../foundry/base/refusal.ts";
import { SKIN_CHOICES, worldGenre } from "../../foundry/base/skin.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { render, template } from "../../foundry/base/templates.ts";
import { type CardHandler, CardModel, findCard } from "../../foundry/cards/card-model.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { registerSettingsButton } from "../../foundry/interface/gm-tools.ts";
import { onTakeover } from "../../foundry/relay/relay.ts";
import { CREATION_WINDOWS } from "../creation/creation-windows.ts";
import { openFight } from "../forecast/fight-window.ts";
import { PartyWindow } from "../party/party-window.ts";
import { copySetting } from "../statblocks/export-setting.ts";
import { mayCreateActors } from "../statblocks/import.ts";
import { PasteWindow } from "../statblocks/paste-window.ts";
import { importAdventure, offeredAdventures } from "./adventure.ts";

const TOOLS: Record<string, () => Promise<unknown>> = {
  makeCharacter: () => CREATION_WINDOWS.character.open(),
  makeFudge: () => CREATION_WINDOWS.fudge.open(),
  paste: () => PasteWindow.open(),
  buildFight: () => openFight("build"),
  party: () => PartyWindow.open(),
};

/** Decides which buttons a user gets. */
function buttonContext() {
  return {
    flexEdge: plays("flexEdge"),
    rollForFudge: plays("rollForFudge"),
    isGM: game.user.isGM,
    mayCreate: mayCreateActors(),
  };
}

async function addButtons(directory: HTMLElement): Promise<void> {
  const html = await render(template("tools/welcome/sidebar"), buttonContext());
  // Foundry may have redrawn the list alone, and kept the header.
  directory.querySelector(".fe-actor-tools")?.remove();
  const actions = directory.querySelector(".header-actions");
  // Foundry gives a player no buttons there, and may leave the row out.
  if (actions) actions.insertAdjacentHTML("afterend", html);
  else directory.insertAdjacentHTML("afterbegin", html);
  for (const button of directory.querySelectorAll<HTMLElement>(".fe-actor-tools button")) {
    onPress(button, () => TOOLS[button.dataset.flexAction ?? ""]?.());
  }
}

export function registerSidebar(): void {
  Hooks.on("renderActorDirectory", (_app, element) => void attempt(() => addButtons(element)));
  onGamesChange(() => void ui.actors.render());
}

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
      ...buttonContext(),
      games: GAME_CHOICES,
      chosen: game.settings.get(SYSTEM_ID, "games"),
      skins: SKIN_CHOICES,
      skin: worldGenre(),
      setting: worldSetting(),
      fillIn: fillInGenre(),
      adventures: offeredAdventures(),
    },
    dependsOn: ["Folder"],
  }),
  actions: {
    ...TOOLS,
    importAdventure: (_card, { key = "" }) => importAdventure(key),
    readRules: () => openRules(plays("flexEdge") ? "characters" : "fudge"),
    chooseSetting: (_card, { key }) =>
      key === OWN_SETTING && !ownFolder() ? PasteWindow.openForSetting() : chooseSetting(key as SettingChoice),
    chooseFillIn: (_card, { key = "" }) => game.settings.set(SYSTEM_ID, "ownSetting", key),
    pasteSetting: () => PasteWindow.openForSetting(),
    copySetting: () => copySetting(),
    chooseSkin: (_card, { key = "" }) => game.settings.set(SYSTEM_ID, "skin", key),
    chooseGames: (_card, { key = "" }) => game.settings.set(SYSTEM_ID, "games", key),
  },
};

/** The fixed id stops two GMs from posting a card each. The setting stops a deleted card from coming back. */
async function welcomeOnce(): Promise<void> {
  if (game.settings.get(SYSTEM_ID, "welcomed")) return;
  await postCard({ type: "welcome", system: {}, id: idFrom("welcome") });
  await game.settings.set(SYSTEM_ID, "welcomed", true);
}

/** Moves the card to the end of the log. */
async function welcomeAgain(): Promise<void> {
  for (const message of game.messages.contents) if (findCard(message, WelcomeCard)) await message.delete();
  await postCard({ type: "welcome", system: {} });
  showLog();
}

function showLog(): void {
  ui.sidebar.expand();
  ui.chat.activate();
}

/** Foundry starts with the sidebar collapsed, so a newcomer would miss the card. Open it until play has begun. */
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
