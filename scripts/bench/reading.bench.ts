import { readFile } from "node:fs/promises";
import { builtRules, medianTimes } from "./measure.ts";

/** Ten times the text may take this many times as long. Time that grew with the square would give 100. */
const LIMIT = 15;

export default async function run(): Promise<boolean> {
  const { readSetting, readStatblocks } = await builtRules();
  const page = await readFile("tests/cases/setting.md", "utf8");
  // Each copy has names of its own, or the reader would remember its answers.
  const copies = (count: number, text: string, names: RegExp): string =>
    Array.from({ length: count }, (_, copy) => {
      const suffix = String(copy).replace(/\d/g, (digit) => "bcdfghjklm".charAt(Number(digit)));
      return text.replace(names, `$& Z${suffix}`);
    }).join("");
  const sections = page.slice(page.indexOf("## ")).replace(/, for \w+/g, "");
  const texts: [string, (text: string) => unknown, (size: number) => string][] = [
    ["A setting", readSetting, (size) => copies(10 * size, `${sections}\n`, /^- \w+|Sailor|Master/gm)],
    ["One long line of a setting", readSetting, (size) => `Names\n${copies(500 * size, "Ada, ", /Ada/)}`],
    [
      "Statblocks",
      readStatblocks,
      (size) => copies(50 * size, "Ogre: HP 9, Beginner, Club. Fears fire.\n", /Ogre|Club/g),
    ],
    ["Open brackets", readSetting, (size) => `Gear\n${"Axe ([, ".repeat(500 * size)}`],
  ];
  const ratios = texts.map(([name, read, make]) => {
    const [short = 0, long = 0] = medianTimes([make(1), make(10)].map((text) => ({ run: () => read(text), calls: 1 })));
    console.log(`  ${name}: ${short.toFixed(1)} ms, and ${long.toFixed(1)} ms for ten times the text`);
    return long / short;
  });
  console.log(`  Limit: ${LIMIT} times as long.`);
  return ratios.every((ratio) => ratio <= LIMIT);
}
