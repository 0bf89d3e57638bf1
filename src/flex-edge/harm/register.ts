import { plays } from "../../foundry/base/games.ts";
import { template } from "../../foundry/base/templates.ts";
import { registerCard } from "../../foundry/cards/card-model.ts";
import { registerCommand } from "../../foundry/interface/commands.ts";
import { registerTokenTool } from "../../foundry/interface/gm-tools.ts";
import { strikesReader, viewHits, withRows } from "../hits/hit-view.ts";
import { proceedWithHits } from "../hits/settling.ts";
import { HarmCard, harmInWords } from "./harm-card.ts";
import { HARM_COMMANDS, isVouchedFor } from "./harm-commands.ts";
import { HarmWindow } from "./harm-window.ts";

const HARM_HANDLER = withRows<HarmCard>({
  view(card) {
    const { context, dependsOn } = viewHits(card);
    const heals = card.kind === "healing";
    return {
      template: template("flex-edge/harm/harm-card"),
      context: {
        ...context,
        heals,
        label: card.label,
        title: harmInWords(card),
        tone: strikesReader(card) && (heals ? "success" : "failure"),
        isTyped: heals && card.openHits.some((hit) => card.waitsFor(hit) === "defender"),
      },
      dependsOn,
    };
  },

  actions: {},

  async proceed(card, revealed) {
    if (card.origin && !card.parent.author?.isGM && !(await isVouchedFor(card))) await card.save({ origin: "" });
    await proceedWithHits(card.current, revealed);
  },
});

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
