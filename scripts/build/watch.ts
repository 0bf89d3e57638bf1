// Keeps `dist/` up to date with the sources.
import { existsSync } from "node:fs";
import { cp, rm } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { createServer } from "vite";
import { artInCode, writeArt } from "../packs/art.ts";
import { buildPacks } from "../packs/build.ts";
import { portraitArt } from "../packs/portraits.ts";
import { bundleRules, bundleSystem, declareRules, STATIC_FILES } from "./steps.ts";

const SOURCES = ["src", "styles", "content", ...STATIC_FILES];
// An editor's save, or a checkout, is a burst of events.
const BURST = 50;

const STEPS = {
  system: () => bundleSystem("dist"),
  art: async () => writeArt("dist/art", [...(await artInCode("src")), ...portraitArt()]),
  rules: () => Promise.all([bundleRules("dist"), declareRules()]),
  packs: () => buildPacks(),
};
type Step = keyof typeof STEPS;

const topOf = (path: string): string => path.split("/")[0] ?? "";

/** What changed files call for. Packs are rebuilt only if need be, since a running Foundry holds them open. */
export function planFor(paths: string[]): { steps: Step[]; copies: string[] } {
  const stepsFor = (path: string): Step[] => {
    if (topOf(path) === "content")
      return /^content\/(skills|gear|characters|opponents|vehicles|adventures)\//.test(path)
        ? ["packs", "system"]
        : ["packs"];
    if (path.startsWith("lang/words/")) return ["system", "rules"];
    if (topOf(path) === "styles") return ["system"];
    if (topOf(path) !== "src" || path.endsWith(".test.ts")) return [];
    return /\/rules(\/|\.ts$)/.test(path) ? ["system", "art", "rules"] : ["system", "art"];
  };
  return {
    steps: [...new Set(paths.flatMap(stepsFor))],
    copies: paths.filter((path) => STATIC_FILES.includes(topOf(path))),
  };
}

/** A mistake in the sources is reported, and the other steps still run. */
export async function rebuild(paths: string[]): Promise<void> {
  const { steps, copies } = planFor(paths);
  const mirror = (path: string): Promise<void> =>
    existsSync(path) ? cp(path, join("dist", path)) : rm(join("dist", path), { force: true });
  const report = (name: string, work: Promise<unknown>): Promise<void> =>
    work.then(
      () => console.log(`Updated ${name}`),
      (error: Error) => console.error(`Could not update ${name}: ${error.message}`),
    );
  await Promise.all([
    ...steps.map((step) => report(step, STEPS[step]())),
    ...copies.map((path) => report(path, mirror(path))),
  ]);
}

/** Hands each burst of changed sources to `handle`, one burst at a time. Gives the function that stops watching. */
export async function watchSources(
  root: string,
  handle: (paths: string[]) => Promise<void>,
): Promise<() => Promise<void>> {
  const inRoot = (path: string): string => relative(root, path).replaceAll(sep, "/");
  const ignored = (path: string): boolean => !["", ...SOURCES].includes(topOf(inRoot(path)));
  const changed = new Set<string>();
  let last = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;

  function flush(): void {
    last = last.then(async () => {
      const paths = [...changed];
      changed.clear();
      if (paths.length > 0) await handle(paths);
    });
  }

  // Only Vite's watcher is wanted: unlike Node 20's, it follows files that editors save by renaming. No port is opened.
  const server = await createServer({
    root,
    configFile: false,
    publicDir: false,
    logLevel: "silent",
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, hmr: false, watch: { ignored: [ignored] } },
  });
  for (const event of ["add", "change", "unlink"] as const) {
    server.watcher.on(event, (path: string) => {
      changed.add(inRoot(path));
      clearTimeout(timer);
      timer = setTimeout(flush, BURST);
    });
  }
  return () => server.close();
}
