/** The party acts first, then everyone else. */
export function initiativeOf(onPartySide: boolean): number {
  return onPartySide ? 2 : 1;
}
