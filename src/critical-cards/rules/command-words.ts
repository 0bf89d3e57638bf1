import { commandWords, without } from "../../common/rules/languages.ts";
import { fold } from "../../common/rules/text.ts";

/** The counts that a command may give. The others come from the victim. */
export const ASKED_COUNTS = ["disruptor", "vicious", "other"] as const;

interface AskedDraw {
  given: Partial<Record<(typeof ASKED_COUNTS)[number], number>>;
  /** The first word that is no adjustment. */
  unknown?: string;
}

/** Reads the words of `/critical`: `vicious=2 disruptor`, or `Critical card, Other −1`. A word alone counts 1. */
export function readCriticalWords(text: string): AskedDraw {
  const plain = text.replace(/[ ,;]+/g, " ").trim();
  const counts =
    without(
      plain,
      commandWords(({ criticalCard }) => criticalCard),
    ) ?? plain;
  const given: AskedDraw["given"] = {};
  for (const word of counts.replace(/ ?= ?| (?=[+−-]?\d)/g, "=").match(/\S+/g) ?? []) {
    const [, key = "", count = 1] = /^([^=]+)(?:=([+-]?\d+))?$/.exec(fold(word).replace("−", "-")) ?? [];
    const name = ASKED_COUNTS.find((each) => commandWords(({ adjustments }) => adjustments[each]).includes(key));
    if (!name) return { given, unknown: word };
    given[name] = Number(count);
  }
  return { given };
}
