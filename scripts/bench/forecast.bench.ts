import type { Fight, Forecast } from "../../src/rules.ts";
import { builtRules, medianTimes } from "./measure.ts";
import { playFights } from "./play-fights.ts";
import { shippedRosters } from "./rosters.ts";

const PLAYS = 10_000;
const PARTY = Array.from({ length: 6 }, (_, index) => ({ check: 2, edge: 2 + (index % 2), health: 5, armor: 1 }));
const FIGHT: Fight = {
  party: PARTY,
  foes: Array.from({ length: 12 }, () => ({ check: 2, edge: 1, health: 3, armor: 0 })),
};
/** The most time that each may take, as a share of the baseline's. */
const TARGETS = { exact: 1 / 100, spread: 1 / 2, build: 5 };

interface Row {
  name: string;
  run: () => Forecast;
  calls: number;
  target?: number;
}

function inWords(share: number): string {
  return share < 1 ? `${(1 / share).toFixed(1)} times as fast` : `${share.toFixed(1)} baselines`;
}

export default async function run(): Promise<boolean> {
  const { buildFight, forecastFight } = await builtRules();
  const roster = Object.values(shippedRosters()).flat();
  const building = (win: number, shape: "any" | "mob" | "boss"): Row => ({
    name: `build ${shape}, ${win * 100}%`,
    run: () => buildFight({ party: PARTY, roster, win, shape }),
    calls: 1,
    target: TARGETS.build,
  });
  const rows: Row[] = [
    { name: `${PLAYS.toLocaleString("en")} plays`, run: () => playFights(FIGHT, PLAYS), calls: 1 },
    { name: "exact forecast", run: () => forecastFight(FIGHT), calls: 200, target: TARGETS.exact },
    {
      name: "spread estimate",
      run: () => forecastFight({ ...FIGHT, targeting: "spread" }),
      calls: 1,
      target: TARGETS.spread,
    },
    building(0.85, "any"),
    building(0.4, "mob"),
    building(0.65, "boss"),
  ];
  const times = medianTimes(rows);
  console.log(
    `  6 against ${FIGHT.foes.length}, or against ${roster.length} kinds to build from; medians, nothing cached`,
  );
  const results = rows.map(({ name, run: forecast, target }, index) => {
    const share = times[index]! / times[0]!;
    const { win, rounds } = forecast();
    const figures = `${times[index]!.toFixed(3).padStart(8)} ms   win ${win.toFixed(4)}   rounds ${rounds.toFixed(3)}`;
    console.log(
      `  ${name.padEnd(17)}${figures}   ${target ? `${inWords(share)} (target: ${inWords(target)})` : "baseline"}`,
    );
    return share <= (target ?? 1);
  });
  return results.every(Boolean);
}
