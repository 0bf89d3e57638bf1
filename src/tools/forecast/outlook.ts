import { clamp } from "../../common/rules/numbers.ts";
import { decimal, percent, t } from "../../foundry/base/i18n.ts";
import { type Fight, fightSize, MAX_FIGHT_SIZE } from "./rules/fight.ts";
import { forecastByRound, forecastFight, isExact } from "./rules/forecast.ts";

/** The chart ends with the first round by which the fight is this likely to be over. */
const CHART_ENDS = 0.99;
const BAD_ODDS = 0.5;
const MOST_AXIS_LABELS = 16;
/** Rounding gives a chance far below this to what cannot happen, such as a win in the first round. */
const TRACE = 1e-100;

function chance(value: number): string {
  return percent(value < TRACE ? 0 : value);
}

/** A fight's figures and chart, or the reason why it has none. */
export function viewOutlook(fight: Fight) {
  if (fight.party.length === 0) return { problem: t("FLEXEDGE.Forecast.problem.noParty") };
  if (fight.foes.length === 0) return { problem: t("FLEXEDGE.Forecast.problem.noFoes") };
  if (fightSize(fight) > MAX_FIGHT_SIZE) return { problem: t("FLEXEDGE.Forecast.problem.tooLarge") };

  const figures = (["spread", "focus"] as const).map((targeting) => {
    const { win, rounds } = forecastFight({ ...fight, targeting });
    // No fight is certain, even if every play of an estimate ended alike.
    const shown = percent(clamp(win, 0.001, 0.999));
    const isEstimate = !isExact({ ...fight, targeting });
    return { targeting, win, shown, rounds: decimal(rounds), isEstimate, isBad: win < BAD_ODDS };
  });
  const all = forecastByRound(fight);
  const length = all.findIndex(({ won, lost }) => won + lost >= CHART_ENDS) + 1;
  const shown = length > 0 ? all.slice(0, length) : all;
  const labelEvery = Math.ceil(shown.length / MOST_AXIS_LABELS);
  const bars = shown.map(({ won, lost }, index) => {
    const [round, over] = [index + 1, chance(won + lost)];
    const label = t("FLEXEDGE.Forecast.bar", { round, over, won: chance(won), lost: chance(lost) });
    return { round, over, won, lost, label, labelled: round % labelEvery === 0 };
  });
  return { figures, bars, cutShort: length === 0 && bars.at(-1) };
}
