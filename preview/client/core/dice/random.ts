/** A die's next result, or a bare number from 0 up to 1 for whatever else draws on `CONFIG.Dice.randomUniform`. */
export type LoadedDie = { faces: number | "f"; result: number } | number;

const loaded: number[] = [];
let source = Math.random;

function uniformFor(die: LoadedDie): number {
  if (typeof die === "number") return die;
  const [faces, face] = die.faces === "f" ? [3, die.result + 2] : [die.faces, die.result];
  if (!Number.isInteger(face) || face < 1 || face > faces)
    throw new RangeError(`A d${die.faces} cannot show ${die.result}.`);
  return 1 - (face - 0.5) / faces;
}

export function loadDice(dice: LoadedDie[]): void {
  loaded.push(...dice.map(uniformFor));
}

/** Makes the dice that are not loaded repeatable. */
export function seed(start: number): void {
  let state = start | 0;
  // A Weyl sequence, scrambled by multiplying and shifting.
  source = () => {
    state = (state + 0x9e3779b9) | 0;
    const once = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return ((twice ^ (twice >>> 16)) >>> 0) / 2 ** 32;
  };
}

export const randomUniform = (): number => loaded.shift() ?? source();
