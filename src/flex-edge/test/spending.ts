// What a roll spends from its roller's log: an ability's use, and Inspired.
import { idFrom } from "../../foundry/base/keys.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { CardModel, findCard } from "../../foundry/cards/card-model.ts";
import { registerFollowUp } from "../../foundry/log/follow-ups.ts";
import { record } from "../../foundry/log/log.ts";
import type { Kind, Origin } from "../../foundry/log/rules/replay.ts";
import type { Ability } from "../data/ability.ts";
import { endConditions } from "../data/statuses.ts";
import type { Fighter } from "../data/fighter.ts";
import type { Test } from "../rules/test.ts";

export function requireUseLeft({ name, system }: Ability): void {
  if (system.uses > 0 && system.usesLeft === 0) refuse(`FLEXEDGE.Ability.spent.${system.recovers}`, { name });
}

export async function spendUse(actor: Fighter, { id, name, system: { uses } }: Ability, origin: Origin): Promise<void> {
  if (uses === 0) return;
  // Two tabs that click at the same moment give their entries one id, and so spend one use.
  const key = idFrom("use", id ?? "", actor.system.replay.position);
  const isSpent = await record(actor, [{ kind: "use", id: key, ability: id ?? "", uses, label: name, ...origin }]);
  if (!isSpent) refuse("FLEXEDGE.Ability.inUse", { name });
}

/** False if another roll has just used it. */
export function spendInspiration(actor: Fighter, effects: string[], origin: Origin): Promise<boolean> {
  return record(actor, [{ kind: "inspired", id: idFrom("inspired", ...effects), effects, ...origin }]);
}

/** A test without the die of Inspired. */
export function uninspired<Rolled extends Test>(test: Rolled): Rolled {
  return {
    ...test,
    modifiers: test.modifiers.filter(({ source, name }) => source !== "condition" || name !== "inspired"),
  };
}

/** Entries of these kinds are written just before their card. One whose card never came is taken back. */
export function undoIfUnposted(name: string, kinds: Kind[]): void {
  registerFollowUp({
    name,
    kinds,
    when: "later",
    isNeeded: ({ entry }) => entry.message !== undefined,
    run: async ({ entry }, actor) =>
      game.messages.has(entry.message ?? "") || record(actor, [{ kind: "undo", target: entry.id }]),
  });
}

export function registerSpending(): void {
  undoIfUnposted("posted", ["use", "inspired"]);
  // After a hidden roll the status stays on the token, spent, until the roll is revealed.
  registerFollowUp({
    name: "endInspired",
    kinds: ["inspired"],
    when: "later",
    isNeeded: ({ entry }) => findCard(entry.message ?? "", CardModel)?.isHidden === false,
    run: ({ entry }, actor: Fighter) =>
      endConditions(
        actor,
        ["inspired"],
        actor.effects.filter(({ id }) => entry.effects.includes(id ?? "")),
      ),
  });
}
