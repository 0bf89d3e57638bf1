import { buildCommand } from "./build/command.ts";
import { buildDist } from "./build/steps.ts";

await buildDist();
await buildCommand();
