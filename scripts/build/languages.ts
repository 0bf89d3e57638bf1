import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

interface Strings {
  [key: string]: string | Strings;
}

function merge(into: Strings, from: Strings, path: string): Strings {
  for (const [key, value] of Object.entries(from)) {
    const old = into[key];
    if (old === undefined) into[key] = value;
    else if (typeof old === "object" && typeof value === "object") merge(old, value, `${path}.${key}`);
    else throw new Error(`${path}.${key} is given twice.`);
  }
  return into;
}

/** All the strings of a language, from the files of its folder. */
export function readLanguage(code: string): Strings {
  const folder = join("lang", code);
  const files = readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")) as Strings);
  return files.reduce((all, strings) => merge(all, strings, folder), {});
}

/** Foundry loads one file for each language. */
export async function buildLanguages(dist: string): Promise<void> {
  mkdirSync(join(dist, "lang"), { recursive: true });
  const { languages } = JSON.parse(readFileSync("system.json", "utf8")) as {
    languages: Record<"lang" | "path", string>[];
  };
  for (const { lang, path } of languages) writeFileSync(join(dist, path), JSON.stringify(readLanguage(lang), null, 2));
}
