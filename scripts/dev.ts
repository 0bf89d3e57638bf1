import { resolve } from "node:path";
import { buildDist } from "./build/steps.ts";
import { rebuild, watchSources } from "./build/watch.ts";
import { readArguments, runMain } from "../preview/server/command-line.ts";
import { findDataFolder } from "./cli/data-folder.ts";
import { linkSystem } from "./cli/install.ts";

const USAGE = "Usage: npm run dev -- [--link [DIR]]";
const OPTIONS = { link: { type: "boolean" }, help: { type: "boolean", short: "h" } } as const;

await runMain(async () => {
  const args = process.argv.slice(2).flatMap((arg) => (arg.startsWith("--link=") ? ["--link", arg.slice(7)] : arg));
  const { values, positionals } = readArguments({ args, options: OPTIONS, allowPositionals: true }, USAGE);
  if (values.help) return console.log(USAGE);
  const [folder, extra] = values.link ? positionals : [undefined, ...positionals];
  if (extra !== undefined) throw new Error(`Unexpected argument '${extra}'. ${USAGE}`);
  // npm runs scripts from the package's folder, and keeps the caller's in INIT_CWD.
  const named = folder && resolve(process.env.INIT_CWD ?? ".", folder);
  if (values.link) console.log(`Linked dist/ as ${await linkSystem("dist", findDataFolder(named, "--link"))}`);

  let isWhole = false;
  const buildAll = (): Promise<void> =>
    buildDist().then(
      () => {
        isWhole = true;
        console.log("Built dist/. Watching for changes; press Ctrl+C to stop.");
      },
      (error: Error) => console.error(`${error.message}\nThe build failed. It runs again at the next change.`),
    );
  const first = buildAll();
  await watchSources(process.cwd(), async (paths) => {
    await first;
    await (isWhole ? rebuild(paths) : buildAll());
  });
});
