import { fold } from "../../common/rules/text.ts";
import { type Situation, SITUATIONS } from "../../flex-edge/rules/pool.ts";

/** A journal is written in one language and may be read in the other. A situation's own name is its English word. */
const IN_FRENCH = { disadvantage: "desavantage", normal: "normale", advantage: "avantage" };

export interface AskedTest {
  /** Blank when the choice is the player's. */
  skill: string;
  situation: Situation;
}

function situationOf(word = ""): Situation | undefined {
  return SITUATIONS.find((situation) => [situation, IN_FRENCH[situation]].includes(fold(word)));
}

/** Reads the words of `/test`: a skill, a situation after or before it, both or neither. */
export function readTestWords(text: string): AskedTest {
  const words = text.split(" ");
  const place = [-1, 0].find((end) => situationOf(words.at(end)));
  const [word] = place === undefined ? [] : words.splice(place, 1);
  return { skill: words.join(" "), situation: situationOf(word) ?? "normal" };
}
