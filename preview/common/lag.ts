/** The least and the most milliseconds that a message takes, one way. */
export type Lag = [least: number, most: number];

const LONGEST = 10_000;

/** Reads `150` or `20-200`. Gives nothing for any other text. */
export function readLag(text: string): Lag | undefined {
  const [, first, second = first] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  const [least, most] = [Number(first), Number(second)];
  return least <= most && most <= LONGEST ? [least, most] : undefined;
}
