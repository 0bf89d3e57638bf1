import { plays } from "../../foundry/base/games.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { template } from "../../foundry/base/templates.ts";
import { registerCard } from "../../foundry/cards/card-model.ts";
import { affectedActors, type Command, registerCommand, wordsAfter } from "../../foundry/interface/commands.ts";
import { registerTokenTool } from "../../foundry/interface/gm-tools.ts";
import { linksByGM } from "../../foundry/interface/vouching.ts";
import { isFighter } from "../data/fighter.ts";
import { party } from "../data/party.ts";
import { attackInWords, viewHits, withRows } from "../hits/hit-view.ts";
import { autoSettle } from "../hits/settling.ts";
import { type Harm, HarmCard, postHarm, requireAmount } from "./harm-card.ts";
import { HarmWindow } from "./harm-window.ts";
import { readHarmWords } from "./words.ts";

function harmCommand(name: "damage" | "heal", icon: string): Command {
  return {
    name,
    icon,
    read(words) {
      const { amount, direct, unknown } = readHarmWords(words, name);
      if (unknown) refuse(`FLEXEDGE.Command.${name}.unknown`, { name: unknown });
      const kind = name === "heal" ? "healing" : direct ? "direct" : "harm";
      const asked: Harm = { kind, amount: requireAmount(amount) };
      const label = attackInWords(asked);
      return {
        label,
        effect: asked,
        async run(click, link) {
          const harm = { ...asked, label: link?.label };
          if (click?.shiftKey && game.user.isGM) return new HarmWindow(harm).render({ force: true });
          const targets = await affectedActors(isFighter, label, party(), link?.word);
          return targets.length > 0 && postHarm(targets, harm, link?.origin);
        },
      };
    },
  };
}

const HARM_COMMANDS = [harmCommand("damage", "fa-heart-crack"), harmCommand("heal", "fa-heart-pulse")];

/** Whether a GM wrote, where the card says, a link for exactly what it deals. */
async function isVouchedFor({ origin, kind, amount }: HarmCard): Promise<boolean> {
  const name = kind === "healing" ? "heal" : "damage";
  return (await linksByGM(origin)).some((line) => {
    const asked = readHarmWords(wordsAfter(name, line) ?? "", name);
    return asked.amount === amount && asked.direct === (kind === "direct");
  });
}

const HARM_HANDLER = withRows<HarmCard>({
  view(card) {
    const { rows, strikesReader, context, dependsOn } = viewHits(card);
    const heals = card.kind === "healing";
    return {
      template: template("flex-edge/harm/harm-card"),
      context: {
        ...context,
        heals,
        label: card.label,
        title: attackInWords(card),
        tone: strikesReader && (heals ? "success" : "failure"),
        isTyped: heals && rows.some((row) => row.state === "waiting" && card.waitsFor(row) === "defender"),
      },
      dependsOn,
    };
  },

  actions: {},

  async autoApply(card) {
    if (card.origin && !card.parent.author?.isGM && !(await isVouchedFor(card))) await card.save({ origin: "" });
    await autoSettle(card.current);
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
