// A skill or gear dragged to the hotbar becomes a macro that rolls it for the actor who holds it.
import { findDocument, givenName, nameOf, requireOwner } from "../base/actors.ts";
import { isRepeat } from "../base/controls.ts";
import type { Mode } from "../base/generation.ts";
import { attempt, refuse } from "../base/refusal.ts";

type Message = ChatMessage.Implementation;
type Held = Item.Implementation & { actor: Actor.Implementation };
type Roller = (actor: Actor.Implementation, item: Item.Implementation, mode?: Mode) => Promise<Message | null>;

const ROLL_ITEM = "await game.system.api.rollItem";

const rollers = new Map<string, Roller>();

export function registerRollable(itemType: string, roll: Roller): void {
  rollers.set(itemType, roll);
}

function findHeld(uuid: unknown): Held | null {
  const item = findDocument(uuid as string, Item);
  return item?.actor && !item.pack ? (item as Held) : null;
}

/** Rolls an actor's skill or gear, given as the Item or its UUID, as a click on the sheet would. */
export async function rollItem(
  given: Item.Implementation | string,
  { mode }: { mode?: Mode },
): Promise<Message | null> {
  const item = findHeld(given instanceof Item ? given.uuid : given) ?? refuse("FLEXEDGE.Hotbar.gone");
  const roll = rollers.get(item.type) ?? refuse("FLEXEDGE.Hotbar.notRollable", { name: givenName(item) });
  return roll(item.actor, item, mode);
}

async function addToHotbar({ uuid, name, img, actor }: Held, slot: number): Promise<void> {
  requireOwner(actor);
  if (!game.user.can("MACRO_SCRIPT")) refuse("FLEXEDGE.Hotbar.noScripts");
  // The macro holds only ids, since a name can change and could inject code into the script.
  const command = `${ROLL_ITEM}(${JSON.stringify(uuid)})\n  .catch(({ message }) => ui.notifications.warn(foundry.utils.escapeHTML(message)));`;
  const macro =
    game.macros.find((each) => each.command === command && each.isAuthor) ??
    (await Macro.implementation.create({ name: `${name} (${nameOf(actor)})`, type: "script", img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Foundry runs a macro for each half of a double click, which would roll twice and spend two uses. */
function dropSecondClick(event: MouseEvent): void {
  const slot = isRepeat(event) && (event.target as Element).closest?.<HTMLElement>("#hotbar [data-slot]");
  const macro = slot && game.macros.get(game.user.hotbar[Number(slot.dataset.slot)] ?? "");
  if (macro && macro.command.startsWith(ROLL_ITEM)) event.stopPropagation();
}

export function registerHotbar(): void {
  Hooks.once("ready", () => document.addEventListener("click", dropSecondClick, { capture: true }));
  Hooks.on("hotbarDrop", (hotbar, data, slot) => {
    const item = findHeld((data as { uuid?: unknown }).uuid);
    if (!item || !rollers.has(item.type)) return true;
    // Foundry looks at the lock only after this hook.
    if (!(hotbar as { locked?: boolean }).locked) void attempt(() => addToHotbar(item, slot));
    return false;
  });
}
