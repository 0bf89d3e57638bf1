// What the welcome card and the Actors sidebar offer.
import { onPress } from "../../foundry/base/controls.ts";
import { onGamesChange, plays } from "../../foundry/base/games.ts";
import { attempt } from "../../foundry/base/refusal.ts";
import { render, template } from "../../foundry/base/templates.ts";
import { CREATION_WINDOWS } from "../creation/creation-windows.ts";
import { openBuilder } from "../forecast/build-window.ts";
import { PartyWindow } from "../party/party-window.ts";
import { mayCreateActors } from "../statblocks/import.ts";
import { PasteWindow } from "../statblocks/paste-window.ts";

export const TOOLS: Record<string, () => Promise<unknown>> = {
  makeCharacter: () => CREATION_WINDOWS.character.open(),
  makeFudge: () => CREATION_WINDOWS.fudge.open(),
  paste: () => PasteWindow.open(),
  buildFight: () => openBuilder(),
  party: () => PartyWindow.open(),
};

/** What decides which buttons a user gets. */
export function offered(): Record<"flexEdge" | "rollForFudge" | "isGM" | "mayCreate", boolean> {
  return {
    flexEdge: plays("flexEdge"),
    rollForFudge: plays("rollForFudge"),
    isGM: game.user.isGM,
    mayCreate: mayCreateActors(),
  };
}

async function addButtons(directory: HTMLElement): Promise<void> {
  const html = await render(template("tools/welcome/sidebar"), offered());
  // Foundry may have redrawn the list alone, and kept the header.
  directory.querySelector(".fe-actor-tools")?.remove();
  const actions = directory.querySelector(".header-actions");
  // A player has no action of Foundry's there, and may have no row for them.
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
