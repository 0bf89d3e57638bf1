import { afterwards } from "../harness.ts";

/** Makes a template from text, and gives its path. */
export function template(source: string): string {
  const path = `contracts/${foundry.utils.randomID()}.hbs`;
  Handlebars.registerPartial(path, Handlebars.compile(source));
  afterwards(() => Handlebars.unregisterPartial(path));
  return path;
}

/** A subclass of `Base` with one part for each template text. */
export function withParts(Base, sources: Record<string, string>, part = {}) {
  const parts = Object.entries(sources).map(([id, source]) => [id, { template: template(source), ...part }]);
  return class extends foundry.applications.api.HandlebarsApplicationMixin(Base) {
    static PARTS = Object.fromEntries(parts);
  };
}

/** Renders an application, and closes it when the contract ends. */
export function show(app) {
  afterwards(() => app.close({ animate: false }));
  return app.render({ force: true });
}

export function next(target: EventTarget, type: string): Promise<Event> {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
}

export function parse(html: string): HTMLElement {
  return Object.assign(document.createElement("div"), { innerHTML: html });
}

export function dropEvent(data: object): DragEvent {
  const dataTransfer = new DataTransfer();
  dataTransfer.setData("text/plain", JSON.stringify(data));
  return new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
}

/** Resolves with a hook's arguments the next time that it fires. */
export function nextHook(hook: string): Promise<unknown[]> {
  return new Promise((resolve) => Hooks.once(hook, (...args) => resolve(args)));
}

/** A page of its own, as a detached window has. A browser would open a real one only for a click of the user's. */
export async function otherPage(): Promise<HTMLIFrameElement> {
  const frame = Object.assign(document.createElement("iframe"), { srcdoc: `<base href="${document.baseURI}">` });
  afterwards(() => frame.remove());
  document.body.append(frame);
  await next(frame, "load");
  return frame;
}
