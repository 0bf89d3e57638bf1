import { says, splitWords } from "../../common/rules/words.ts";
import { type Condition, CONDITIONS } from "../../flex-edge/rules/conditions.ts";

/** The condition that the words of `/condition` name, in any language. */
export function readCondition(text: string): Condition | undefined {
  return CONDITIONS.find((id) => says(splitWords(text), ({ conditions }) => conditions[id]));
}
