// What chat keeps of gear that changes hands: the line of a gift, and the card of loot.
import { type Gear, isGear } from "../data/gear.ts";
import { findActor, findDocument } from "../../foundry/base/actors.ts";
import { listed, t } from "../../foundry/base/i18n.ts";
import { type Appearance, appearanceOf, type Viewer } from "../../foundry/base/sight.ts";
import { CardModel, findCard } from "../../foundry/cards/card-model.ts";
import { appearanceFields, storedAppearance } from "../../foundry/cards/appearances.ts";
import { count, group, listOf, text } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";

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

const giftFields = () => ({ giver: person(), receiver: person(), name: text(), img: text(), quantity: count() });

/** Says who gave what to whom. It is only a record: deleting it changes nothing. */
export class GiftCard extends withFields(CardModel, giftFields) {
  override get summary(): string {
    return this.lineFor(null);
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
      quantity: count(),
      /** The Item as JSON, so that it can be taken after its holder's token is deleted. */
      data: text(),
      taker: person(),
    }),
  ),
});

export type Loot = LootCard["stored"]["pieces"][number];

/** Gear on offer. It stays with its holder until it is taken, so deleting the card loses nothing. */
export class LootCard extends withFields(CardModel, lootFields) {
  override get summary(): string {
    const pieces = this.pieces.map((piece) =>
      piece.taker.actor ? `${amountOf(piece)} (${seen(piece.taker, null).name})` : amountOf(piece),
    );
    return `${t("FLEXEDGE.Loot.title")} · ${listed(pieces)}`;
  }

  /** The pieces that nobody has taken. */
  get openPieces(): Loot[] {
    return this.stored.pieces.filter(({ taker }) => !taker.actor);
  }

  /** Changes some of its pieces in one write. */
  async changePieces(change: (piece: Loot) => Partial<Loot> | false): Promise<void> {
    const { pieces: before } = this.stored;
    const pieces = before.map((piece) => ({ ...piece, ...change(piece) }));
    if (JSON.stringify(pieces) !== JSON.stringify(before)) await this.save({ pieces: foundry.utils.deepClone(pieces) });
  }
}

/** How many of a piece can be taken now: never more than its holder still has. */
export function leftOf({ item, holder, quantity, taker }: Loot): number {
  if (taker.actor) return 0;
  if (!findActor(holder.actor)) return quantity;
  const held = findGear(item)?.system.stored;
  return held && !held.natural ? Math.min(quantity, held.quantity) : 0;
}

/** The ids of the loot cards. The chat log is read once, when they are first needed. */
let lootCards: Set<string> | undefined;

export function noteLootCard({ system }: ChatMessage.Implementation): void {
  if (system instanceof LootCard) lootCards?.add(system.id);
}

/** The cards on which any of these Items is still on offer. */
export function cardsOffering(items: readonly string[]): LootCard[] {
  lootCards ??= new Set(game.messages.contents.flatMap(({ system }) => (system instanceof LootCard ? system.id : [])));
  const cards = [...lootCards].flatMap((id) => findCard(id, LootCard) ?? []);
  return cards.filter(({ openPieces }) => openPieces.some(({ item }) => items.includes(item)));
}
