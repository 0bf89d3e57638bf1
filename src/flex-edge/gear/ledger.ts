// Moves gear exactly once, for gifts and loot alike. Runs inside the relay.
// A gift is first noted on the User whose tab moves it, who outlasts its giver, its receiver and any card. Each later
// write leaves a mark on the stack that it changes, so whoever finds the note can tell what is left to do.
import { type Gear, isGear } from "../data/gear.ts";
import { changeQuantities, hasMarks, type Marks } from "../data/quantity.ts";
import { addGear, type GearSource } from "../data/stacks.ts";
import { linksFor } from "../guessing/items.ts";
import { findActor } from "../../foundry/base/actors.ts";
import { attempt, refuse } from "../../foundry/base/refusal.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { gmIds } from "../../foundry/base/visibility.ts";
import { findCard } from "../../foundry/cards/card-model.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { write } from "../../foundry/data/system-model.ts";
import { enqueue, onTakeover } from "../../foundry/relay/relay.ts";
import { cardsOffering, findGear, leftOf, LootCard, type Person } from "./cards.ts";
import { nextStep, type Step } from "./rules/gift.ts";

const NOTE = `flags.${SYSTEM_ID}.giftUnderWay`;

interface Gift {
  /** Also the id of its line in chat. */
  id: string;
  /** The UUID of the stack that it leaves. Blank for a copy. */
  item: string;
  giver: Person;
  receiver: Person;
  quantity: number;
  data: GearSource;
  /** For loot: the card and its piece, which say who took it in place of a line. */
  loot?: { message: string; piece: string };
}

async function deliver({ data, quantity }: Gift, receiver: Actor.Implementation, marks: Marks): Promise<void> {
  const counted = data.system.counted || data.system.quantity !== 1;
  // It arrives in hand. Which hit broke a shield matters only to the one who took that hit.
  const fresh = { stowed: false, brokenBy: "", links: linksFor(receiver, data) };
  await addGear(receiver, { ...data, system: { ...data.system, ...fresh, quantity, counted } }, marks);
}

function isRecorded({ id, loot }: Gift): boolean {
  const piece = loot && findCard(loot.message, LootCard)?.pieces.find((each) => each.id === loot.piece);
  return game.messages.has(id) || Boolean(piece?.taker.actor);
}

async function record({ id, item, giver, receiver, quantity, data, loot }: Gift): Promise<void> {
  const taken = loot && findCard(loot.message, LootCard);
  await taken?.changePieces((piece) => piece.id === loot?.piece && { quantity, taker: receiver });
  // What has left its holder must stay off any card, even once that holder's token is deleted.
  for (const card of item && game.user.isGM ? cardsOffering([item]) : []) {
    await card.changePieces((piece) => piece.item === item && !piece.taker.actor && { quantity: leftOf(piece) });
  }
  if (loot) return;
  const [from, to] = [findActor(giver.actor), findActor(receiver.actor)];
  // What the GM moves between opponents is preparation.
  const isPublic = [from, to].some((actor) => actor?.hasPlayerOwner || actor?.type !== "opponent");
  const system = { giver, receiver, quantity, name: data.name, img: data.img ?? "" };
  await postCard({ type: "gift", system, speaker: from, audience: isPublic ? "public" : gmIds(), id });
}

/** Resolves to the receiver's stack, or to nothing if the gear is still, or again, the giver's. */
async function finish(gift: Gift, user: User.Implementation): Promise<Gear | undefined> {
  // Each user has their own mark, since others may give to the same stack while this one is away.
  const marksOf = (step: Step): Marks => ({ [`gift${user.id}`]: `${step} ${gift.id}` });
  const { quantity } = gift;
  const tried: Step[] = [];
  for (;;) {
    const [gear, receiver] = [findGear(gift.item), findActor(gift.receiver.actor)];
    const held: Item.Implementation[] = receiver?.items.contents ?? [];
    const arrived = held.filter(isGear).find((item) => hasMarks(item, marksOf("deliver")));
    const step = nextStep(
      {
        quantity,
        untouched: gear && !hasMarks(gear, marksOf("takeOff")) ? gear.system.stored.quantity : null,
        hasReceiver: receiver !== null,
        delivered: arrived !== undefined || isRecorded(gift),
        givenBack: gear !== null && hasMarks(gear, marksOf("giveBack")),
      },
      tried,
    );
    if (step === "given") {
      await attempt(() => record(gift));
      if (gear?.system.stored.quantity === 0) await attempt(() => gear.delete());
    }
    if (step === "given" || step === "abandoned") return write(user, { [NOTE]: "" }).then(() => arrived);
    tried.push(step);
    // A write that fails counts as one that a module stopped, so that a bad gift never holds up the next.
    await attempt(() =>
      step === "deliver"
        ? receiver && deliver(gift, receiver, marksOf(step))
        : gear && changeQuantities([{ gear, by: step === "takeOff" ? -quantity : quantity }], marksOf(step)),
    );
  }
}

/**
 * Completes the gifts that closed tabs began. A request calls this before it reads any stack.
 * A player could write any note, so only that player's tab acts on theirs.
 */
export async function finishGifts(): Promise<void> {
  for (const user of game.user.isGM ? game.users.filter(({ isGM }) => isGM) : [game.user]) {
    const note = foundry.utils.getProperty(user, NOTE) as string | undefined;
    if (note) await finish(JSON.parse(note) as Gift, user);
  }
}

/** Moves gear that the rules allow to move, and resolves to the receiver's stack. */
export async function moveGear(gift: Gift): Promise<Gear> {
  await write(game.user, { [NOTE]: JSON.stringify(gift) });
  return (await finish(gift, game.user)) ?? refuse("FLEXEDGE.Refusal.notSaved", { name: gift.data.name });
}

export function registerLedger(): void {
  onTakeover(finishGifts);
  Hooks.once("ready", () => game.user.isGM || void attempt(() => enqueue(finishGifts)));
}
