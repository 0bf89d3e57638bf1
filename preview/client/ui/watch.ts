import { Hooks } from "../core/hooks.ts";

/** Calls back after any document of these kinds is created, updated or deleted. */
export function watch(documentNames: string[], callback: (document: never) => unknown): void {
  for (const name of documentNames) {
    for (const hook of [`create${name}`, `update${name}`, `delete${name}`]) {
      Hooks.on(hook, callback);
    }
  }
}
