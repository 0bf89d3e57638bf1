// The ways to start a gift: the Give button, and a drop on a token or on a row that has `data-drop-actor`.
import { actorsInSight, findActor, nameOf } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { attempt, inform } from "../../foundry/base/refusal.ts";
import { isFighter } from "../data/fighter.ts";
import { type Gear, isGear } from "../data/gear.ts";
import { AmountWindow } from "./amount-window.ts";
import { giverOf, handOver } from "./give.ts";
import { offerLoot } from "./loot.ts";

/** The receiver's sheet may be closed. A gift is announced in chat, so only a copy needs a notification. */
async function giveAndNotify(piece: Gear, receiver: Actor.Implementation, quantity?: number): Promise<void> {
  const isCopy = !giverOf(piece);
  await handOver(piece, receiver, quantity);
  if (isCopy) inform("FLEXEDGE.Giving.copied", { name: piece.name, actor: nameOf(receiver) });
}

export function askToGive(piece: Gear): Promise<unknown> {
  return new AmountWindow({
    title: t("FLEXEDGE.Giving.giveItem", { name: piece.name }),
    held: () => piece.system.stored.quantity,
    receivers: () =>
      actorsInSight()
        .filter((actor) => isFighter(actor) && actor.uuid !== piece.actor?.uuid)
        .toSorted((a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner)),
    sendTo: (receiver, quantity) => giveAndNotify(piece, receiver, quantity),
    offer: game.user.isGM && !piece.system.natural ? (quantity) => offerLoot([piece], quantity) : undefined,
  }).render({ force: true });
}

interface Dropped {
  type?: unknown;
  uuid?: unknown;
}

/** `under` lists the actors under the pointer, the likeliest receiver first. */
async function dropGear({ uuid }: Dropped, under: Actor.Implementation[]): Promise<void> {
  const item = (await foundry.utils.fromUuid(String(uuid))) as Item.Implementation | null;
  const receiver = under.find((actor) => actor.uuid !== item?.actor?.uuid);
  if (receiver && isGear(item)) await giveAndNotify(item, receiver);
}

/** The smallest token first: a hero who stands on a ship is meant, and not the ship. */
function actorsAt(x: number, y: number): Actor.Implementation[] {
  const size = canvas?.scene?.grid.size ?? 0;
  const covers = ({ x: left, y: top, width, height }: TokenDocument.Implementation): boolean =>
    x >= left && x < left + width * size && y >= top && y < top + height * size;
  return (canvas?.tokens?.placeables ?? [])
    .flatMap(({ visible, document }) => (visible && covers(document) ? document : []))
    .toSorted((a, b) => a.width * a.height - b.width * b.height || b.sort - a.sort)
    .flatMap(({ actor }) => actor ?? []);
}

function rowOf({ target }: Event): HTMLElement | null {
  return (target as Element).closest?.<HTMLElement>("[data-drop-actor]") ?? null;
}

function allowDrop(event: DragEvent): void {
  if (rowOf(event)) event.preventDefault();
}

function dropOnRow(event: DragEvent): void {
  const actor = findActor(rowOf(event)?.dataset.dropActor ?? "");
  if (!actor) return;
  const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as Dropped;
  if (data?.type !== "Item") return;
  event.preventDefault();
  void attempt(() => dropGear(data, [actor]));
}

export function registerDrops(): void {
  // There is no need to cancel the drop: Foundry ignores an Item that is dropped on the canvas.
  Hooks.on("dropCanvasData", (_canvas, data) => {
    // Item Piles also handles drops on tokens, so the receiver would get the gear twice.
    if (game.modules.get("item-piles")?.active) return;
    const under = (data as Dropped).type === "Item" ? actorsAt(data.x, data.y) : [];
    if (under.length > 0) void attempt(() => dropGear(data as Dropped, under));
  });
  // Listen on each window, since V14 can move one to another page. Adding the same listener again has no effect.
  Hooks.on("renderApplicationV2", ({ element }) => {
    element.addEventListener("dragover", allowDrop);
    element.addEventListener("drop", dropOnRow);
  });
}
