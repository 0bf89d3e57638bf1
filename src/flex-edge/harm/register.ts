import { plays } from "../../foundry/base/games.ts";
import { registerCard } from "../../foundry/cards/card-model.ts";
import { registerCommand } from "../../foundry/interface/commands.ts";
import { registerTokenTool } from "../../foundry/interface/gm-tools.ts";
import { HarmCard } from "./harm-card.ts";
import { HARM_COMMANDS } from "./harm-commands.ts";
import { HARM_HANDLER } from "./harm-view.ts";
import { HarmWindow } from "./harm-window.ts";

export function registerHarm(): void {
  registerCard("harm", HarmCard, HARM_HANDLER);
  registerCard("healing", HarmCard, HARM_HANDLER);
  HARM_COMMANDS.forEach(registerCommand);
  registerTokenTool({
    name: "flexEdgeHarm",
    title: "FLEXEDGE.Harm.tool",
    icon: "fa-solid fa-heart-crack",
    isOffered: () => plays("flexEdge"),
    open: () => new HarmWindow().render({ force: true }),
  });
}
