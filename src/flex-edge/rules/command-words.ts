import { isNumeric, readAmount, says, splitWords, take } from "../../common/rules/words.ts";
import { type Condition, CONDITIONS } from "./conditions.ts";

interface AskedHarm {
  /** Blank if none is given. It is text unless it is a whole number. */
  amount: number | string;
  direct: boolean;
  /** The first word that means nothing here. */
  unknown?: string;
}

/** Reads the words of `/damage` or `/heal`: `2 direct`, or a link's own label, as in `Direct harm: 2 damage`. */
export function readHarmWords(text: string, command: "damage" | "heal"): AskedHarm {
  const asked: AskedHarm = { amount: "", direct: false };
  const words = splitWords(text);
  while (words.length > 0) {
    if (asked.amount === "" && isNumeric(words[0])) asked.amount = readAmount(words.shift()?.text ?? "");
    else if (command === "damage" && take(words, ({ harm }) => harm.direct)) asked.direct = true;
    else if (!take(words, ({ names, harm }) => `${names[command]}|${harm[command]}`))
      return { ...asked, unknown: words[0]?.text };
  }
  return asked;
}

/** The condition that the words of `/condition` name, in any language. */
export function readCondition(text: string): Condition | undefined {
  return CONDITIONS.find((id) => says(splitWords(text), ({ conditions }) => conditions[id]));
}
