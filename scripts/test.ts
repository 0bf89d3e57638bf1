// `npm test`. The static checks run beside the build and the unit tests, and then the browser has the machine to itself.
import { exec, spawnSync } from "node:child_process";

const STATIC_CHECKS = ["types", "lint"];

const secondsSince = (start: number): string => `${Math.round((Date.now() - start) / 1000)} s`;

/** Runs one of package.json's scripts. Its output is printed in one piece, since others run at the same time. */
function passes(script: string): Promise<boolean> {
  const start = Date.now();
  return new Promise((resolve) => {
    exec(`npm run -s ${script}`, { maxBuffer: Infinity }, (error, stdout, stderr) => {
      console.log(`${stdout}${stderr}${script}: ${error ? "FAILED" : "passed"} in ${secondsSince(start)}`);
      resolve(!error);
    });
  });
}

/** No test looks at pixels, and painting them takes a seventh of the time. */
function passesInBrowser(): boolean {
  const env = { ...process.env, NO_PAINT: "1" };
  return spawnSync("npm run -s test:browser", { shell: true, stdio: "inherit", env }).status === 0;
}

const start = Date.now();
const results = await Promise.all([
  ...STATIC_CHECKS.map(passes),
  passes("build").then((isBuilt) => isBuilt && passes("test:unit")),
]);
const passed = results.every(Boolean) && passesInBrowser();
console.log(`npm test: ${passed ? "passed" : "FAILED"} in ${secondsSince(start)}`);
process.exitCode = passed ? 0 : 1;
