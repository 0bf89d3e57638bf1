// Installs the dependencies unless they are there as locked. Plain JavaScript: it runs before any tool exists.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** @param {string} file */
const read = (file) => JSON.parse(readFileSync(file, "utf8"));

/** @type {Record<string, {version?: string, optional?: boolean}>} */
const locked = read("package-lock.json").packages;

const isInstalled = Object.entries(locked).every(([folder, { version, optional }]) => {
  if (!folder) return true;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) ? read(manifest).version === version : optional;
});

if (!isInstalled) {
  console.log("Installing dependencies…");
  // When `npm pack --dry-run` or a global install leads here, its flags are in the environment.
  const command = "npm ci --include=dev --ignore-scripts --no-dry-run --no-global --loglevel=error";
  const { status } = spawnSync(command, { shell: true, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}
