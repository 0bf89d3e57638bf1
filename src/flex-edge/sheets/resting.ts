// A click on Rest, and the card that it leaves.
import { t } from "../../foundry/base/i18n.ts";
import { template } from "../../foundry/base/templates.ts";
import type { CardHandler } from "../../foundry/cards/card-model.ts";
import { inTurn } from "../../foundry/cards/turns.ts";
import { besideUser } from "../../foundry/sheets/detached.ts";
import type { Fighter } from "../data/fighter.ts";
import { nextRestId, type RestCard, restTogether } from "../data/rest.ts";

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
  const id = nextRestId(actors);
  const inCombat = game.combats.some(({ started }) => started);
  if (inCombat && !(await foundry.applications.api.DialogV2.confirm({ ...question, ...besideUser() }))) return;
  if (!game.messages.has(id)) await inTurn(id, () => restTogether(actors, id));
}
