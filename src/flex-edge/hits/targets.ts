// Giving an attack its targets after the roll.
import { actorsInSight, targetedActors } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { requireGM } from "../../foundry/cards/card-model.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { actorRows } from "../../foundry/interface/actor-rows.ts";
import { choose } from "../../foundry/sheets/choose.ts";
import { type Fighter, findFighter, isFighter } from "../data/fighter.ts";
import { aimAt, HitCard } from "./hit-card.ts";
import { reopen } from "./hit-ledger.ts";

const setTargets = cardRequest("hit.aim", HitCard, { targets: "strings" }, async (card, { targets }, sender) => {
  if (!card.isRollerOrGM(sender)) refuse("FLEXEDGE.Refusal.rollerOnly");
  if (targets.some((uuid) => card.isAttacker(uuid))) refuse("FLEXEDGE.Refusal.ownTarget");
  const victims = targets.map((uuid) => findFighter(uuid) ?? refuse("FLEXEDGE.Refusal.stale"));
  if (!card.takesTargets) refuse("FLEXEDGE.Refusal.stale");
  const open = card.area ? card : await reopen(card);
  await open.save({ hits: aimAt(open.hits, victims) });
});

export const setArea = cardRequest("hit.area", HitCard, { area: "boolean" }, async (card, { area }, sender) => {
  requireGM(sender);
  if (area === card.area || !card.takesTargets) refuse("FLEXEDGE.Refusal.stale");
  if (card.settledHits.length > 1) refuse("FLEXEDGE.Refusal.applied");
  await card.save({ area });
});

/** Takes the user's targets if any is new to the card, and otherwise offers a list. */
export async function chooseTargets(card: HitCard): Promise<void> {
  const others = (actors: Actor.Implementation[]): Fighter[] =>
    actors.filter(isFighter).filter(({ uuid }) => !card.isAttacker(uuid));
  const isNew = ({ uuid }: Fighter): boolean => !card.hitOn(uuid)?.aimed;
  const targeted = others(targetedActors());
  if (targeted.some(isNew)) return setTargets(card, { targets: targeted.map(({ uuid }) => uuid) });

  const options = actorRows(others(actorsInSight()).filter(isNew));
  if (options.length === 0) refuse("FLEXEDGE.Refusal.noTargets");
  const chosen = await choose(t("FLEXEDGE.Hit.chooseTarget"), options);
  const kept = card.area ? card.aimedHits.map(({ target }) => target).filter((uuid) => findFighter(uuid)) : [];
  if (chosen) await setTargets(card, { targets: [...kept, chosen.uuid] });
}
