// The chat cards of gifts and loot, and how much of a piece of loot is left.
import { findActor, findDocument } from "../../foundry/base/actors.ts";
import { listed, t } from "../../foundry/base/i18n.ts";
import { type Appearance, appearanceOf, type Viewer } from "../../foundry/base/sight.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { appearanceFields, storedAppearance } from "../../foundry/cards/appearances.ts";
import { CardModel, findCard } from "../../foundry/cards/card-model.ts";
import { count, flag, group, listOf, text } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { type Gear, isGear } from "../data/gear.ts";
import { type GearSource, sourceOf } from "../data/stacks.ts";
import { lootLeft } from "./rules/gift.ts";

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    gift: GiftCard;
    loot: LootCard;
  }
}

/** An actor's UUID, with its appearance at the time. */
export type Person = Appearance & { actor: string };

export const NOBODY: Person = { actor: "", name: "", img: "", token: "", unseen: false };

const person = () => group({ actor: text(), ...appearanceFields() });

export function personOf(actor: Actor.Implementation): Person {
  return { actor: actor.uuid, ...appearanceOf(actor) };
}

export function seen(stored: Person, viewer: Viewer = game.user): Appearance {
  return storedAppearance(stored.actor, stored, viewer);
}

export function findGear(uuid: string): Gear | null {
  const item = findDocument(uuid, Item) as Item.Implementation | null;
  return isGear(item) ? item : null;
}

/** "Rope", or "3 × Grenade". */
export function amountOf({ name, quantity }: { name: string; quantity: number }): string {
  return quantity === 1 ? name : t("FLEXEDGE.Giving.amount", { name, quantity });
}

const giftFields = () => ({
  giver: person(),
  receiver: person(),
  name: text(),
  img: text(),
  quantity: count(),
  /** The UUID of the receiver's stack, which an undo takes from. */
  stack: text(),
  undone: flag(),
});

/** Says who gave what to whom. Deleting it moves no gear. */
export class GiftCard extends withFields(CardModel, giftFields) {
  override get summary(): string {
    return [this.lineFor(null), this.undone && t("FLEXEDGE.Giving.undone")].filter(Boolean).join(" ");
  }

  /** The gift in one sentence, with the names that a viewer may know. */
  lineFor(viewer: Viewer): string {
    const [giver, receiver] = [seen(this.giver, viewer).name, seen(this.receiver, viewer).name];
    return t("FLEXEDGE.Giving.line", { giver, receiver, gear: amountOf(this) });
  }
}

const lootFields = () => ({
  pieces: listOf(
    group({
      id: text(),
      /** The UUID of the Item that was offered. */
      item: text(),
      /** Who loses it when it is taken. Nobody, if it is a copy. */
      holder: person(),
      name: text(),
      img: text(),
      /** How many were offered, including those taken since. */
      quantity: count(),
      /** Copies of the stack's quantity and of its Item as JSON. They are read only once the holder is deleted. */
      held: count(),
      data: text(),
      /** `stack` is the UUID of the taker's stack, which an undo takes from. */
      takes: listOf(group({ id: text(), taker: person(), quantity: count(), stack: text() })),
    }),
  ),
});

export type Loot = LootCard["stored"]["pieces"][number];

/** Gear on offer. It stays with its holder until it is taken, so deleting the card loses nothing. */
export class LootCard extends withFields(CardModel, lootFields) {
  override get summary(): string {
    const pieces = this.pieces.map((piece) => {
      const takes = piece.takes.map((take) => takeInWords(piece, take, null));
      return takes.length > 0 ? `${amountOf(piece)} (${listed(takes)})` : amountOf(piece);
    });
    return `${t("FLEXEDGE.Loot.title")} · ${listed(pieces)}`;
  }

  /** Changes some of its pieces in one write, and brings their copies of the holders' stacks up to date. */
  async changePieces(change: (piece: Loot) => Partial<Loot> | false): Promise<void> {
    const { pieces: before } = this.stored;
    const changed = before.map((piece) => ({ ...piece, ...change(piece) }));
    const pieces = changed.map((piece) => ({ ...piece, ...copyOfStack(piece) }));
    if (JSON.stringify(pieces) !== JSON.stringify(before)) await this.save({ pieces: foundry.utils.deepClone(pieces) });
  }
}

/** "Taken by Ida", or "Ida took 2". */
export function takeInWords(piece: Loot, { taker, quantity }: Loot["takes"][number], viewer: Viewer): string {
  const key = quantity === piece.quantity ? "FLEXEDGE.Loot.takenBy" : "FLEXEDGE.Loot.tookSome";
  return t(key, { taker: seen(taker, viewer).name, quantity });
}

/** What a deleted holder's stack must become if the deletion is undone, since loot has been taken from it meanwhile. */
export interface DeletedStack {
  /** The id of the move that last changed it. */
  id: string;
  item: string;
  holder: string;
  quantity: number;
  data: GearSource;
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "flex-edge.deletedStacks": DeletedStack[];
  }
}

export function deletedStacks(): DeletedStack[] {
  return game.settings.get(SYSTEM_ID, "deletedStacks");
}

/** A piece's `held` and `data` as its holder has them. Null if there is no holder, or the card's copy is newer. */
export function copyOfStack(piece: Loot, holder = findActor(piece.holder.actor)): Pick<Loot, "held" | "data"> | null {
  if (!holder || deletedStacks().some(({ item }) => item === piece.item)) return null;
  const stack = holder.items.get(piece.item.split(".").at(-1) ?? "");
  if (!isGear(stack) || stack.system.natural) return { held: 0, data: piece.data };
  return { held: stack.system.stored.quantity, data: JSON.stringify(sourceOf(stack)) };
}

/** How many of a piece can be taken now. The holder's stack decides for as long as the holder exists. */
export function leftOf(piece: Loot): number {
  return lootLeft(piece, piece.holder.actor ? (copyOfStack(piece) ?? piece).held : Infinity);
}

/** The chat log is searched for loot cards once, when they are first needed. */
let lootCardIds: Set<string> | undefined;

export function noteLootCard({ system }: ChatMessage.Implementation): void {
  if (system instanceof LootCard) lootCardIds?.add(system.id);
}

/** The loot cards that list such a piece. */
export function lootCardsWith(matches: (piece: Loot) => boolean): LootCard[] {
  lootCardIds ??= new Set(
    game.messages.contents.flatMap(({ system }) => (system instanceof LootCard ? system.id : [])),
  );
  return [...lootCardIds].flatMap((id) => findCard(id, LootCard) ?? []).filter(({ pieces }) => pieces.some(matches));
}
