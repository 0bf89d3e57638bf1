import { houseRules } from "../../flex-edge/data/house-rules.ts";
import { t, type Words } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { requireShortData } from "../../foundry/documents/text-limits.ts";
import { actorData } from "./actor-data.ts";
import type { StatblockActor } from "./rules/actor.ts";
import { wayToWrite } from "./rules/problems.ts";
import { type Paste, readPaste } from "./rules/read.ts";

export function mayCreateActors(): boolean {
  return game.user.can("ACTOR_CREATE");
}

/** A problem in the user's language, with a way to write its line that would be read. */
export function problemWords(problem: Paste["problems"][number]): { line: number; cause: string; example?: string } {
  const way = wayToWrite(problem);
  const cause = t(`FLEXEDGE.Paste.problem.${problem.code}`, problem as unknown as Words);
  return { line: problem.line, cause, example: way && t(`FLEXEDGE.Paste.way.${way}`) };
}

/** Refuses with the first problem, if there is any. */
export function requireNoProblems(problems: Paste["problems"]): void {
  if (!problems[0]) return;
  const { line, cause, example } = problemWords(problems[0]);
  const advised = example ? t("FLEXEDGE.Paste.advised", { cause, example }) : cause;
  refuse("FLEXEDGE.Paste.rejected", { line, cause: advised, count: problems.length });
}

/** In one write, so that a batch is never half made. */
export async function createActors(statblocks: StatblockActor[]): Promise<Actor.Implementation[]> {
  if (!mayCreateActors()) refuse("FLEXEDGE.Paste.noRight");
  const actors = statblocks.map(actorData);
  actors.forEach(requireShortData);
  return Actor.implementation.createDocuments(actors);
}

export async function importStatblocks(text: string): Promise<Actor.Implementation[]> {
  if (typeof text !== "string") refuse("FLEXEDGE.Paste.notText");
  const { readings, problems } = readPaste(text, undefined, houseRules().health);
  requireNoProblems(problems);
  return createActors(readings.map(({ actor }) => actor));
}
