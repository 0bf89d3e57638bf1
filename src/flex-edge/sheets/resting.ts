// A click on Rest, and the card that it leaves.
import { sum } from "../../common/rules/numbers.ts";
import { t } from "../../foundry/base/i18n.ts";
import { template } from "../../foundry/base/templates.ts";
import type { CardHandler } from "../../foundry/cards/card-model.ts";
import { besideUser } from "../../foundry/sheets/detached.ts";
import type { Fighter } from "../data/fighter.ts";
import { requireMayRest, type RestCard, restTogether } from "../data/rest.ts";

export const REST_HANDLER: CardHandler<RestCard> = {
  view: (card) => ({
    template: template("flex-edge/sheets/rest-card"),
    context: { line: card.lineSeenBy(game.user) },
    dependsOn: card.rested.map(({ token }) => token),
  }),
  actions: {},
};

/** A Rest cannot be undone, so in a running combat it asks first. */
export async function askToRest(actors: Fighter[]): Promise<void> {
  const question = { window: { title: "FLEXEDGE.Rest.ask" }, content: `<p>${t("FLEXEDGE.Rest.inCombat")}</p>` };
  actors.forEach(requireMayRest);
  const rests = (): number => sum(actors.map(({ system }) => system.state.rests));
  const before = rests();
  const inCombat = game.combats.some(({ started }) => started);
  if (inCombat && !(await foundry.applications.api.DialogV2.confirm({ ...question, ...besideUser() }))) return;
  // Someone else may have rested them while the question was open.
  if (rests() === before) await restTogether(actors);
}
