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

/** A template and its context, held in another context until `render` draws it. */
export class Inset {
  constructor(
    readonly path: string,
    readonly context: object,
  ) {}
}

/** Stands in a context for another template's HTML, so that making a view never has to wait. */
export function inset(view: { template: string; context: object }): Inset {
  return new Inset(view.template, view.context);
}

function isPlain(value: unknown): value is object {
  return Array.isArray(value) || (value instanceof Object && Object.getPrototypeOf(value) === Object.prototype);
}

/** A string that is equal for contexts that render the same. Undefined if the context holds anything but plain data. */
export function fingerprint(context: object): string | undefined {
  const isData = (value: unknown): boolean =>
    value instanceof Inset || isPlain(value) ? Object.values(value).every(isData) : !(value instanceof Object);
  return isData(context) ? JSON.stringify(context) : undefined;
}

/** Renders the insets in a context. `above` holds the enclosing objects, to stop at circular references. */
export async function fillInsets(value: unknown, above: unknown[] = []): Promise<unknown> {
  // A module may give its context as a promise.
  if (value instanceof Inset) return render(value.path, await Promise.resolve(value.context));
  if (!isPlain(value) || above.includes(value)) return value;
  const fill = (each: unknown): Promise<unknown> => fillInsets(each, [...above, value]);
  if (Array.isArray(value)) return Promise.all(value.map(fill));
  const entries = Object.entries(value).map(async ([key, each]) => [key, await fill(each)]);
  return Object.fromEntries(await Promise.all(entries));
}

/** Draws a template, with the insets in its context. */
export async function render(path: string, context: object): Promise<string> {
  const [filled] = await Promise.all([fillInsets({ ...context }), partialsLoaded()]);
  return foundry.applications.handlebars.renderTemplate(path, filled as Record<string, unknown>);
}

export function registerTemplates(): void {
  Handlebars.registerHelper("flexEdgeCounted", (key: string, count: number) => counted(key, count));
  loadPartials(
    template("foundry/description"),
    template("foundry/portrait"),
    template("foundry/number"),
    template("foundry/effects"),
    template("foundry/show-item"),
  );
}
