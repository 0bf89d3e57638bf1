import { fileURLToPath } from "node:url";
import { runCommand } from "./server/command.ts";
import { startPreview } from "./server/start.ts";

const inCheckout = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

await runCommand(process.argv.slice(2), { dist: inCheckout("dist"), data: inCheckout(".preview") }, startPreview);
