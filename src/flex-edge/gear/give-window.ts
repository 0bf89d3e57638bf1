import { isFighter } from "../data/fighter.ts";
import type { Gear } from "../data/gear.ts";
import { actorsInSight, findActor, nameOf } from "../../foundry/base/actors.ts";
import { readControl } from "../../foundry/base/controls.ts";
import { t } from "../../foundry/base/i18n.ts";
import { inform, refuse } from "../../foundry/base/refusal.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { actorRows } from "../../foundry/interface/actor-rows.ts";
import { ToolWindow, windowAction } from "../../foundry/sheets/tool-window.ts";
import { giverOf, handOver } from "./give.ts";
import { offerLoot } from "./loot.ts";

/** Gives gear to someone whose sheet may be closed. A gift is announced in chat, so only a copy needs a notification. */
export async function giveAndNotify(piece: Gear, receiver: Actor.Implementation, quantity?: number): Promise<void> {
  const isCopy = !giverOf(piece);
  await handOver(piece, receiver, quantity);
  if (isCopy) inform("FLEXEDGE.Giving.copied", { name: piece.name, actor: nameOf(receiver) });
}

/** Asks how many of a piece of gear go to whom. A GM can offer them as loot instead. */
class GiveWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 340 },
    // Enter in the box must not close the window: only a receiver's button gives.
    form: { handler: async () => {} },
    actions: {
      give: windowAction((window: GiveWindow, { uuid = "" }) =>
        window.#send((quantity) => {
          const receiver = findActor(uuid) ?? refuse("FLEXEDGE.Refusal.stale");
          return giveAndNotify(window.piece, receiver, quantity);
        }),
      ),
      offer: windowAction((window: GiveWindow) => window.#send((quantity) => offerLoot([window.piece], quantity))),
    },
  };

  static override PARTS = { window: { template: template("flex-edge/gear/give-window") } };

  #isSending = false;

  constructor(private readonly piece: Gear) {
    super();
  }

  override get title(): string {
    return t("FLEXEDGE.Giving.giveItem", { name: this.piece.name });
  }

  protected override prepareWindow() {
    const { actor: giver, system } = this.piece;
    const others = actorsInSight().filter((actor) => isFighter(actor) && actor.uuid !== giver?.uuid);
    const friendsFirst = others.toSorted((a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner));
    return {
      held: system.stored.quantity,
      several: system.stored.quantity > 1,
      receivers: actorRows(friendsFirst),
      mayOffer: game.user.isGM && !system.natural,
    };
  }

  /** The box is read when a button is pressed, so that a number which is refused gives nothing. */
  protected override _onChangeForm(): void {}

  async #send(action: (quantity?: number) => Promise<void>): Promise<void> {
    // A double click would give twice.
    if (this.#isSending) return;
    this.#isSending = true;
    try {
      const box = this.element.querySelector("input");
      await action(box ? Number(readControl(box)) : undefined);
      await this.close();
    } finally {
      this.#isSending = false;
    }
  }
}

export function askToGive(piece: Gear): Promise<unknown> {
  return new GiveWindow(piece).render({ force: true });
}
