import { template } from "../../foundry/base/templates.ts";
import { type CardHandler, registerCard } from "../../foundry/cards/card-model.ts";
import { type Fighter, findFighter } from "../data/fighter.ts";
import type { Gear } from "../data/gear.ts";
import { isOpponent } from "../data/opponent.ts";
import { FLEX_EDGE, type SheetPart } from "../extension-points/config.ts";
import { RefreshCard } from "../hits/combat-end.ts";
import { GiftCard, LootCard, noteLootCard } from "./cards.ts";
import { registerDrops } from "./drops.ts";
import { GIFT_HANDLER } from "./give.ts";
import { registerLedger } from "./ledger.ts";
import { LOOT_HANDLER, lootOf, offerLoot } from "./loot.ts";

/** Offer loot is prominent on a defeated opponent's sheet, and in the footer of any other that is not on the party's side. */
function offerOnSheet(slot: SheetPart["slot"]): SheetPart {
  const slotOf = (actor: Fighter): string => (isOpponent(actor) && actor.system.isOut ? "main" : "tools");
  return {
    slot,
    template: template("flex-edge/gear/offer"),
    prepare(actor, editable) {
      const isOffered = editable && game.user.isGM && !actor.system.onPartySide && slotOf(actor) === slot;
      return isOffered && lootOf(actor).length > 0 ? { quiet: slot === "tools" } : null;
    },
  };
}

/** The gear of the foes who are out of a fight that has ended. */
function lootAfter({ foes }: RefreshCard): Gear[] {
  const fallen = foes.flatMap((uuid) => findFighter(uuid) ?? []).filter(({ system }) => system.isOut);
  return fallen.flatMap(lootOf);
}

/** The card that ends a fight is drawn from here, because it offers the loot. */
const REFRESH_HANDLER: CardHandler<RefreshCard> = {
  view: (card) => ({
    template: template("flex-edge/hits/refresh-card"),
    context: {
      rows: card.rows.filter(({ secret }) => game.user.isGM || !secret),
      hasLoot: game.user.isGM && lootAfter(card).length > 0,
    },
    dependsOn: game.user.isGM ? card.foes.map(findFighter) : [],
  }),
  actions: { offerLoot: (card) => offerLoot(lootAfter(card)) },
};

export function registerGear(): void {
  registerCard("gift", GiftCard, GIFT_HANDLER);
  registerCard("loot", LootCard, LOOT_HANDLER);
  registerCard("refresh", RefreshCard, REFRESH_HANDLER);
  Hooks.on("createChatMessage", noteLootCard);
  registerLedger();
  registerDrops();
  FLEX_EDGE.sheetParts.push(offerOnSheet("main"), {
    ...offerOnSheet("tools"),
    actions: { offerLoot: (actor) => offerLoot(lootOf(actor)) },
  });
}
