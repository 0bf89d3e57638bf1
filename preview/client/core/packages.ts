import type { Data } from "../../common/objects.ts";
import type { Manifest, Welcome } from "../../common/protocol.ts";
import { declareHooks } from "./hooks.ts";
import { game } from "./state.ts";
import { mergeObject } from "./utils.ts";

/** The system, then each module, with the folder that it is served from. */
function packagesOf({ system, modules }: Welcome): [Manifest, string][] {
  return [
    [system, `/systems/${system.id}/`],
    ...modules.map((module): [Manifest, string] => [module, `/modules/${module.id}/`]),
  ];
}

export async function loadStyles(welcome: Welcome): Promise<void> {
  const imports = packagesOf(welcome).flatMap(([manifest, folder]) =>
    (manifest.styles ?? []).map((style) => {
      const { src, layer = manifest === welcome.system ? "system" : "modules" } =
        typeof style === "string" ? { src: style } : style;
      return `@import "${folder}${src}"${layer ? ` layer(${layer})` : ""};`;
    }),
  );
  if (imports.length === 0) return;
  await load(Object.assign(document.createElement("style"), { textContent: imports.join("\n") }));
}

function load(element: HTMLElement): Promise<unknown> {
  return new Promise((resolve) => {
    // The browser logs a file that fails to load, and Foundry carries on without it.
    for (const event of ["load", "error"]) element.addEventListener(event, resolve);
    document.head.append(element);
  });
}

export async function loadScripts(welcome: Welcome): Promise<void> {
  for (const { flags } of welcome.modules) declareHooks(...(flags?.preview?.hooks ?? []));
  for (const [{ scripts = [], esmodules = [] }, folder] of packagesOf(welcome)) {
    for (const path of scripts)
      await load(Object.assign(document.createElement("script"), { src: `${folder}${path}` }));
    for (const path of esmodules)
      await import(/* @vite-ignore */ `${folder}${path}`).catch((error: unknown) => console.error(error));
  }
}

async function dictionary(welcome: Welcome, wanted: string): Promise<Data> {
  const files = packagesOf(welcome).flatMap(([{ languages = [] }, folder]) =>
    languages
      .filter(({ lang }) => lang === wanted)
      .map(async ({ path }) => (await fetch(`${folder}${path}`)).json() as Promise<Data>),
  );
  return (await Promise.all(files)).reduce((all, file) => mergeObject(all, file), {});
}

/** Fetches the language files, and gives the step that puts them to use. */
export async function loadLanguages(welcome: Welcome): Promise<() => void> {
  const { i18n } = game;
  const [chosen, english] = await Promise.all([
    dictionary(welcome, i18n.lang),
    i18n.lang === "en" ? {} : dictionary(welcome, "en"),
  ]);
  return () => {
    i18n.translations = chosen;
    mergeObject(i18n._fallback, english);
  };
}
