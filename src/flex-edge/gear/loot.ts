// Loot: the GM offers gear on a card, and the first to click takes each piece.
import { isCharacter } from "../data/character.ts";
import { type Fighter, isFighter } from "../data/fighter.ts";
import { type Gear, isGear } from "../data/gear.ts";
import { Kit } from "../data/kit.ts";
import { type GearSource, sourceOf } from "../data/stacks.ts";
import { QUALITIES } from "../rules/pool.ts";
import { findActor, owns, playersActors, requireOwner, selectedActors } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { template } from "../../foundry/base/templates.ts";
import { type CardHandler, findCard, requireGM } from "../../foundry/cards/card-model.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { actorRows } from "../../foundry/interface/actor-rows.ts";
import { relayed } from "../../foundry/relay/relay.ts";
import { choose } from "../../foundry/sheets/tool-window.ts";
import { amountOf, cardsOffering, findGear, leftOf, type Loot, LootCard, NOBODY, personOf, seen } from "./cards.ts";
import { giverOf, requireAllowed, requireReceiver } from "./give.ts";
import { finishGifts, moveGear } from "./ledger.ts";

/** What can be taken from an actor. Claws and bites cannot. */
export function lootOf(actor: Actor.Implementation): Gear[] {
  return new Kit(actor).gear.filter(({ system }) => !system.natural && system.stored.quantity > 0);
}

/** Gear as a loot card stores it. `asked` is how many are offered, or 0 for all. */
function pieceOf(gear: Gear, asked: number): Loot {
  if (gear.system.natural) refuse("FLEXEDGE.Loot.natural", { name: gear.name });
  const held = gear.system.stored.quantity;
  const quantity = asked || held;
  requireAllowed(gear, { quantity, held, byOwner: true, toGiver: false }, game.user);
  const holder = giverOf(gear);
  return {
    id: foundry.utils.randomID(),
    item: gear.uuid,
    holder: holder ? personOf(holder) : { ...NOBODY },
    name: gear.name,
    img: gear.img ?? "",
    quantity,
    data: JSON.stringify(sourceOf(gear)),
    taker: { ...NOBODY },
  };
}

/** A piece is on offer on one card only, so offering it again takes it off the older one. */
async function withdraw(items: string[]): Promise<void> {
  for (const card of cardsOffering(items)) {
    const pieces = card.stored.pieces.filter(({ item, taker }) => taker.actor || !items.includes(item));
    if (pieces.length > 0) await card.save({ pieces: foundry.utils.deepClone(pieces) });
    else await card.parent.delete();
  }
}

const askToOffer = relayed("loot.offer", { items: "strings", quantity: "number" }, async (request, sender) => {
  requireGM(sender);
  await finishGifts();
  const found = await Promise.all([...new Set(request.items)].map((uuid) => foundry.utils.fromUuid(uuid)));
  const gear = (found as (Item.Implementation | null)[]).filter(isGear);
  if (gear.length === 0) refuse("FLEXEDGE.Loot.nothing");
  const pieces = gear.map((each) => pieceOf(each, request.quantity));
  await withdraw(gear.filter(({ actor }) => actor).map(({ uuid }) => uuid));
  await postCard({ type: "loot", system: { pieces } });
});

/** Offers gear on one card: all of each piece, unless told how many. */
export function offerLoot(gear: Gear[], quantity = 0): Promise<void> {
  return askToOffer({ items: gear.map(({ uuid }) => uuid), quantity });
}

const askToTake = cardRequest(
  "loot.take",
  LootCard,
  { piece: "string", to: "string" },
  async (card, request, sender) => {
    // Anyone can post a message, and only a GM's may take from an actor.
    if (!card.parent.author?.isGM) refuse("FLEXEDGE.Refusal.gmOnly");
    await finishGifts();
    const { pieces = [] } = findCard(card.id, LootCard)?.stored ?? {};
    const piece = pieces.find(({ id }) => id === request.piece) ?? refuse("FLEXEDGE.Refusal.stale");
    const { name, holder, taker } = piece;
    if (taker.actor) refuse("FLEXEDGE.Loot.taken", { name, taker: seen(taker, sender).name });
    const receiver = requireReceiver(findActor(request.to) ?? refuse("FLEXEDGE.Refusal.stale"), name, sender);
    requireOwner(receiver, sender);
    const data = JSON.parse(piece.data) as GearSource;
    const quantity = leftOf(piece);
    const toGiver = holder.actor === receiver.uuid;
    requireAllowed(data, { quantity, held: quantity, byOwner: owns(sender, receiver), toGiver }, sender, [
      findActor(holder.actor),
      receiver,
    ]);
    const item = holder.actor && piece.item;
    const now = findGear(item);
    await moveGear({
      id: foundry.utils.randomID(),
      item,
      giver: holder,
      receiver: personOf(receiver),
      quantity,
      data: now ? sourceOf(now) : data,
      loot: { message: card.id, piece: piece.id },
    });
  },
);

/** Those for whom this user takes loot. A GM takes it for any of the players' actors. */
function takers(): Fighter[] {
  const selected = selectedActors().filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return [...new Set([...playersActors(), ...selected])].filter(isFighter).filter(({ isOwner }) => isOwner);
}

/** The selected token, else a player's own or only character, else whoever they choose. */
async function chooseTaker({ name, holder }: Loot): Promise<Fighter | null> {
  const all = takers().filter(({ uuid }) => uuid !== holder.actor);
  const own = game.user.isGM ? [] : [all.filter((actor) => actor === game.user.character), all.filter(isCharacter)];
  const selected = all.filter((actor) => selectedActors().includes(actor));
  const [only] = [selected, ...own, all].find(({ length }) => length === 1) ?? [];
  if (all.length === 0) refuse("FLEXEDGE.Loot.noTaker");
  return only ?? choose(t("FLEXEDGE.Loot.who", { name }), actorRows(all));
}

function notesOf({ data }: Loot): string {
  const { edge, armor, shield, broken } = (JSON.parse(data) as GearSource).system;
  const notes = [
    edge > 0 && t(`FLEXEDGE.Quality.${QUALITIES[edge]}`),
    armor > 0 && t("FLEXEDGE.Gear.armorPoints", { count: armor }),
    shield && t("FLEXEDGE.Gear.shield"),
    broken && t("FLEXEDGE.Gear.broken"),
  ];
  return notes.filter(Boolean).join(" · ");
}

function viewPiece(piece: Loot, previous: Loot | undefined): object {
  const { id, name, img, holder, taker } = piece;
  const left = leftOf(piece);
  const from = holder.actor && holder.actor !== previous?.holder.actor && seen(holder);
  return {
    id,
    img,
    label: amountOf({ name, quantity: left || piece.quantity || 1 }),
    note: left > 0 && notesOf(piece),
    from: from && from.name,
    open: left > 0,
    taker: taker.actor && seen(taker).name,
  };
}

export const LOOT_HANDLER: CardHandler<LootCard> = {
  view: ({ pieces }) => ({
    template: template("flex-edge/gear/loot-card"),
    context: { pieces: pieces.map((piece, place) => viewPiece(piece, pieces[place - 1])) },
    dependsOn: pieces.flatMap(({ holder, taker }) => [
      holder.token,
      taker.actor ? taker.token : findActor(holder.actor),
    ]),
  }),
  waiting: ({ openPieces }) => ({
    questions: openPieces.filter((piece) => leftOf(piece) > 0).map(() => ({ actor: null, asksUser: false })),
  }),
  actions: {
    async take(card, { piece: id }) {
      const piece = card.stored.pieces.find((each) => each.id === id) ?? refuse("FLEXEDGE.Refusal.stale");
      const taker = await chooseTaker(piece);
      if (taker) await askToTake(card, { piece: piece.id, to: taker.uuid });
    },
  },
};
