import type * as Rules from "../../src/rules.ts";

/** The default export of a `*.bench.ts` file. It prints its figures, and says whether they meet its target. */
export type Benchmark = () => Promise<boolean>;

export interface Contender {
  run: () => unknown;
  /** Calls per sample: enough for a sample to outlast the clock's grain. */
  calls: number;
}

const WARM_UP_SAMPLES = 5;
const SAMPLES = 31;

/** The built `flex-edge/rules`, which is what users run. */
export async function builtRules(): Promise<typeof Rules> {
  return (await import(new URL("../../dist/rules.mjs", import.meta.url).href)) as typeof Rules;
}

function sample({ run, calls }: Contender): number {
  const start = performance.now();
  for (let call = 0; call < calls; call++) run();
  return (performance.now() - start) / calls;
}

/** Each contender's median milliseconds per call. They take turns, so that a busy machine slows them alike. */
export function medianTimes(contenders: readonly Contender[]): number[] {
  const turns = Array.from({ length: WARM_UP_SAMPLES + SAMPLES }, () => contenders.map(sample)).slice(WARM_UP_SAMPLES);
  return contenders.map((_, index) => turns.map((turn) => turn[index]!).sort((a, b) => a - b)[SAMPLES >> 1]!);
}
