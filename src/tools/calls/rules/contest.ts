/** The most successes that a call may need. */
export const MAX_NEEDS = 3;

/**
 * The successes that win a contest, in which `null` is a result that is not known yet. There are none until all are
 * known, with nobody to contest, or if nobody has a success.
 */
export function mostSuccesses(results: (number | null)[]): number | undefined {
  const known = results.filter((successes) => successes !== null);
  const most = Math.max(0, ...known);
  return known.length > 1 && known.length === results.length && most > 0 ? most : undefined;
}
