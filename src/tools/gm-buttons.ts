// The buttons that the system adds to Foundry's token tools and combat tracker.
import { VolleyWindow } from "../flex-edge/test/targets.ts";
import { currentCombat, selectedActors } from "../foundry/base/actors.ts";
import { FLEX_EDGE, type SheetPart } from "../flex-edge/extension-points/config.ts";
import { onPress } from "../foundry/base/controls.ts";
import { onGamesChange, plays } from "../foundry/base/games.ts";
import { t } from "../foundry/base/i18n.ts";
import { template } from "../foundry/base/templates.ts";
import { registerTokenTool, type TokenTool } from "../foundry/interface/gm-tools.ts";
import { registerKey } from "../foundry/interface/keyboard.ts";
import { isPhone } from "../foundry/sheets/phone.ts";
import { CallWindow } from "./calls/call-window.ts";
import { openFight } from "./forecast/fight-window.ts";
import { PartyWindow } from "./party/party-window.ts";

const PARTY: TokenTool = {
  name: "flexEdgeParty",
  title: "FLEXEDGE.Party.title",
  icon: "fa-solid fa-people-group",
  forPlayers: true,
  isOffered: () => true,
  open: () => PartyWindow.open(),
};

/** A phone's sheet covers the sidebar and the tools, so it has a button of its own. */
const PARTY_ON_PHONE: SheetPart = {
  slot: "tools",
  template: template("tools/party/open-party"),
  prepare: () => (isPhone() ? {} : null),
  readerActions: { openParty: PARTY.open },
};

const CALL: TokenTool = {
  name: "flexEdgeCall",
  title: "FLEXEDGE.Call.title",
  icon: "fa-solid fa-bullhorn",
  isOffered: () => true,
  open: () => new CallWindow().render({ force: true }),
};

const FORECAST: TokenTool = {
  name: "flexEdgeForecast",
  title: "FLEXEDGE.Forecast.title",
  icon: "fa-solid fa-chart-column",
  isOffered,
  open: () => openFight("forecast", selectedActors()),
};

function isOffered(): boolean {
  return game.user.isGM && plays("flexEdge");
}

function trackerButton(label: string, icon: string, open: () => unknown): HTMLButtonElement {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  button.innerHTML = `<i class="${icon}" aria-hidden="true"></i>`;
  button.append(t(label));
  onPress(button, open);
  return button;
}

function addToTracker(tab: HTMLElement): void {
  // Foundry may redraw only some parts of the tab, which leaves the old buttons in place.
  tab.querySelector(".fe-gm-buttons")?.remove();
  if (!isOffered()) return;
  const row = Object.assign(document.createElement("div"), { className: "fe-gm-buttons" });
  row.append(trackerButton(FORECAST.title, FORECAST.icon, () => openFight("forecast")));
  if (currentCombat())
    row.append(trackerButton("FLEXEDGE.Volley.title", "fa-solid fa-burst", () => VolleyWindow.open()));
  (tab.querySelector(".combat-tracker-header") ?? tab).append(row);
}

export function registerGMButtons(): void {
  [PARTY, CALL, FORECAST].forEach(registerTokenTool);
  registerKey("party", "KeyP", PARTY.title, PARTY.open);
  FLEX_EDGE.sheetParts.push(PARTY_ON_PHONE);
  Hooks.on("renderCombatTracker", (_tracker, tab) => addToTracker(tab));
  onGamesChange(() => void ui.combat?.render());
}
