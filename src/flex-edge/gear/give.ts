// Giving: what moves and what is copied, and who may do either.
import { findActor, givenName, nameOf, owns, requireInWorld, requireOwner } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { appearanceFor, tokenOf } from "../../foundry/base/sight.ts";
import { template } from "../../foundry/base/templates.ts";
import { type CardHandler, requireGM } from "../../foundry/cards/card-model.ts";
import { cardRequest, waitForMessages } from "../../foundry/cards/card-requests.ts";
import { ActorModel } from "../../foundry/data/actor-model.ts";
import { relayed } from "../../foundry/relay/relay.ts";
import { type Gear, isGear } from "../data/gear.ts";
import { Kit } from "../data/kit.ts";
import { isOpponent } from "../data/opponent.ts";
import { addGear, sourceOf } from "../data/stacks.ts";
import { linksFor } from "../guessing/items.ts";
import { MAX_QUANTITY } from "../rules/limits.ts";
import { amountOf, findGear, GiftCard, type Person, personOf, seen } from "./cards.ts";
import { couldMakeAlone, finishMoves, moveGear } from "./ledger.ts";
import { giftProblem, type Giving } from "./rules/gift.ts";

type Holder = Actor.Implementation;

/** Who loses this gear when it is given. Nobody, if it is only there to be copied: in a compendium or in the sidebar. */
export function giverOf({ actor }: Gear): Holder | null {
  if (!actor || actor.pack) return null;
  // An opponent in the sidebar is a template, unless it has a linked token.
  return isOpponent(actor) && !tokenOf(actor) ? null : actor;
}

export function requireReceiver(actor: unknown, name: string, user: User.Implementation): Holder {
  if (!(actor instanceof Actor)) refuse("FLEXEDGE.Giving.noReceiver", { name: givenName(actor) });
  const receiver = actor as Holder;
  if (receiver.system instanceof ActorModel && receiver.system.canHold("gear")) return receiver;
  return refuse("FLEXEDGE.Refusal.cannotHold", { actor: nameOf(receiver, user), name, type: t("TYPES.Item.gear") });
}

/** The combatant of any of these actors in a combat that has started. */
function findFighting(actors: (Holder | null)[]): Combatant.Implementation | undefined {
  const combatants = game.combats.contents.flatMap((combat) => (combat.started ? combat.combatants.contents : []));
  return combatants.find(({ actor }) => actor && actors.some((each) => each?.uuid === actor.uuid));
}

/** Refuses what the rules do not let this user move `between` two actors. With no user, it allows what a GM may do. */
export function requireAllowed(
  { name, system }: { name: string; system: { armor: number; shield: boolean } },
  giving: Pick<Giving, "quantity" | "held" | "byOwner" | "toGiver">,
  user: User.Implementation | null,
  between: (Holder | null)[] = [],
): void {
  const fighting = findFighting(between);
  const problem = giftProblem({
    ...giving,
    protects: system.armor > 0 || system.shield,
    inCombat: fighting !== undefined,
    byGM: user?.isGM ?? true,
  });
  const scene = fighting?.parent?.scene ?? fighting?.token?.parent;
  // Players know a scene by its name in the navigation bar, if it has one.
  if (problem === "inCombat" && scene)
    refuse("FLEXEDGE.Giving.inCombatOn", { name, scene: scene.navName || scene.name });
  const words = { name, held: giving.held, quantity: givenName(giving.quantity) };
  if (problem) refuse(`FLEXEDGE.Giving.problem.${problem}`, words);
}

function requireGift(piece: Gear, receiver: Holder, quantity: unknown, user: User.Implementation): Holder {
  const giver = giverOf(piece) ?? refuse("FLEXEDGE.Refusal.stale");
  const held = piece.system.stored.quantity;
  const giving = { quantity, held, byOwner: owns(user, giver), toGiver: giver.uuid === receiver.uuid };
  requireAllowed(piece, giving, user, [giver, receiver]);
  if (appearanceFor(requireInWorld(receiver), user).unseen) refuse("FLEXEDGE.Giving.unseen");
  return giver;
}

const requestGift = relayed(
  "gear.give",
  { item: "string", to: "string", quantity: "number" },
  async (request, sender) => {
    await finishMoves();
    const piece = findGear(request.item) ?? refuse("FLEXEDGE.Refusal.stale");
    const receiver = requireReceiver(findActor(request.to) ?? refuse("FLEXEDGE.Refusal.stale"), piece.name, sender);
    const { quantity } = request;
    const giver = requireGift(piece, receiver, quantity, sender);
    const id = foundry.utils.randomID();
    const people = { giver: personOf(giver), receiver: personOf(receiver) };
    const stack = await moveGear({ id, item: piece.uuid, ...people, quantity, data: sourceOf(piece) });
    return { line: id, stack };
  },
  ({ item, to }) => Boolean(findGear(item)?.isOwner && findActor(to)?.isOwner),
);

/** A copy needs no GM, and takes the right to edit the receiver. */
async function copyGear(piece: Gear, receiver: Holder, quantity: number): Promise<Gear> {
  requireOwner(receiver);
  const giving = { quantity, held: MAX_QUANTITY, byOwner: true, toGiver: piece.actor?.uuid === receiver.uuid };
  // Copies skip the stock check and the in-combat armor check.
  if (quantity !== piece.system.stored.quantity || giving.toGiver) requireAllowed(piece, giving, null);
  const data = sourceOf(piece);
  const system = { ...data.system, quantity, links: linksFor(receiver, data) };
  return (await addGear(receiver, { ...data, system })) ?? refuse("FLEXEDGE.Refusal.notSaved", { name: piece.name });
}

/** What a drop does: moves gear from whoever holds it, or copies it if nobody does. Resolves to the receiver's stack. */
export async function handOver(piece: Gear, to: unknown, quantity = piece.system.stored.quantity): Promise<Gear> {
  const receiver = requireReceiver(to, piece.name, game.user);
  if (!giverOf(piece) || receiver.pack) return copyGear(piece, receiver, quantity);
  if (!findGear(piece.uuid)) refuse("FLEXEDGE.Refusal.gone", { name: piece.name });
  requireGift(piece, receiver, quantity, game.user);
  const { line, stack } = await requestGift({ item: piece.uuid, to: receiver.uuid, quantity });
  await waitForMessages(() => game.messages.has(line));
  return findGear(stack) ?? refuse("FLEXEDGE.Refusal.gone", { name: piece.name });
}

export interface GiftOptions {
  quantity?: number | null;
}

/** Gives gear that this user owns to any actor of the world: all of it, unless told how many. */
export async function giveGear(item: Item.Implementation, actor: Holder, { quantity }: GiftOptions): Promise<Gear> {
  if (!(item instanceof Item) || !isGear(item)) refuse("FLEXEDGE.Giving.notGear", { name: givenName(item) });
  if (!item.isOwner) refuse("FLEXEDGE.Giving.problem.notOwner", { name: item.name });
  return handOver(item, requireInWorld(requireReceiver(actor, item.name, game.user)), quantity ?? undefined);
}

/** The start of a move that reverses a gift or a take. The gear is looked for in its stack, and then by its name. */
export function moveBack(from: Person, { name, quantity, stack }: { name: string; quantity: number; stack: string }) {
  const holder = findActor(from.actor) ?? refuse("FLEXEDGE.Refusal.gone", { name: seen(from).name });
  const stacks = new Kit(holder).gear.filter(({ system }) => system.stored.quantity >= quantity);
  const gear =
    stacks.find(({ uuid }) => uuid === stack) ??
    stacks.find((each) => each.name === name) ??
    refuse("FLEXEDGE.Giving.cannotUndo", { actor: nameOf(holder), gear: amountOf({ name, quantity }) });
  return { id: foundry.utils.randomID(), item: gear.uuid, giver: personOf(holder), quantity, data: sourceOf(gear) };
}

const undoGift = cardRequest("gear.undo", GiftCard, {}, async (card, _request, sender) => {
  requireGM(sender);
  await finishMoves();
  const { giver, receiver, undone, parent } = card.current;
  if (undone || !couldMakeAlone(parent.author ?? sender, [giver.actor, receiver.actor]))
    refuse("FLEXEDGE.Refusal.stale");
  const holder = findActor(giver.actor) ?? refuse("FLEXEDGE.Refusal.gone", { name: seen(giver).name });
  await moveGear({ ...moveBack(receiver, card), receiver: personOf(holder), undoes: card.id });
});

export const GIFT_HANDLER: CardHandler<GiftCard> = {
  view: (card) => ({
    template: template("flex-edge/gear/gift-card"),
    context: { line: card.lineFor(game.user), img: card.img, undone: card.undone, isGM: game.user.isGM },
    dependsOn: [card.giver.token, card.receiver.token],
  }),
  actions: { undo: (card) => undoGift(card, {}) },
};
