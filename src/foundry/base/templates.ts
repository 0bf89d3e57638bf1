import { counted } from "./i18n.ts";
import { SYSTEM_ID } from "./system.ts";

const loading: Promise<unknown>[] = [];

export function template(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

/** Registers templates as partials: `a/b/pips.hbs` becomes `{{> "flex-edge.pips"}}`. */
export function loadPartials(...paths: string[]): void {
  const named = paths.map((path) => [`${SYSTEM_ID}.${path.slice(path.lastIndexOf("/") + 1, -".hbs".length)}`, path]);
  loading.push(foundry.applications.handlebars.loadTemplates(Object.fromEntries(named)));
}

/** Foundry does not wait for what `init` starts, and the chat log renders soon after. */
export async function partialsLoaded(): Promise<void> {
  await Promise.all(loading);
}

export async function render(path: string, context: object): Promise<string> {
  await partialsLoaded();
  return foundry.applications.handlebars.renderTemplate(path, { ...context });
}

export function registerTemplates(): void {
  Handlebars.registerHelper("flexEdgeCounted", (key: string, count: number) => counted(key, count));
  loadPartials(
    template("foundry/description"),
    template("foundry/portrait"),
    template("foundry/number"),
    template("foundry/effects"),
  );
}
