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
}

/** Reads the words of `/fudge`: the opposition's level, by its name or its number. */
export function readFudgeWords(text: string): AskedRoll {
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
