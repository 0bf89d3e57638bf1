import { joinWords, readNumber, says, splitWords, take, type Word } from "../../common/rules/words.ts";
import { LADDER_LEVELS, readLadder } from "./ladder.ts";

interface AskedRoll {
  /** The opposition as it was typed. When blank, the default opposition applies. */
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
  return { ...readLevel(splitWords(level)), ...(prompt && { prompt }) };
}

/** A level is written as its name or its number. */
function readLevel(words: Word[]): AskedRoll {
  if (words.length === 0 || says(words, ({ anyLevel }) => anyLevel)) return { name: "", against: false };
  const against = words.length > 1 && take(words, ({ against }) => against) !== undefined;
  const name = joinWords(words);
  const level = LADDER_LEVELS.find(
    (each) => readNumber(name) === each || says(words, ({ ladder }) => ladder[readLadder(each).rung]),
  );
  return { name, level, against };
}
