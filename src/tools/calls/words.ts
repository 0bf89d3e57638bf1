import { commandWords, without } from "../../common/rules/languages.ts";
import { fold } from "../../common/rules/text.ts";
import { type Situation, SITUATIONS } from "../../flex-edge/rules/pool.ts";

export interface AskedTest {
  /** Blank when the choice is the player's. */
  skill: string;
  situation: Situation;
}

/** Reads the words of `/test`: a skill, a situation after or before it, both or neither. */
export function readTestWords(text: string): AskedTest {
  const readings = (["end", "start"] as const).flatMap((at) =>
    SITUATIONS.flatMap((situation) => {
      const skill = without(
        text,
        commandWords(({ situations }) => situations[situation]),
        at,
      );
      return skill === undefined ? [] : { skill, situation };
    }),
  );
  const { skill, situation } = readings[0] ?? { skill: text, situation: "normal" };
  return { skill: commandWords(({ anySkill }) => anySkill).includes(fold(skill)) ? "" : skill, situation };
}
