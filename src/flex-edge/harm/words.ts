import { commandWords } from "../../common/rules/languages.ts";
import { fold } from "../../common/rules/text.ts";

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
  const known = commandWords(({ names, harm }) => `${names[command]}|${harm[command]}`);
  const direct = command === "damage" ? commandWords(({ harm }) => harm.direct) : [];
  // A comma between digits is a decimal mark, and must not make two amounts.
  for (const word of text.split(/[\s;:=()]+|,(?!\d)/).filter(Boolean)) {
    if (direct.includes(fold(word))) asked.direct = true;
    else if (/\d/.test(word) && asked.amount === "") asked.amount = /^\+?\d+$/.test(word) ? Number(word) : word;
    else if (!known.includes(fold(word))) return { ...asked, unknown: word };
  }
  return asked;
}
