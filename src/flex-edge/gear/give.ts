// Giving: what moves and what is copied, and who may do either.
import { type Gear, isGear } from "../data/gear.ts";
import { isOpponent } from "../data/opponent.ts";
import { addGear, sourceOf } from "../data/stacks.ts";
import { linksFor } from "../guessing/items.ts";
import { MAX_QUANTITY } from "../rules/limits.ts";
import { findActor, givenName, nameOf, owns, requireInWorld, requireOwner } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { appearanceFor, tokenOf } from "../../foundry/base/sight.ts";
import { waitForMessages } from "../../foundry/cards/card-requests.ts";
import { ActorModel } from "../../foundry/data/actor-model.ts";
import { relayed } from "../../foundry/relay/relay.ts";
import { findGear, personOf } from "./cards.ts";
import { finishGifts, moveGear } from "./ledger.ts";
import { giftProblem, type Giving } from "./rules/gift.ts";

type Holder = Actor.Implementation;

/** Who loses this gear when it is given. Nobody, if it is only there to be copied: in a compendium or in the sidebar. */
export function giverOf({ actor }: Gear): Holder | null {
  if (!actor || actor.pack) return null;
  // An opponent with a token, its own or a linked one, is someone in particular.
  return isOpponent(actor) && !tokenOf(actor) ? null : actor;
}

export function requireReceiver(actor: unknown, name: string, user: User.Implementation): Holder {
  if (!(actor instanceof Actor)) refuse("FLEXEDGE.Giving.noReceiver", { name: givenName(actor) });
  const receiver = actor as Holder;
  if (receiver.system instanceof ActorModel && receiver.system.canHold("gear")) return receiver;
  return refuse("FLEXEDGE.Refusal.cannotHold", { actor: nameOf(receiver, user), name, type: t("TYPES.Item.gear") });
}

/** The place of one of these actors in a combat that has started. */
function findFighting(actors: (Holder | null)[]): Combatant.Implementation | undefined {
  const combatants = game.combats.contents.flatMap((combat) => (combat.started ? combat.combatants.contents : []));
  return combatants.find(({ actor }) => actor && actors.some((each) => each?.uuid === actor.uuid));
}

/** Refuses what the rules do not let this user move `between` two actors. With no user, it is held to what a GM may do. */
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
    await finishGifts();
    const piece = findGear(request.item) ?? refuse("FLEXEDGE.Refusal.stale");
    const receiver = requireReceiver(findActor(request.to) ?? refuse("FLEXEDGE.Refusal.stale"), piece.name, sender);
    const { quantity } = request;
    const giver = requireGift(piece, receiver, quantity, sender);
    const id = foundry.utils.randomID();
    const people = { giver: personOf(giver), receiver: personOf(receiver) };
    const stack = await moveGear({ id, item: piece.uuid, ...people, quantity, data: sourceOf(piece) });
    return { line: id, stack: stack.uuid };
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
