import { mkdir, rm } from "node:fs/promises";
import { bundleContracts } from "../tests/contract/bundle.ts";
import { releaseOf, writeRelease } from "./build/release.ts";
import { buildSystem } from "./build/steps.ts";
import { readArguments, runMain } from "../preview/server/command-line.ts";

const USAGE = "Usage: npm run package -- [--tag vX.Y.Z [--repository OWNER/NAME]]";
const OPTIONS = {
  repository: { type: "string" },
  tag: { type: "string" },
  help: { type: "boolean", short: "h" },
} as const;

// Not `dist/`: a Foundry that it is linked into may have migrated its packs, which V13 could then not read.
const SYSTEM = ".cache/system";
const CHECK = ".cache/check";

await runMain(async () => {
  const { values } = readArguments({ options: OPTIONS }, USAGE);
  if (values.help) return console.log(USAGE);
  const release = releaseOf(values);

  for (const folder of [SYSTEM, CHECK, "release"]) {
    await rm(folder, { recursive: true, force: true });
    await mkdir(folder, { recursive: true });
  }
  await Promise.all([buildSystem(SYSTEM), bundleContracts(CHECK)]);
  const files = [
    ...(await writeRelease(SYSTEM, "system.json", release, "release")),
    ...(await writeRelease(CHECK, "module.json", release, "release")),
  ];
  for (const file of files) console.log(`Wrote ${file}`);
  if (!release.home) console.log("The manifests hold no addresses: give --tag and --repository to fill them in.");
});
