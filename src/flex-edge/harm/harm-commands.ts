import { refuse } from "../../foundry/base/refusal.ts";
import { affectedActors, type Command, wordsAfter } from "../../foundry/interface/commands.ts";
import { linksByGM } from "../../foundry/interface/vouching.ts";
import { isFighter } from "../data/fighter.ts";
import { party } from "../data/party.ts";
import { type Harm, type HarmCard, harmInWords, postHarm, requireAmount } from "./harm-card.ts";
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
      const label = harmInWords(asked);
      return {
        label,
        async run(click, link) {
          const harm = { ...asked, label: link?.label };
          if (click?.shiftKey && game.user.isGM) return new HarmWindow(harm).render({ force: true });
          const targets = await affectedActors(isFighter, label, party());
          return targets.length > 0 && postHarm(targets, harm, link?.origin);
        },
      };
    },
  };
}

export const HARM_COMMANDS = [harmCommand("damage", "fa-heart-crack"), harmCommand("heal", "fa-heart-pulse")];

/** Whether a GM wrote, where the card says, a link for exactly what it deals. */
export async function isVouchedFor({ origin, kind, amount }: HarmCard): Promise<boolean> {
  const name = kind === "healing" ? "heal" : "damage";
  return (await linksByGM(origin)).some((line) => {
    const asked = readHarmWords(wordsAfter(name, line) ?? "", name);
    return asked.amount === amount && asked.direct === (kind === "direct");
  });
}
