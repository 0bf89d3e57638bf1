import { range } from "../../src/common/rules/numbers.ts";
import { CRITICAL_DIE_FACES, SEVERITIES, SEVERITY_FROM, severityOdds } from "../../src/critical-cards/rules/score.ts";
import { type TestOdds, testOdds } from "../../src/flex-edge/rules/score.ts";
import { CHECK_DICE, MAX_EDGE, SITUATIONS } from "../../src/flex-edge/rules/pool.ts";
import { LADDER_LEVELS } from "../../src/roll-for-fudge/rules/ladder.ts";
import { fudgeOdds } from "../../src/roll-for-fudge/rules/score.ts";
import { fail, type Page } from "./content.ts";

/** A label, then chances from 0 to 1. */
type Row = [string, ...number[]];

function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value).replace("-", "−");
}

function testRows(outcome: keyof TestOdds): Row[] {
  return range(0, MAX_EDGE).map((edge) => [
    String(edge),
    ...SITUATIONS.map((situation) => testOdds({ check: CHECK_DICE[situation], edge })[outcome]),
  ]);
}

/** From the last adjustment that is always Minor to the first that is never Minor or Major. */
function severityRows(): Row[] {
  return range(SEVERITY_FROM.major - CRITICAL_DIE_FACES - 1, SEVERITY_FROM.severe - 1).map((adjustment) => [
    signed(adjustment),
    ...SEVERITIES.map((severity) => severityOdds(adjustment)[severity]),
  ]);
}

/** A row for each level of skill, and a column for each level of opposition. */
function fudgeRows(): Row[] {
  return LADDER_LEVELS.map((level) => [
    signed(level),
    ...LADDER_LEVELS.map((opposingLevel) => fudgeOdds({ level, opposingLevel })),
  ]);
}

const TABLES: Record<string, () => Row[]> = {
  passing: () => testRows("success"),
  "two-damage": () => testRows("twoDamage"),
  severity: severityRows,
  fudge: fudgeRows,
};

/** A page's Markdown, with each table row `| {{name}} |` replaced by that table's computed rows. */
export function withOdds(page: Page, language: string): string {
  const percent = new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 1 });
  // A chance that would round to nothing is not impossible.
  const cell = (p: number): string => (p === 0 ? "–" : p < 0.0005 ? `< ${percent.format(0.001)}` : percent.format(p));
  return page.markdown.replace(/^\| \{\{(.*?)\}\}.*$/gm, (_, name: string) => {
    const rows = TABLES[name]?.() ?? fail(page, `"${name}" is not one of ${Object.keys(TABLES).join(", ")}`);
    const cells = rows.map(([label, ...chances]) => [label, ...chances.map(cell)]);
    return cells.map((row) => `| ${row.join(" | ")} |`).join("\n");
  });
}
