import { clamp } from "../../common/rules/numbers.ts";
import { decimal, percent, t } from "../../foundry/base/i18n.ts";
import { type Fight, fightSize, MAX_FIGHT_SIZE } from "./rules/fight.ts";
import { forecastByRound, forecastFight, isExact } from "./rules/forecast.ts";

/** The chart ends with the first round by which the fight is this likely to be over. */
const CHART_ENDS = 0.99;
const BAD_ODDS = 0.5;
const MOST_AXIS_LABELS = 16;
/** The arithmetic leaves a trace far below this on what cannot happen, such as a win in the first round. */
const TRACE = 1e-100;

function chance(value: number): string {
  return percent(value < TRACE ? 0 : value);
}

/** The odds when foes spread their attacks, and when they gang up. */
export function viewFigures(fight: Fight): { figures: object[]; isBad: boolean } {
  const figures = (["spread", "focus"] as const).map((targeting) => {
    const { win, rounds } = forecastFight({ ...fight, targeting });
    // No fight is certain, though every play of an estimate may end alike.
    const shown = percent(clamp(win, 0.001, 0.999));
    const isEstimate = !isExact({ ...fight, targeting });
    return { targeting, win, shown, rounds: decimal(rounds), isEstimate, isBad: win < BAD_ODDS };
  });
  return { figures, isBad: figures.some(({ isBad }) => isBad) };
}

/** A fight's figures and chart, or the reason why it has none. */
export function viewOutlook(fight: Fight): object {
  if (fight.party.length === 0) return { problem: t("FLEXEDGE.Forecast.problem.noParty") };
  if (fight.foes.length === 0) return { problem: t("FLEXEDGE.Forecast.problem.noFoes"), noFoes: true };
  if (fightSize(fight) > MAX_FIGHT_SIZE) return { problem: t("FLEXEDGE.Forecast.problem.tooLarge") };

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
  return { ...viewFigures(fight), bars, cutShort: length === 0 && bars.at(-1) };
}
