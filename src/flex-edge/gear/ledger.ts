// Moves gear exactly once. Every gift, piece of loot and undo goes through `moveGear`, inside the relay's queue.
// A move is first noted on the User whose tab makes it, since the giver, the receiver or the card may be deleted. Each
// later write flags the stack that it changes, so whoever finds the note can tell what is left to do.
import { findActor, owns } from "../../foundry/base/actors.ts";
import { attempt, refuse } from "../../foundry/base/refusal.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { gmIds } from "../../foundry/base/visibility.ts";
import { findCard } from "../../foundry/cards/card-model.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { write } from "../../foundry/data/system-model.ts";
import { noteEvening } from "../../foundry/log/evening.ts";
import { asWriter, enqueue, onTakeover } from "../../foundry/relay/relay.ts";
import { type Gear, isGear } from "../data/gear.ts";
import { changeQuantities, deleteIfEmpty, hasMarks, type Marks } from "../data/quantity.ts";
import { addGear, type GearSource } from "../data/stacks.ts";
import { linksFor } from "../guessing/items.ts";
import {
  copyOfStack,
  type DeletedStack,
  deletedStacks,
  findGear,
  GiftCard,
  type Loot,
  LootCard,
  lootCardsWith,
  type Person,
  seen,
} from "./cards.ts";
import { nextStep, type Progress, type Step } from "./rules/gift.ts";

const NOTE = `flags.${SYSTEM_ID}.giftUnderWay`;
/** Keeps the setting small. Far fewer stacks change hands between a token's deletion and its Undo. */
const MAX_DELETED_STACKS = 1000;

export interface Move {
  /** Also the id of a gift's chat card, or of a take on a loot card. */
  id: string;
  /** The UUID of the stack that the gear leaves. Blank for a copy, or for loot whose holder is deleted. */
  item: string;
  giver: Person;
  /** `NOBODY` for loot that returns to a card which has no holder. */
  receiver: Person;
  quantity: number;
  data: GearSource;
  /** The loot card and the id of its piece. If the holder is deleted, `stack` is what its stack becomes. */
  loot?: { message: string; piece: string; stack?: DeletedStack };
  /** The id of the move that this one reverses. */
  undoes?: string;
}

function noteOf(user: User.Implementation): Move | null {
  try {
    return JSON.parse(foundry.utils.getProperty(user, NOTE) as string) as Move;
  } catch {
    return null;
  }
}

/** Each user has their own flag, since others may give to the same stack while this one is away. */
function marksOf(step: Step, { id }: Move, user: User.Implementation): Marks {
  return { [`gift${user.id}`]: `${step} ${id}` };
}

async function deliver(
  { data, quantity }: Pick<Move, "data" | "quantity">,
  receiver: Actor.Implementation,
  marks: Marks,
) {
  const counted = data.system.counted || data.system.quantity !== 1;
  // Gear arrives in hand. Which hit broke a shield matters only to the one who took that hit.
  const fresh = { stowed: false, brokenBy: "", links: linksFor(receiver, data) };
  return addGear(receiver, { ...data, system: { ...data.system, ...fresh, quantity, counted } }, marks);
}

function pieceOf({ loot }: Move): Loot | undefined {
  return loot && findCard(loot.message, LootCard)?.stored.pieces.find(({ id }) => id === loot.piece);
}

function isRecorded(move: Move): boolean {
  const { id, loot, undoes } = move;
  if (!loot) return undoes ? findCard(undoes, GiftCard)?.undone === true : game.messages.has(id);
  const takes = pieceOf(move)?.takes.map((take) => take.id);
  return takes !== undefined && (undoes ? !takes.includes(undoes) : takes.includes(id));
}

/** Writes down a move that has been made. It runs again, with the same id, if a tab closes half-way. */
async function recordMove(move: Move, stack: string): Promise<void> {
  const { id, giver, receiver, quantity, data, loot, undoes } = move;
  if (loot) return recordLoot(move, stack);
  if (undoes) return findCard(undoes, GiftCard)?.save({ undone: true });
  const [from, to] = [findActor(giver.actor), findActor(receiver.actor)];
  // What the GM moves between opponents is preparation.
  const isPublic = [from, to].some((actor) => actor?.hasPlayerOwner || actor?.type !== "opponent");
  const system = { giver, receiver, quantity, name: data.name, img: data.img ?? "", stack };
  await postCard({ type: "gift", system, speaker: from, audience: isPublic ? "public" : gmIds(), id });
}

async function recordLoot(move: Move, stack: string): Promise<void> {
  const { id, receiver: taker, quantity, loot, undoes } = move;
  await noteEvening((evening) => {
    const { name, img } = move.data;
    if (undoes) delete evening.loot[undoes];
    else evening.loot[id] = { name, img: img ?? "", quantity, taker: seen(taker, null).name };
  });
  const deleted = loot?.stack;
  if (deleted) await saveDeletedStack(deleted.item, deleted);
  const { item, takes = [] } = pieceOf(move) ?? { item: deleted?.item };
  const others = takes.filter((take) => take.id !== (undoes ?? id));
  // Taking the last of a stack deleted its Item, so loot that goes back is in a new one.
  const moved = undoes && stack && !findGear(item ?? "") && { item: stack };
  for (const card of lootCardsWith((piece) => piece.item === item)) {
    await card.changePieces((piece) => ({
      ...(piece.item === item && (deleted ? { held: deleted.quantity } : moved)),
      ...(piece.id === loot?.piece && { takes: undoes ? others : [...others, { id, taker, quantity, stack }] }),
    }));
  }
  await restoreStacks();
}

/** How far a move has got, and the stack that it has arrived in. `gear` is the stack that it leaves. */
function progressOf(move: Move, user: User.Implementation, gear: Gear | null): Progress & { stack: string } {
  const [giver, receiver] = [findActor(move.giver.actor), findActor(move.receiver.actor)];
  const shows = (step: Step, ...documents: (Gear | Actor.Implementation | null)[]): boolean =>
    documents.some((document) => document && hasMarks(document, marksOf(step, move, user)));
  const held: Item.Implementation[] = receiver?.items.contents ?? [];
  const arrived = held.filter(isGear).find((item) => shows("deliver", item));
  const hasLeft = !move.item || !(gear ?? giver) || shows("takeOff", gear, giver);
  return {
    quantity: move.quantity,
    untouched: hasLeft ? null : (gear?.system.stored.quantity ?? 0),
    hasReceiver: receiver !== null || !move.receiver.actor,
    delivered: (move.receiver.actor ? shows("deliver", arrived ?? receiver) : hasLeft) || isRecorded(move),
    givenBack: shows("giveBack", gear, giver),
    stack: arrived?.uuid ?? "",
  };
}

/** Resolves to the UUID of the receiver's stack, which is blank if there is none, or to null if the gear did not move. */
async function finish(move: Move, user: User.Implementation): Promise<string | null> {
  const tried: Step[] = [];
  let gear: Gear | null = null;
  for (;;) {
    // A stack that is deleted half-way still shows which steps it had.
    gear = findGear(move.item) ?? (gear as Gear | null);
    const progress = progressOf(move, user, gear);
    const step = nextStep(progress, tried);
    if (step === "given") {
      await attempt(() => recordMove(move, progress.stack));
      await attempt(() => deleteIfEmpty(findGear(move.item)));
    }
    if (step === "given" || step === "abandoned") {
      if (game.users.has(user.id ?? "")) await write(user, { [NOTE]: "" });
      return step === "given" ? progress.stack : null;
    }
    tried.push(step);
    // A write that fails counts as one that a module vetoed, so that a bad gift never holds up the next.
    await attempt(() => runStep(step, move, gear, marksOf(step, move, user)));
  }
}

async function runStep(step: Step, move: Move, gear: Gear | null, marks: Marks): Promise<unknown> {
  if (gear && step !== "deliver") {
    return changeQuantities([{ gear, by: step === "takeOff" ? -move.quantity : move.quantity }], marks);
  }
  const holder = findActor((step === "deliver" ? move.receiver : move.giver).actor);
  return holder && deliver(move, holder, marks);
}

/** A player can write any note or card. A GM's tab acts on one only if that player owns all that it would change. */
export function couldMakeAlone(user: User.Implementation, actors: string[]): boolean {
  return user.isGM || actors.map(findActor).every((actor) => !actor || owns(user, actor));
}

async function finishFor(user: User.Implementation): Promise<void> {
  const move = noteOf(user);
  if (!move?.giver || !move.receiver || !move.data?.system) return;
  const actors = [move.giver.actor, move.receiver.actor];
  const gear = findGear(move.item);
  const isPlainGift = !move.loot && !move.undoes && (!gear || gear.actor?.uuid === move.giver.actor);
  if (user.isGM || (isPlainGift && couldMakeAlone(user, actors))) await finish(move, user);
}

/** Completes the moves that closed tabs began. A request calls this before it reads any stack. */
export async function finishMoves(): Promise<void> {
  if (!game.user.isGM) return finishFor(game.user);
  // A player who is connected may still be making their own.
  for (const user of game.users.filter(({ isGM, active }) => isGM || !active)) await finishFor(user);
  await restoreStacks();
}

/** Moves gear that the rules allow to move. Resolves to the UUID of the receiver's stack, if there is one. */
export async function moveGear(move: Move): Promise<string> {
  await write(game.user, { [NOTE]: JSON.stringify(move) });
  return (await finish(move, game.user)) ?? refuse("FLEXEDGE.Refusal.notSaved", { name: move.data.name });
}

/** A stack that is deleted during a move leaves its flag on its holder, or that step would be made again. */
function keepMarks(item: Item.Implementation): void {
  for (const user of game.users) {
    const move = noteOf(user);
    if (!move || !item.actor) continue;
    const steps: Step[] = isRecorded(move) ? ["deliver"] : ["takeOff", "deliver", "giveBack"];
    const marks = steps.map((step) => marksOf(step, move, user)).find((each) => hasMarks(item, each));
    if (marks) void attempt(() => item.actor && write(item.actor, { flags: { [SYSTEM_ID]: marks } }));
  }
}

// Loot outlasts its holder. The card then counts what is left, and the holder is corrected if it is ever restored.

/** An assistant who may not change settings must still be able to hand out loot. */
async function saveDeletedStack(item: string, stack?: DeletedStack): Promise<void> {
  const stacks = [...deletedStacks().filter((each) => each.item !== item), ...(stack ? [stack] : [])];
  if (game.user.can("SETTINGS_MODIFY"))
    await game.settings.set(SYSTEM_ID, "deletedStacks", stacks.slice(-MAX_DELETED_STACKS));
}

/** Each write sets a total and not a difference, so it is safe to repeat. */
async function restoreStacks(): Promise<void> {
  for (const stack of game.user.can("SETTINGS_MODIFY") ? deletedStacks() : []) {
    const { id, item, quantity } = stack;
    const [holder, gear] = [findActor(stack.holder), findGear(item)];
    if (!holder) continue;
    if (gear) await (quantity > 0 ? gear.system.save({ quantity }) : gear.delete());
    const created = !gear && quantity > 0 ? await deliver(stack, holder, { restored: id }) : undefined;
    for (const card of created ? lootCardsWith((piece) => piece.item === item) : []) {
      await card.changePieces((piece) => piece.item === item && { item: created?.uuid ?? item });
    }
    await saveDeletedStack(item);
  }
}

/** Keeps the loot cards' copies of a holder's stacks up to date. The holder may just have been deleted. */
function copyStacks(holder: Actor.Implementation | null): void {
  const isTheirs = (piece: Loot): boolean => piece.holder.actor === holder?.uuid;
  if (!game.user.isGM || !holder || lootCardsWith(isTheirs).length === 0) return;
  asWriter(async () => {
    for (const card of lootCardsWith(isTheirs)) {
      await card.changePieces((piece) => (isTheirs(piece) && copyOfStack(piece, holder)) ?? false);
    }
  });
}

export function registerLedger(): void {
  game.settings.register(SYSTEM_ID, "deletedStacks", { scope: "world", config: false, type: Array, default: [] });
  onTakeover(finishMoves);
  Hooks.once("ready", () => game.user.isGM || void attempt(() => enqueue(finishMoves)));
  Hooks.on("userConnected", (user, connected) => !connected && noteOf(user) && asWriter(finishMoves));
  Hooks.on("deleteUser", (user) => noteOf(user) && asWriter(() => finishFor(user)));
  Hooks.on("preDeleteItem", keepMarks);

  Hooks.on("updateItem", ({ actor }) => copyStacks(actor));
  Hooks.on("deleteItem", ({ actor }) => copyStacks(actor));
  Hooks.on("deleteActor", copyStacks);
  Hooks.on("deleteToken", ({ actor }) => copyStacks(actor));
  Hooks.on("deleteScene", ({ tokens }) => tokens.forEach(({ actor }) => copyStacks(actor)));
  const restore = (): void => {
    if (game.user.isGM && deletedStacks().some(({ holder }) => findActor(holder))) asWriter(finishMoves);
  };
  Hooks.on("createToken", restore);
  Hooks.on("createActor", restore);
  Hooks.on("createScene", restore);
}
