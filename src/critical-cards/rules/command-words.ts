import { awaitsValue, isNumeric, joinWords, readNumber, says, splitWords, take } from "../../common/rules/words.ts";

/** The counts that a command may give. The others come from the victim. */
export const ASKED_COUNTS = ["disruptor", "vicious", "other"] as const;

interface AskedDraw {
  given: Partial<Record<(typeof ASKED_COUNTS)[number], number>>;
  /** The first word that could not be read. */
  unknown?: string;
}

/** Reads the words of `/critical`: `vicious=2 disruptor`, or `Critical card, Other −1`. A word alone counts 1. */
export function readCriticalWords(text: string): AskedDraw {
  const words = splitWords(text);
  take(words, ({ criticalCard }) => criticalCard);
  const given: AskedDraw["given"] = {};
  while (words.length > 0) {
    const read = words.splice(0, isNumeric(words[1]) || awaitsValue(words.slice(0, 1)) ? 2 : 1);
    const name = ASKED_COUNTS.find((each) => says(read.slice(0, 1), ({ adjustments }) => adjustments[each]));
    const count = readNumber(read[1]?.text ?? (awaitsValue(read) ? "" : "1"));
    if (!name || Number.isNaN(count)) return { given, unknown: joinWords(read) };
    given[name] = count;
  }
  return { given };
}
