// Reads docs/api.md.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

const PAGE = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");

/** The table that follows a heading. Each cell is the list of its code spans. */
function tableUnder(heading: string): string[][][] {
  const section = PAGE.split(/^#+ /m).find((part) => part.startsWith(`${heading}\n`)) ?? "";
  const rows = section.split("\n").filter((line) => line.startsWith("|"));
  const spans = (cell: string) => [...cell.matchAll(/`([^`]+)`/g)].map(([, code]) => code);
  const cells = (row: string) => row.split("|").slice(1, -1);
  return rows.slice(2).map((row) => cells(row).map(spans));
}

export function column(heading: string, place = 0): string[] {
  return [...new Set(tableUnder(heading).flatMap((row) => row[place]))];
}

/** Each as `Document.type.path`. */
export function listedFields(): string[] {
  const documents = [...PAGE.matchAll(/^\| (Actor|Item|ChatMessage) +\|/gm)].map(([, name]) => name);
  return tableUnder("Stored data").flatMap(([, types, paths], row) =>
    types.flatMap((type) => paths.map((path) => `${documents[row]}.${type}.${path}`)),
  );
}

const SHOWN = /^(.+); \/\/ → (.+)$/gm;

/** In a shown result, `0.69…` stands for any number that starts so. */
function readResult(text: string): unknown {
  const about = (digits: string) => ({ asymmetricMatch: (value) => String(value).startsWith(digits) });
  // oxlint-disable-next-line typescript/no-implied-eval -- The page's results are JavaScript.
  return new Function("about", `return ${text.replace(/([\d.]+)…/g, 'about("$1")')}`)(about);
}

/** Each example as code that gathers in `results` the value of every line that shows one. */
export const EXAMPLES = [...PAGE.matchAll(/^```js\n(.*?)^```/gms)].map(([, source]) => ({
  inNode: source.startsWith("import "),
  code: `const results = [];\n${source.replace(SHOWN, "results.push(structuredClone($1));")}`,
  check(results: unknown[]) {
    const shown = [...source.matchAll(SHOWN)];
    expect(shown.length, `results shown by\n${source}`).toBe(Math.max(source.split("→").length - 1, 1));
    for (const [place, [line, , result]] of shown.entries()) expect(results[place], line).toEqual(readResult(result));
  },
}));
