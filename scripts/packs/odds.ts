import { CRITICAL_DIE_FACES, SEVERITIES, SEVERITY_FROM, severityOdds } from "../../src/critical-cards/rules/score.ts";
import { type TestOdds, testOdds } from "../../src/flex-edge/rules/odds.ts";
import { CHECK_DICE, MAX_EDGE, SITUATIONS } from "../../src/flex-edge/rules/pool.ts";
import { fail, type PageSource } from "./content.ts";
import type { Language } from "./text.ts";

/** A label, then chances from 0 to 1. */
type Row = [string, ...number[]];

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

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

const TABLES: Record<string, () => Row[]> = {
  passing: () => testRows("success"),
  "two-damage": () => testRows("twoDamage"),
  severity: severityRows,
};

/** A page's Markdown, with each table row `| {{name}} |` replaced by that table's computed rows. */
export function withOdds(page: PageSource, language: Language): string {
  const percent = new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 1 });
  return page.markdown.replace(/^\| \{\{(.*?)\}\}.*$/gm, (_, name: string) => {
    const rows = TABLES[name]?.() ?? fail(page, `"${name}" is not one of ${Object.keys(TABLES).join(", ")}`);
    const cells = rows.map(([label, ...chances]) => [label, ...chances.map((p) => (p ? percent.format(p) : "–"))]);
    return cells.map((row) => `| ${row.join(" | ")} |`).join("\n");
  });
}
