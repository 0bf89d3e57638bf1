import { readFileSync } from "node:fs";
import Handlebars from "handlebars";

/** Compiling is slow, so it is done once for all tabs. The key is the source, so an edit is compiled anew. */
const compiled = new Map<string, string>();

function compile(file: string | undefined): string {
  try {
    const source = readFileSync(file ?? "", "utf8");
    const code = compiled.get(source) ?? (Handlebars.precompile(source) as string);
    compiled.set(source, code);
    return code;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return JSON.stringify(code ? "does not exist." : `is malformed. ${message}`);
  }
}

/** A module that lists, for each file, the precompiled template or else what is wrong with it. */
export function templateModule(files: (string | undefined)[]): string {
  return `export default [${files.map(compile).join(",\n")}];`;
}
