import type { StatblockActor } from "./rules/actor.ts";
import { t, type Words } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { actorData } from "./actor-data.ts";
import type { StatblockProblem } from "./rules/problems.ts";
import { readStatblocks } from "./rules/read.ts";

export function mayCreateActors(): boolean {
  return game.user.can("ACTOR_CREATE");
}

export function problemText(problem: StatblockProblem): string {
  return t(`FLEXEDGE.Paste.problem.${problem.code}`, problem as unknown as Words);
}

/** Refuses with the first problem, if there is any. */
export function requireNoProblems(problems: StatblockProblem[]): void {
  const [first] = problems;
  if (first) refuse("FLEXEDGE.Paste.rejected", { line: first.line, cause: problemText(first), count: problems.length });
}

/** In one write, so that a batch is never half made. */
export async function createActors(statblocks: StatblockActor[]): Promise<Actor.Implementation[]> {
  if (!mayCreateActors()) refuse("FLEXEDGE.Paste.noRight");
  return Actor.implementation.createDocuments(statblocks.map(actorData));
}

export async function importStatblocks(text: string): Promise<Actor.Implementation[]> {
  if (typeof text !== "string") refuse("FLEXEDGE.Paste.notText");
  const { actors, problems } = readStatblocks(text);
  requireNoProblems(problems);
  return createActors(actors);
}
