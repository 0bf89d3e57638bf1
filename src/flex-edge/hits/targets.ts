// Giving an attack or a healing its targets after the roll.
import { actorsInSight, targetedActors } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { requireGM } from "../../foundry/cards/card-model.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { actorRows } from "../../foundry/interface/actor-rows.ts";
import { choose } from "../../foundry/sheets/choose.ts";
import { type Fighter, findFighter, isFighter } from "../data/fighter.ts";
import { aimAt, HitCard, isDead, rowKey } from "./hit-card.ts";
import { reopen } from "./hit-ledger.ts";
import { requireAlive } from "./settling.ts";

const AIM = { source: "string", targets: "strings" } as const;

const setTargets = cardRequest("hit.aim", HitCard, AIM, async (card, { source, targets }, sender) => {
  if (!card.isRollerOrGM(sender)) refuse("FLEXEDGE.Refusal.rollerOnly");
  if (!card.takesTargets(source)) refuse("FLEXEDGE.Refusal.stale");
  if (!targets.every((uuid) => card.mayTarget(uuid, source))) refuse("FLEXEDGE.Refusal.ownTarget");
  const victims = targets.map((uuid) => findFighter(uuid) ?? refuse("FLEXEDGE.Refusal.stale"));
  if (card.dealtBy(source).kind === "healing") for (const victim of victims) requireAlive(victim, sender);
  const open = card.area ? card : await reopen(card, source);
  await open.save({ hits: aimAt(open.hits, victims, source) });
});

export const setArea = cardRequest("hit.area", HitCard, { area: "boolean" }, async (card, { area }, sender) => {
  requireGM(sender);
  if (area === card.area || !card.mayWiden) refuse("FLEXEDGE.Refusal.stale");
  if (card.settledHits.length > 1) refuse("FLEXEDGE.Refusal.applied");
  await card.save({ area });
});

/**
 * Takes the user's targets if any is new to this source, and otherwise offers a list.
 * Only an attack that could be widened takes several at once.
 */
export async function chooseTargets(card: HitCard, source = ""): Promise<void> {
  const heals = card.dealtBy(source).kind === "healing";
  const possible = (actors: Actor.Implementation[]): Fighter[] =>
    actors.filter(isFighter).filter((actor) => card.mayTarget(actor.uuid, source) && card.suggests(actor));
  const isNew = ({ uuid }: Fighter): boolean => !card.hitOn(rowKey({ source, target: uuid }))?.aimed;
  const targeted = possible(targetedActors());
  if (targeted.some(isNew) && (card.mayWiden || targeted.length === 1)) {
    return setTargets(card, { source, targets: targeted.map(({ uuid }) => uuid) });
  }

  const offered = possible(actorsInSight()).filter((actor) => !(heals && isDead(actor)));
  const options = actorRows(offered.filter(isNew));
  if (options.length === 0) refuse("FLEXEDGE.Refusal.noTargets");
  const chosen = await choose(t(heals ? "FLEXEDGE.Healing.choose" : "FLEXEDGE.Hit.chooseTarget"), options);
  const kept = card.area ? card.hitsOf(source).flatMap(({ target }) => findFighter(target)?.uuid ?? []) : [];
  if (chosen) await setTargets(card, { source, targets: [...kept, chosen.uuid] });
}
