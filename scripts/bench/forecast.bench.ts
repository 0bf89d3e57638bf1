import type { Fight, Forecast } from "../../src/rules.ts";
import { builtRules, medianTimes } from "./measure.ts";
import { playFights } from "./play-fights.ts";

const PLAYS = 10_000;
const TARGET = 100;
const FIGHT: Fight = {
  party: Array.from({ length: 6 }, (_, index) => ({ check: 2, edge: 2 + (index % 2), health: 5, armor: 1 })),
  foes: Array.from({ length: 12 }, () => ({ check: 2, edge: 1, health: 3, armor: 0 })),
};

function report(name: string, milliseconds: number, { win, rounds }: Forecast): void {
  const time = milliseconds.toFixed(3).padStart(8);
  console.log(`  ${name.padEnd(15)}${time} ms   win ${win.toFixed(4)}   rounds ${rounds.toFixed(3)}`);
}

export default async function run(): Promise<boolean> {
  const { forecastFight } = await builtRules();
  const exact = (): Forecast => forecastFight(FIGHT);
  const played = (): Forecast => playFights(FIGHT, PLAYS);
  const [exactTime = NaN, playedTime = NaN] = medianTimes([
    { run: exact, calls: 200 },
    { run: played, calls: 1 },
  ]);
  const ratio = playedTime / exactTime;
  console.log(`  ${FIGHT.party.length} against ${FIGHT.foes.length}, median times, nothing cached`);
  report("exact forecast", exactTime, exact());
  report(`${PLAYS.toLocaleString("en")} plays`, playedTime, played());
  console.log(`  The forecast is ${Math.floor(ratio)} times as fast (target: ${TARGET}).`);
  return ratio >= TARGET;
}
