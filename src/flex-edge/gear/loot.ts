// Loot: the GM offers gear on a card, and the players take it, all of a stack or some.
import { findActor, playersActors, requireOwner, selectedActors } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { template } from "../../foundry/base/templates.ts";
import { type CardHandler, requireGM } from "../../foundry/cards/card-model.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { actorRows } from "../../foundry/interface/actor-rows.ts";
import { relayed } from "../../foundry/relay/relay.ts";
import { choose } from "../../foundry/sheets/tool-window.ts";
import { isCharacter } from "../data/character.ts";
import { type Fighter, isFighter } from "../data/fighter.ts";
import { type Gear, isGear } from "../data/gear.ts";
import { Kit } from "../data/kit.ts";
import { isOpponent } from "../data/opponent.ts";
import { party } from "../data/party.ts";
import { type GearSource, sourceOf } from "../data/stacks.ts";
import { QUALITIES } from "../rules/pool.ts";
import { AmountWindow } from "./amount-window.ts";
import {
  amountOf,
  copyOfStack,
  leftOf,
  type Loot,
  LootCard,
  lootCardsWith,
  NOBODY,
  personOf,
  seen,
  takeInWords,
} from "./cards.ts";
import { giverOf, moveBack, requireAllowed, requireReceiver } from "./give.ts";
import { finishMoves, type Move, moveGear } from "./ledger.ts";
import { takenOf } from "./rules/gift.ts";

/** An opponent in the sidebar that has a single token stands for that token, as when a journal links to it. */
function looted(actor: Actor.Implementation): Actor.Implementation {
  if (actor.isToken || actor.pack || !isOpponent(actor)) return actor;
  const tokens = actor.getDependentTokens() as TokenDocument.Implementation[];
  const [token, another] = tokens.filter(({ id, parent }) => parent?.tokens.has(id ?? ""));
  return (!another && token?.actor) || actor;
}

/** What can be taken from an actor. Claws and bites cannot. */
export function lootOf(actor: Actor.Implementation): Gear[] {
  return new Kit(looted(actor)).gear.filter(({ system }) => !system.natural && system.stored.quantity > 0);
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
    held,
    data: JSON.stringify(sourceOf(gear)),
    takes: [],
  };
}

/** Takes Items off the older cards. What has been taken stays listed there. */
async function withdraw(items: string[]): Promise<void> {
  const isWithdrawn = (piece: Loot): boolean => items.includes(piece.item) && piece.quantity > takenOf(piece);
  for (const card of lootCardsWith(isWithdrawn)) {
    const pieces = card.stored.pieces
      .map((piece) => (isWithdrawn(piece) ? { ...piece, quantity: takenOf(piece) } : piece))
      .filter(({ quantity }) => quantity > 0);
    if (pieces.length > 0) await card.save({ pieces: foundry.utils.deepClone(pieces) });
    else await card.parent.delete();
  }
}

const askToOffer = relayed("loot.offer", { items: "strings", quantity: "number" }, async (request, sender) => {
  requireGM(sender);
  await finishMoves();
  const found = await Promise.all([...new Set(request.items)].map((uuid) => foundry.utils.fromUuid(uuid)));
  const gear = (found as (Item.Implementation | null)[])
    .map((item) => (item?.actor ? looted(item.actor).items.get(item.id ?? "") : item))
    .filter(isGear);
  if (gear.length === 0) refuse("FLEXEDGE.Loot.nothing");
  const pieces = gear.map((each) => pieceOf(each, request.quantity));
  // An offer of a whole stack replaces earlier offers of it. Parts of one can be on offer side by side.
  const isWhole = ({ quantity, held }: Loot, place: number): boolean => quantity === held && !!gear[place]?.actor;
  await withdraw(pieces.filter(isWhole).map(({ item }) => item));
  await postCard({ type: "loot", system: { pieces } });
});

/** Offers gear on one card: all of each piece, unless told how many. */
export function offerLoot(gear: Gear[], quantity = 0): Promise<void> {
  return askToOffer({ items: gear.map(({ uuid }) => uuid), quantity });
}

function requirePiece(card: LootCard, id: unknown): Loot {
  return card.current.stored.pieces.find((piece) => piece.id === id) ?? refuse("FLEXEDGE.Refusal.stale");
}

/** A piece as it stands once all earlier moves are finished. */
async function pieceToMove(card: LootCard, id: string): Promise<Loot> {
  // Anyone can post a message, and only a GM's may take from an actor. Its GM may have been deleted since.
  if (card.parent.author?.isGM === false) refuse("FLEXEDGE.Refusal.gmOnly");
  await finishMoves();
  return requirePiece(card, id);
}

function dataOf(piece: Loot): GearSource {
  return JSON.parse((copyOfStack(piece) ?? piece).data) as GearSource;
}

/** The `loot` of a move that changes a piece's stack `by` so many. */
function lootMove(card: LootCard, piece: Loot, by: number): Move["loot"] {
  const { item, held, holder } = piece;
  const isDeleted = holder.actor && !findActor(holder.actor);
  const stack = { id: foundry.utils.randomID(), item, holder: holder.actor, quantity: held + by, data: dataOf(piece) };
  return { message: card.id, piece: piece.id, ...(isDeleted && { stack }) };
}

async function take(card: LootCard, piece: Loot, to: string, quantity: number, user: User.Implementation) {
  const { name, holder } = piece;
  const [held, data, last] = [leftOf(piece), dataOf(piece), piece.takes.at(-1)];
  if (held === 0 && last) refuse("FLEXEDGE.Loot.taken", { name, taker: seen(last.taker, user).name });
  const receiver = requireReceiver(findActor(to) ?? refuse("FLEXEDGE.Refusal.stale"), name, user);
  requireOwner(receiver, user);
  const giver = findActor(holder.actor);
  requireAllowed(data, { quantity, held, byOwner: true, toGiver: holder.actor === to }, user, [giver, receiver]);
  await moveGear({
    id: foundry.utils.randomID(),
    item: giver ? piece.item : "",
    giver: giver ? holder : NOBODY,
    receiver: personOf(receiver),
    quantity,
    data,
    loot: lootMove(card, piece, -quantity),
  });
}

const askToTake = cardRequest(
  "loot.take",
  LootCard,
  { piece: "string", to: "string", quantity: "number" },
  async (card, { piece, to, quantity }, sender) => take(card, await pieceToMove(card, piece), to, quantity, sender),
);

/** Each of the party's characters gets the same share. What does not divide stays on the card. */
const askToSplit = cardRequest("loot.split", LootCard, { piece: "string" }, async (card, request, sender) => {
  requireGM(sender);
  const piece = await pieceToMove(card, request.piece);
  const sharers = party().filter((actor) => isCharacter(actor) && actor.uuid !== piece.holder.actor);
  if (sharers.length === 0) refuse("FLEXEDGE.Loot.noTaker");
  const left = leftOf(piece);
  const share = Math.floor(left / sharers.length);
  if (share === 0) refuse("FLEXEDGE.Loot.tooFew", { name: piece.name, left, count: sharers.length });
  for (const { uuid } of sharers) await take(card, requirePiece(card, piece.id), uuid, share, sender);
});

/** What was taken goes back to its holder, and is on offer again. */
const askToUndo = cardRequest(
  "loot.undo",
  LootCard,
  { piece: "string", take: "string" },
  async (card, request, sender) => {
    requireGM(sender);
    const piece = await pieceToMove(card, request.piece);
    const taken = piece.takes.find(({ id }) => id === request.take) ?? refuse("FLEXEDGE.Refusal.stale");
    await moveGear({
      ...moveBack(taken.taker, { ...taken, name: dataOf(piece).name }),
      receiver: findActor(piece.holder.actor) ? piece.holder : NOBODY,
      loot: lootMove(card, piece, taken.quantity),
      undoes: taken.id,
    });
  },
);

/** Those for whom this user can take a piece. A GM takes it for any of the players' actors. */
function takersOf({ holder }: Loot): Fighter[] {
  const selected = selectedActors().filter(({ hasPlayerOwner }) => hasPlayerOwner);
  const actors = [...new Set([...playersActors(), ...selected])].filter(isFighter);
  const takers = actors.filter(({ isOwner, uuid }) => isOwner && uuid !== holder.actor);
  return takers.length > 0 ? takers : refuse("FLEXEDGE.Loot.noTaker");
}

/** The selected token, else a player's own or only character. */
function usualTaker(all: Fighter[]): Fighter | undefined {
  const own = game.user.isGM ? [] : [all.filter((actor) => actor === game.user.character), all.filter(isCharacter)];
  const selected = all.filter((actor) => selectedActors().includes(actor));
  return [selected, ...own, all].find(({ length }) => length === 1)?.[0];
}

function notesOf(piece: Loot): string {
  const { edge, armor, shield, broken } = dataOf(piece).system;
  const notes = [
    edge > 0 && t(`FLEXEDGE.Quality.${QUALITIES[edge]}`),
    armor > 0 && t("FLEXEDGE.Gear.armorPoints", { count: armor }),
    shield && t("FLEXEDGE.Gear.shield"),
    broken && t("FLEXEDGE.Gear.broken"),
  ];
  return notes.filter(Boolean).join(" · ");
}

function viewPiece(piece: Loot, previous: Loot | undefined) {
  const { id, name, img, holder, takes } = piece;
  const left = leftOf(piece);
  return {
    id,
    name,
    img,
    label: amountOf({ name, quantity: left || takenOf(piece) || piece.quantity || 1 }),
    note: left > 0 && notesOf(piece),
    from: holder.actor && holder.actor !== previous?.holder.actor && seen(holder).name,
    open: left > 0,
    several: left > 1,
    takes: takes.map((each) => ({ id: each.id, line: takeInWords(piece, each, game.user) })),
  };
}

export const LOOT_HANDLER: CardHandler<LootCard> = {
  view: ({ pieces }) => ({
    template: template("flex-edge/gear/loot-card"),
    context: { pieces: pieces.map((piece, place) => viewPiece(piece, pieces[place - 1])), isGM: game.user.isGM },
    dependsOn: pieces.flatMap(({ holder, takes }) => [
      holder.token,
      findActor(holder.actor) ?? holder.actor,
      ...takes.map(({ taker }) => taker.token),
    ]),
  }),
  waiting: ({ pieces }) => ({
    isOfferTo: (actor) => isFighter(actor) && actor.hasPlayerOwner,
    questions: pieces.filter((piece) => leftOf(piece) > 0).map(() => ({ actor: null, asksUser: false })),
  }),
  actions: {
    async take(card, { piece: id }) {
      const piece = requirePiece(card, id);
      const [takers, quantity] = [takersOf(piece), leftOf(piece)];
      const taker =
        usualTaker(takers) ?? (await choose(t("FLEXEDGE.Loot.who", { name: piece.name }), actorRows(takers)));
      if (taker) await askToTake(card, { piece: piece.id, to: taker.uuid, quantity });
    },
    takeSome(card, { piece: id }) {
      const piece = requirePiece(card, id);
      const takers = takersOf(piece);
      const usual = usualTaker(takers);
      return new AmountWindow({
        title: t("FLEXEDGE.Loot.takeItem", { name: piece.name }),
        held: () => leftOf(card.current.pieces.find((each) => each.id === id) ?? piece),
        receivers: () => (usual ? [usual, ...takers] : takers),
        sendTo: ({ uuid }, quantity) => askToTake(card, { piece: piece.id, to: uuid, quantity }),
      }).render({ force: true });
    },
    split: (card, { piece = "" }) => askToSplit(card, { piece }),
    undo: (card, { piece = "", take: id = "" }) => askToUndo(card, { piece, take: id }),
  },
};
