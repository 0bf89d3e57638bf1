// Moves gear exactly once, for gifts and loot alike. Runs inside the relay.
// A gift is first written down in a setting, which outlasts its giver, its receiver and any card. Each later write
// leaves a mark on the stack that it changes, so whoever finds the gift there can tell what is left to do.
import { type Gear, isGear } from "../../flex-edge/data/gear.ts";
import { addGear, type GearSource } from "../../flex-edge/data/stacks.ts";
import { linksFor } from "../../flex-edge/guessing/items.ts";
import { REPAIRED } from "../../flex-edge/rules/armor.ts";
import { findActor } from "../../foundry/base/actors.ts";
import { attempt, refuse } from "../../foundry/base/refusal.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { findCard } from "../../foundry/cards/card-model.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { gmIds } from "../../foundry/cards/visibility.ts";
import { write } from "../../foundry/data/system-model.ts";
import { onTakeover } from "../../foundry/relay/relay.ts";
import { cardsOffering, findGear, leftOf, LootCard, type Person } from "./cards.ts";
import { nextStep, type Progress, type Step } from "./rules/gift.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "flex-edge.giftsUnderWay": Gift[];
  }
}

export interface Gift {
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

function markOf({ id }: Gift, step: Step): { gift: string } {
  return { gift: `${step} ${id}` };
}

function isMarked(item: Item.Implementation, gift: Gift, step: Step): boolean {
  return foundry.utils.getProperty(item, `flags.${SYSTEM_ID}.gift`) === markOf(gift, step).gift;
}

function markedOn({ actor }: Person, gift: Gift, step: Step): Gear | undefined {
  const items: Item.Implementation[] = findActor(actor)?.items.contents ?? [];
  return items.filter(isGear).find((item) => isMarked(item, gift, step));
}

function progressOf(gift: Gift): Progress {
  const stack = findGear(gift.item);
  return {
    quantity: gift.quantity,
    untouched: stack && !isMarked(stack, gift, "takeOff") ? stack.system.stored.quantity : null,
    hasReceiver: findActor(gift.receiver.actor) !== null,
    delivered: markedOn(gift.receiver, gift, "deliver") !== undefined,
    givenBack: markedOn(gift.giver, gift, "giveBack") !== undefined,
  };
}

const WRITES: Record<Step, (gift: Gift) => Promise<unknown>> = {
  async takeOff(gift) {
    const stack = findGear(gift.item);
    if (!stack) return;
    const quantity = stack.system.stored.quantity - gift.quantity;
    if (quantity === 0) await stack.delete();
    else await write(stack, { system: { quantity }, flags: { [SYSTEM_ID]: markOf(gift, "takeOff") } });
  },

  async deliver(gift) {
    const { data, quantity } = gift;
    const receiver = findActor(gift.receiver.actor);
    if (!receiver) return;
    const counted = data.system.counted || data.system.quantity !== 1;
    // It arrives in hand. Which hit broke a shield matters only to the one who took that hit.
    const fresh = { stowed: false, breakage: REPAIRED.breakage, links: linksFor(receiver, data) };
    const system = { ...data.system, ...fresh, quantity, counted };
    await addGear(receiver, { ...data, system }, markOf(gift, "deliver"));
  },

  async giveBack(gift) {
    const { data, quantity } = gift;
    const giver = findActor(gift.giver.actor);
    if (giver) await addGear(giver, { ...data, system: { ...data.system, quantity } }, markOf(gift, "giveBack"));
  },
};

async function record({ id, item, giver, receiver, quantity, data, loot }: Gift): Promise<void> {
  const taken = loot && findCard(loot.message, LootCard);
  await taken?.changePieces((piece) => piece.id === loot?.piece && { quantity, taker: receiver });
  // What has left its holder must stay off any card, even once that holder's token is deleted.
  for (const card of item ? cardsOffering([item]) : []) {
    await card.changePieces((piece) => piece.item === item && !piece.taker.actor && { quantity: leftOf(piece) });
  }
  if (loot) return;
  const [from, to] = [findActor(giver.actor), findActor(receiver.actor)];
  // What the GM moves between opponents is preparation.
  const isPublic = [from, to].some((actor) => actor?.hasPlayerOwner || actor?.type !== "opponent");
  const system = { giver, receiver, quantity, name: data.name, img: data.img ?? "" };
  await postCard({ type: "gift", system, speaker: from, audience: isPublic ? "public" : gmIds(), id });
}

async function storeGifts(gifts: Gift[]): Promise<void> {
  await game.settings.set(SYSTEM_ID, "giftsUnderWay", gifts);
}

/** Resolves to the receiver's stack, or to nothing if the gear is still, or again, the giver's. */
async function finish(gift: Gift): Promise<Gear | undefined> {
  const tried: Step[] = [];
  let step = nextStep(progressOf(gift), tried);
  while (step !== "given" && step !== "abandoned") {
    const writing = WRITES[step];
    // A write that fails counts as one that a module stopped, so that a bad gift never holds up the next.
    await attempt(() => writing(gift));
    tried.push(step);
    step = nextStep(progressOf(gift), tried);
  }
  const stack = markedOn(gift.receiver, gift, "deliver");
  if (stack) await attempt(() => record(gift));
  await storeGifts([]);
  return stack;
}

/** Completes the gift that a closed tab began. A request calls this before it reads any stack. */
export async function finishGifts(): Promise<void> {
  for (const gift of game.settings.get(SYSTEM_ID, "giftsUnderWay")) await finish(gift);
}

/** Moves gear that the rules allow to move, and resolves to the receiver's stack. */
export async function moveGear(gift: Gift): Promise<Gear> {
  await storeGifts([foundry.utils.deepClone(gift)]);
  return (await finish(gift)) ?? refuse("FLEXEDGE.Refusal.notSaved", { name: gift.data.name });
}

export function registerLedger(): void {
  game.settings.register(SYSTEM_ID, "giftsUnderWay", { scope: "world", config: false, type: Array, default: [] });
  onTakeover(finishGifts);
}
