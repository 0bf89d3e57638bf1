// The report is for the system's maintainers, so it is in English, as the contracts' titles are.
import type { Outcome, Results } from "./harness.ts";

const FAILURE_LINES = 5;

function failureOf({ title, source, failure = "" }: Outcome): string[] {
  // A stack names the server, whose address may be private.
  const lines = failure.replaceAll(location.origin, "").split("\n").slice(0, FAILURE_LINES);
  return [`- FAILED: ${title} [${source}]`, "  ```", ...lines.map((line) => `  ${line}`), "  ```"];
}

/** Markdown, to paste into a bug report. Failures come first. */
export function writeReport({ outcomes, leftBehind }: Results): string {
  const failed = outcomes.filter(({ failure }) => failure !== undefined);
  const held = outcomes.filter(({ failure }) => failure === undefined);
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `## Flex Edge check: ${held.length} held, ${failed.length} failed`,
    "",
    `- Foundry: ${game.version}`,
    `- System: ${game.system.id} ${game.system.version}`,
    `- Modules: ${modules.join(", ")}`,
    `- Browser: ${navigator.userAgent}`,
    `- Language: ${game.i18n.lang}`,
    `- Left behind: ${leftBehind.join(", ") || "nothing"}`,
    "",
    "### Assumptions, each with its source",
    "",
    ...failed.flatMap(failureOf),
    ...held.map(({ title, source }) => `- held: ${title} [${source}]`),
    "",
  ].join("\n");
}
