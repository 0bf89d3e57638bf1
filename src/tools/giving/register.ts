import { type Fighter, findFighter } from "../../flex-edge/data/fighter.ts";
import type { Gear } from "../../flex-edge/data/gear.ts";
import { isOpponent } from "../../flex-edge/data/opponent.ts";
import { FLEX_EDGE, type SheetPart } from "../../flex-edge/extension-points/config.ts";
import { fightEndParts, REFRESH_HANDLER, type RefreshCard } from "../../flex-edge/hits/combat-end.ts";
import { GIVING } from "../../flex-edge/sheets/quantity.ts";
import { template } from "../../foundry/base/templates.ts";
import { type CardHandler, type CardView, registerCard } from "../../foundry/cards/card-model.ts";
import { GiftCard, LootCard, noteLootCard } from "./cards.ts";
import { registerDrops } from "./drops.ts";
import { handOver } from "./give.ts";
import { GiveWindow } from "./give-window.ts";
import { registerLedger } from "./ledger.ts";
import { LOOT_HANDLER, lootOf, offerLoot } from "./loot.ts";

const GIFT_HANDLER: CardHandler<GiftCard> = {
  view: (card) => ({
    template: template("tools/giving/gift-card"),
    context: { line: card.lineFor(game.user), img: card.img },
    dependsOn: [card.giver.token, card.receiver.token],
  }),
  actions: {},
};

/** The button stands out on the sheet of a fallen opponent. On any other but a character's, it waits at the foot. */
function offerOnSheet(slot: SheetPart["slot"]): SheetPart {
  const slotOf = (actor: Fighter): string => (isOpponent(actor) && actor.system.isOut ? "main" : "tools");
  return {
    slot,
    template: template("tools/giving/offer"),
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

function offerAfterFight(card: RefreshCard): CardView | null {
  if (!game.user.isGM) return null;
  const context = { onCard: true, isEmpty: lootAfter(card).length === 0 };
  return { template: template("tools/giving/offer"), context, dependsOn: card.foes.map(findFighter) };
}

export function registerGiving(): void {
  registerCard("gift", GiftCard, GIFT_HANDLER);
  registerCard("loot", LootCard, LOOT_HANDLER);
  Hooks.on("createChatMessage", noteLootCard);
  registerLedger();
  registerDrops();
  GIVING.drop = handOver;
  GIVING.ask = (piece) => new GiveWindow(piece).render({ force: true });
  FLEX_EDGE.sheetParts.push(offerOnSheet("main"), {
    ...offerOnSheet("tools"),
    actions: { offerLoot: (actor) => offerLoot(lootOf(actor)) },
  });
  fightEndParts.push(offerAfterFight);
  REFRESH_HANDLER.actions.offerLoot = (card) => offerLoot(lootAfter(card));
}
