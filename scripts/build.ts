import { rm } from "node:fs/promises";
import { bundleRules, bundleSystem, copyStaticFiles } from "./build/steps.ts";

await rm("dist", { recursive: true, force: true });
await Promise.all([bundleSystem(), bundleRules(), copyStaticFiles()]);
