// The GM's ways into the forecast and the call for a test, in Foundry's own interface.
import { onGamesChange, plays } from "../../foundry/games.ts";
import { t } from "../../foundry/i18n.ts";
import { attempt } from "../../foundry/refusal.ts";
import { CallWindow } from "../calls/call-window.ts";
import { forecastCombat, forecastSelected } from "../forecast/forecast-window.ts";

interface Tool {
  name: string;
  title: string;
  icon: string;
  open: () => Promise<unknown>;
}

const CALL: Tool = {
  name: "flexEdgeCall",
  title: "FLEXEDGE.Call.title",
  icon: "fa-solid fa-bullhorn",
  open: () => new CallWindow().render({ force: true }),
};

const FORECAST: Tool = {
  name: "flexEdgeForecast",
  title: "FLEXEDGE.Forecast.title",
  icon: "fa-solid fa-chart-column",
  open: forecastSelected,
};

function isOffered(): boolean {
  return game.user.isGM && plays("flexEdge");
}

/** Foundry may draw only some parts of a sidebar tab again, which leaves the last button in place. */
function addToSidebar(tab: HTMLElement, { title, icon, open }: Tool): void {
  tab.querySelector(".fe-gm-button")?.remove();
  if (!isOffered()) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "fe-gm-button" });
  button.innerHTML = `<i class="${icon}" aria-hidden="true"></i>`;
  button.append(t(title));
  button.onclick = ({ detail }) => detail < 2 && void attempt(open);
  (tab.querySelector(".combat-tracker-header, .directory-header") ?? tab).append(button);
}

export function registerGMButtons(): void {
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens || !isOffered()) return;
    for (const { open, ...tool } of [CALL, FORECAST]) {
      const order = Object.keys(tokens.tools).length + 1;
      tokens.tools[tool.name] = { ...tool, order, button: true, onChange: () => void attempt(open) };
    }
  });
  Hooks.on("renderActorDirectory", (_directory, tab) => addToSidebar(tab, CALL));
  Hooks.on("renderCombatTracker", (_tracker, tab) => addToSidebar(tab, { ...FORECAST, open: forecastCombat }));
  onGamesChange(() => {
    void ui.controls?.render({ reset: true });
    void ui.actors?.render();
    void ui.combat?.render();
  });
}
