import { rm } from "node:fs/promises";
import { bundleRules, bundleSystem, copyStaticFiles } from "./build/steps.ts";
import { buildPacks } from "./packs/build.ts";

await rm("dist", { recursive: true, force: true });
await Promise.all([bundleSystem(), bundleRules(), copyStaticFiles(), buildPacks()]);
