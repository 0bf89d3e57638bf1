// Points and purchases in a sheet's recent changes, their Undo, and creating the skill that was bought.
import { clamp, sum } from "../../common/rules/numbers.ts";
import { nameOf } from "../../foundry/base/actors.ts";
import { counted, signed, t } from "../../foundry/base/i18n.ts";
import { Refusal, refuse } from "../../foundry/base/refusal.ts";
import { registerFollowUp } from "../../foundry/log/follow-ups.ts";
import { record } from "../../foundry/log/log.ts";
import { mayKnow, registerListing } from "../../foundry/log/recent-changes.ts";
import type { Change, Kind } from "../../foundry/log/rules/replay.ts";
import { arePointsSpent, type FudgeState } from "../rules/points.ts";
import { MAX_POINTS } from "../rules/score.ts";
import { flatten } from "../rules/tree.ts";
import type { FudgeActor } from "./actor.ts";
import type { FudgeSkill } from "./skill.ts";

type FudgeChange<Of extends Kind = Kind> = Change<FudgeState, Of>;

/** The reason why these changes cannot be undone together, if there is one. */
export function takeBackRefusal(
  actor: FudgeActor,
  changes: FudgeChange[],
  user: User.Implementation,
): Refusal | undefined {
  const ids = changes.map(({ entry }) => entry.id);
  const words = { actor: nameOf(actor, user) };
  const grown = flatten(actor.system.tree).find(
    ({ skill, children }) => children[0] && ids.includes(skill.parent.id ?? ""),
  );
  if (grown) return new Refusal("FLEXEDGE.Fudge.Refusal.builtOn", { ...words, name: grown.skill.parent.name });
  return arePointsSpent(actor.system.replay, ids) ? new Refusal("FLEXEDGE.Fudge.Refusal.spent", words) : undefined;
}

/** A character's points and skills, without what came from rolls that this user may not read. */
export function knownToUser(actor: FudgeActor): { points: number; skills: FudgeSkill[] } {
  const { points, skills, replay } = actor.system;
  if (game.user.isGM) return { points, skills };
  const recent = replay.changes.filter(({ status }) => status === "applied");
  const folded = replay.state.secrets.filter(({ id }) => !recent.some(({ entry }) => entry.id === id));
  const hidden = [
    ...folded.filter((entry) => !mayKnow(actor, { key: "", entry })),
    ...recent
      .filter((change) => !mayKnow(actor, change))
      .map(({ entry, before, after }) => ({ points: after.points - before.points, skills: [entry.id] })),
  ];
  return {
    points: clamp(points - sum(hidden.map((each) => each.points)), 0, MAX_POINTS),
    skills: skills.filter(({ id }) => !hidden.some((each) => each.skills.includes(id ?? ""))),
  };
}

/** If a module stops the new skill, its points are given back. */
async function createSkill({ entry }: FudgeChange<"purchase">, actor: FudgeActor): Promise<void> {
  const { id, name, level, lineage } = entry;
  if (actor.items.has(id)) return;
  const skill = { ...actor.system.skillData(name, { level, lineage }), _id: id };
  await actor.createEmbeddedDocuments("Item", [skill], { keepId: true });
  if (actor.items.has(id)) return;
  await record(actor, [{ kind: "undo", target: id }]);
  refuse("FLEXEDGE.Refusal.notSaved", { name });
}

async function deleteSkill({ entry }: FudgeChange<"purchase">, actor: FudgeActor): Promise<void> {
  await actor.items.get(entry.id)?.delete();
  if (actor.items.has(entry.id)) refuse("FLEXEDGE.Refusal.notSaved", { name: nameOf(actor) });
}

function list<Of extends Kind>(kind: Of, describe: (change: FudgeChange<Of>) => string): void {
  registerListing<Of, FudgeState, FudgeActor>(kind, {
    describe,
    refusal: (change, actor, user) => takeBackRefusal(actor, [change as FudgeChange], user),
  });
}

export function registerFudgeChanges(): void {
  list("points", ({ entry }) =>
    t("FLEXEDGE.Log.edit", { name: t("FLEXEDGE.Fudge.Sheet.points"), by: signed(entry.by) }),
  );
  list("earned", ({ entry }) => counted("FLEXEDGE.Fudge.Card.earned", entry.points));
  list("purchase", ({ entry: { name, price } }) => t("FLEXEDGE.Fudge.Offer.bought", { name, price }));
  registerFollowUp({ name: "boughtSkill", kinds: ["purchase"], run: createSkill, reverse: deleteSkill });
}
