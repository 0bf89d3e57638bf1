import { commandWords, without } from "../../common/rules/languages.ts";
import { fold } from "../../common/rules/text.ts";
import { LADDER_LEVELS, readLadder } from "./ladder.ts";

interface AskedRoll {
  /** The opposition as it was typed. When blank, the roll is opposed as any other is. */
  name: string;
  /** Absent when the name is blank, or is no level. */
  level?: number;
  /** Whether it was written as "against Good". */
  against: boolean;
  /** What is attempted. */
  prompt?: string;
}

/** Reads the words of `/fudge`: the opposition's level, then what is attempted, after a colon or in quotation marks. */
export function readFudgeWords(text: string): AskedRoll {
  const [, level = text, said = ""] = /^([^:"“«„]*):?(.*)$/s.exec(text) ?? [];
  const prompt = said.trim().replace(/^["“«„]\s*([^"“”«»„]*?)\s*["”»“]$/, "$1");
  return { ...readLevel(level.trim()), ...(prompt && { prompt }) };
}

/** By its name or its number. */
function readLevel(text: string): AskedRoll {
  if (!text || commandWords(({ anyLevel }) => anyLevel).includes(fold(text))) return { name: "", against: false };
  const name =
    without(
      text,
      commandWords(({ against }) => against),
    ) || text;
  const word = fold(name).replace("−", "-");
  const level = LADDER_LEVELS.find(
    (each) => Number(word) === each || commandWords(({ ladder }) => ladder[readLadder(each).rung]).includes(word),
  );
  return { name, level, against: name !== text };
}
