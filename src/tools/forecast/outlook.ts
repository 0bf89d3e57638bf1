import { decimal, percent } from "../../foundry/base/i18n.ts";
import { forecastByRound } from "./rules/by-round.ts";
import { type Fight, fightSize, MAX_FIGHT_SIZE } from "./rules/fight.ts";
import { forecastFight } from "./rules/forecast.ts";

/** The chart ends with the first round by which the fight is this likely to be over. */
const CHART_ENDS = 0.99;
const MOST_AXIS_LABELS = 16;
/** The arithmetic leaves a trace far below this on what cannot happen, such as a win in the first round. */
const TRACE = 1e-100;

function chance(value: number): string {
  return percent(value < TRACE ? 0 : value);
}

/** A fight's figures and chart, or the reason why it has none. */
export function viewOutlook(fight: Fight): object {
  if (fight.party.length === 0) return { problem: "noParty" };
  if (fight.foes.length === 0) return { problem: "noFoes" };
  if (fightSize(fight) > MAX_FIGHT_SIZE) return { problem: "tooLarge" };

  const { win, rounds } = forecastFight(fight);
  const all = forecastByRound(fight);
  const length = all.findIndex(({ won, lost }) => won + lost >= CHART_ENDS) + 1;
  const shown = length > 0 ? all.slice(0, length) : all;
  const labelEvery = Math.ceil(shown.length / MOST_AXIS_LABELS);
  const bars = shown.map(({ won, lost }, index) => ({
    round: index + 1,
    labelled: (index + 1) % labelEvery === 0,
    heights: { won, lost },
    won: chance(won),
    lost: chance(lost),
    over: chance(won + lost),
  }));
  return { win: percent(win), rounds: decimal(rounds), bars, cutShort: length === 0 && bars.at(-1) };
}
