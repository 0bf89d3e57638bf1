const SHORT = 8;
const MAX_REMEMBERED = 4096;

/**
 * A pure function that keeps its answers for short texts, which callers must not change.
 * Only short texts can fill a paste by the hundred thousand.
 */
export function remembered<T>(answer: (text: string) => T): (text: string) => T {
  const answers = new Map<string, T>();
  return (text) => {
    if (text.length > SHORT) return answer(text);
    if (answers.size > MAX_REMEMBERED) answers.clear();
    const found = answers.get(text) ?? answer(text);
    answers.set(text, found);
    return found;
  };
}
