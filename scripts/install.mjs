// Installs the dependencies when they are missing or older than the lock file. Plain JavaScript: it runs before any tool exists.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const STAMP = "node_modules/.lock-hash";
const hash = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");

if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== hash) {
  console.log("Installing dependencies…");
  const { status } = spawnSync("npm ci --include=dev --ignore-scripts --loglevel=error", {
    shell: true,
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(STAMP, hash);
}
