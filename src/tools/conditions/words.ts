import { commandWords } from "../../common/rules/languages.ts";
import { fold } from "../../common/rules/text.ts";
import { type Condition, CONDITIONS } from "../../flex-edge/rules/conditions.ts";

/** The condition that the words of `/condition` name, in any language. */
export function readCondition(text: string): Condition | undefined {
  const plain = fold(text.replace(/[\s\p{P}=]+/gu, " ").trim());
  return CONDITIONS.find((id) => commandWords(({ conditions }) => conditions[id]).includes(plain));
}
