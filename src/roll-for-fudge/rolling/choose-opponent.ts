import { actorsInSight } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { actorRows } from "../../foundry/interface/actor-rows.ts";
import { choose } from "../../foundry/sheets/choose.ts";
import { type FudgeActor, isFudge } from "../data/actor.ts";

/** Offers every other character that this user knows of, with or without a token. */
export function chooseOpponent(acting: string): Promise<FudgeActor | null> {
  const known = new Set([...actorsInSight(), ...game.actors.filter(({ visible }) => visible)]);
  const options = actorRows([...known].filter(isFudge).filter(({ uuid }) => uuid !== acting));
  if (options.length === 0) refuse("FLEXEDGE.Fudge.Refusal.nobody");
  return choose(t("FLEXEDGE.Fudge.Card.whoOpposes"), options);
}
