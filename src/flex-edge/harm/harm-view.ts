import { template } from "../../foundry/base/templates.ts";
import { strikesReader, viewHits, withRows } from "../hits/hit-view.ts";
import { proceedWithHits } from "../hits/settling.ts";
import { type HarmCard, harmInWords } from "./harm-card.ts";
import { isVouchedFor } from "./harm-commands.ts";

export const HARM_HANDLER = withRows<HarmCard>({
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
