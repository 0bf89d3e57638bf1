// How a fighter's changes read on their sheet, and what they set off in the fighter's items.
import { nameOf } from "../../foundry/base/actors.ts";
import { counted, signed, t } from "../../foundry/base/i18n.ts";
import { Refusal } from "../../foundry/base/refusal.ts";
import { registerFollowUp } from "../../foundry/log/follow-ups.ts";
import { registerListing } from "../../foundry/log/recent-changes.ts";
import type { Change, Kind } from "../../foundry/log/rules/replay.ts";
import { FLEX_EDGE } from "../extension-points/config.ts";
import { type FighterState, fightOf } from "../rules/fighter.ts";
import { healthAt } from "../rules/health.ts";
import { clearDefeated } from "./statuses.ts";
import type { Fighter } from "./fighter.ts";
import { isGear } from "./gear.ts";
import { rejoinStacks, splitOne } from "./stacks.ts";
import { isVehicle } from "./vehicle.ts";

export type FighterChange<Of extends Kind = Kind> = Change<FighterState, Of>;

/** Lists a kind of change. After a Rest, only the GM can undo what came before it. */
export function listChange<Of extends Kind>(
  kind: Of,
  describe: (change: FighterChange<Of>, actor: Fighter) => string,
  isFinal = false,
  refusal?: (change: FighterChange<Of>, actor: Fighter, user: User.Implementation) => Refusal | undefined,
): void {
  registerListing<Of, FighterState, Fighter>(kind, {
    describe,
    isFinal,
    refusal: (change, actor, user) =>
      user.isGM || change.order > actor.system.state.restedAt
        ? refusal?.(change, actor, user)
        : new Refusal("FLEXEDGE.Log.beforeRest", { name: nameOf(actor, user) }),
  });
}

/** The health that a healing really gave. */
export function healthGained({ entry, before, after }: FighterChange<"healing">): number {
  return healthAt(after.wounds, entry.max).value - healthAt(before.wounds, entry.max).value;
}

export function healingInWords(gained: number, patient: Fighter | null): string {
  if (gained === 0) return t(isVehicle(patient) ? "FLEXEDGE.Healing.fullHull" : "FLEXEDGE.Healing.fullHealth");
  return counted(isVehicle(patient) ? "FLEXEDGE.Healing.repaired" : "FLEXEDGE.Healing.healed", gained);
}

function edit(name: string, by: number): string {
  return t("FLEXEDGE.Log.edit", { name: t(name), by: signed(by) });
}

async function breakShield({ entry }: FighterChange<"hit" | "shield">, actor: Fighter): Promise<void> {
  const stack = actor.items.get(entry.shield ?? "");
  if (!isGear(stack) || actor.system.gear.some(({ system }) => system.brokenBy === entry.id)) return;
  await (await splitOne(stack, entry.id)).system.save({ broken: true, brokenBy: entry.id });
}

/** The id of the change that used the shield first, if two users claimed it at the same moment. */
function rivalOf({ entry, order, status }: FighterChange<"hit" | "shield">, actor: Fighter): string | undefined {
  const { replay, state } = actor.system;
  const { shieldUsed } = fightOf(state, entry.kind === "hit" ? entry.dealtAt : order) ?? state.armor;
  if (status !== "refused" || !shieldUsed) return undefined;
  return replay.changes.findLast((each) => each.status === "applied" && "shield" in each.entry)?.entry.id;
}

async function mendShield(change: FighterChange<"hit" | "shield">, actor: Fighter): Promise<void> {
  const brokenBy = (id: string) => actor.system.gear.find(({ system }) => system.brokenBy === id);
  const [piece, rival] = [brokenBy(change.entry.id), rivalOf(change, actor)];
  const staysBroken = rival !== undefined && (brokenBy(rival) ?? piece) === piece;
  await piece?.system.save(staysBroken ? { brokenBy: rival } : { broken: false });
  await rejoinStacks(actor);
}

async function afterRest(_change: FighterChange<"rest">, actor: Fighter): Promise<void> {
  for (const step of FLEX_EDGE.steps.afterRest) await step(actor);
  if (!actor.system.hasFallen) await clearDefeated(actor);
}

export function registerChanges(): void {
  listChange("hit", ({ entry }) => counted(`FLEXEDGE.Hit.settled.${entry.defence}`, entry.damage));
  listChange("healing", (change, actor) => healingInWords(healthGained(change), actor));
  listChange("health", ({ entry }, actor) =>
    edit(isVehicle(actor) ? "FLEXEDGE.Sheet.hull" : "FLEXEDGE.Sheet.health", entry.by || -entry.excess),
  );
  listChange("armor", ({ entry }) => edit("FLEXEDGE.Sheet.armor", entry.by));
  listChange("shield", () => edit("FLEXEDGE.Gear.shield", -1));
  listChange("uses", ({ entry }) => edit("FLEXEDGE.Ability.uses", entry.by));
  listChange("use", () => t("FLEXEDGE.Log.use"));
  listChange("refresh", () => t("FLEXEDGE.Log.refresh"));
  listChange("fightEnd", () => t("FLEXEDGE.Refresh.title"), true);
  listChange("rest", (_change, actor) => t(isVehicle(actor) ? "FLEXEDGE.Log.repair" : "FLEXEDGE.Log.rest"), true);

  registerFollowUp({
    name: "shield",
    kinds: ["hit", "shield"],
    isNeeded: ({ entry }) => entry.shield !== undefined,
    run: breakShield,
    reverse: mendShield,
  });
  registerFollowUp({ name: "afterRest", kinds: ["rest"], run: afterRest });
}
