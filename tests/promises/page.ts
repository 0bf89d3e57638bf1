// Reads docs/api.md.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

const PAGE = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");

/** The items of the first list under a heading. */
function listUnder(heading: string): string[] {
  const section = PAGE.split(/^#+ /m).find((part) => part.startsWith(`${heading}\n`)) ?? "";
  const list = section.split("\n\n").find((block) => block.startsWith("- ")) ?? "";
  return list.split(/^- /m).slice(1);
}

/** An item's code spans in two lists: those before its first colon, and those after it. */
function columnsOf(item: string): string[][] {
  const [before = "", ...after] = item.split(": ");
  return [before, after.join(": ")].map((text) => [...text.matchAll(/`([^`]+)`/g)].map(([, code]) => code));
}

export function column(heading: string, place = 0): string[] {
  return [...new Set(listUnder(heading).flatMap((item) => columnsOf(item)[place]))];
}

/** Each as `Document.type.path`. */
export function listedFields(): string[] {
  return listUnder("Stored data").flatMap((item) => {
    const [types, paths] = columnsOf(item);
    return types.flatMap((type) => paths.map((path) => `${item.split(" ")[0]}.${type}.${path}`));
  });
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
