// The ways into the party page, the call for a test and the forecast, in Foundry's own interface.
import { onPress } from "../foundry/base/controls.ts";
import { onGamesChange, plays } from "../foundry/base/games.ts";
import { t } from "../foundry/base/i18n.ts";
import { registerTokenTool, type TokenTool } from "../foundry/interface/gm-tools.ts";
import { CallWindow } from "./calls/call-window.ts";
import { forecastCombat, forecastSelected } from "./forecast/forecast-window.ts";
import { PartyWindow } from "./party/party-window.ts";

const PARTY: TokenTool = {
  name: "flexEdgeParty",
  title: "FLEXEDGE.Party.title",
  icon: "fa-solid fa-people-group",
  forPlayers: true,
  isOffered: () => true,
  open: () => PartyWindow.open(),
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
  open: forecastSelected,
};

function isOffered(): boolean {
  return game.user.isGM && plays("flexEdge");
}

/** Foundry may draw only some parts of a sidebar tab again, which leaves the last button in place. */
function addToTracker(tab: HTMLElement): void {
  tab.querySelector(".fe-gm-button")?.remove();
  if (!isOffered()) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "fe-gm-button" });
  button.innerHTML = `<i class="${FORECAST.icon}" aria-hidden="true"></i>`;
  button.append(t(FORECAST.title));
  onPress(button, forecastCombat);
  (tab.querySelector(".combat-tracker-header") ?? tab).append(button);
}

export function registerGMButtons(): void {
  [PARTY, CALL, FORECAST].forEach(registerTokenTool);
  Hooks.on("renderCombatTracker", (_tracker, tab) => addToTracker(tab));
  onGamesChange(() => void ui.combat?.render());
}
