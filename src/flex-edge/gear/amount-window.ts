import { readAmount } from "../../common/rules/words.ts";
import { findActor } from "../../foundry/base/actors.ts";
import { isRepeat } from "../../foundry/base/controls.ts";
import { t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { actorRows } from "../../foundry/interface/actor-rows.ts";
import { ToolWindow, windowAction } from "../../foundry/sheets/tool-window.ts";

type Send = (quantity: number) => Promise<void>;

export interface AmountQuestion {
  title: string;
  /** The most that can be moved now. */
  held(): number;
  receivers(): Actor.Implementation[];
  sendTo(receiver: Actor.Implementation, quantity: number): Promise<void>;
  /** Adds the button "Offer as loot". */
  offer?: Send;
}

/** Asks how many of a stack go to whom, for a gift or for loot. */
export class AmountWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 340 },
    // Only a receiver's button sends. The inherited handler would close the window.
    form: { handler: async () => {} },
    actions: {
      give: windowAction((window: AmountWindow, { uuid = "" }) =>
        window.#send((quantity) =>
          window.question.sendTo(findActor(uuid) ?? refuse("FLEXEDGE.Refusal.stale"), quantity),
        ),
      ),
      offer: windowAction((window: AmountWindow) => window.#send(window.question.offer)),
    },
  };

  static override PARTS = { window: { template: template("flex-edge/gear/amount-window") } };

  /** The box starts with this and is never reset, so that a refused amount cannot turn into the whole stack. */
  readonly #initial: number;
  #isSending = false;

  constructor(private readonly question: AmountQuestion) {
    super();
    this.#initial = question.held();
  }

  override get title(): string {
    return this.question.title;
  }

  protected override prepareWindow() {
    return {
      amount: this.#initial > 1 && this.#initial,
      held: this.question.held(),
      receivers: actorRows(this.question.receivers()),
      mayOffer: this.question.offer !== undefined,
    };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    const box = this.element.querySelector("input");
    box?.select();
    box?.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      if (!isRepeat(event)) this.element.querySelector<HTMLElement>("[data-action=give]")?.click();
    });
  }

  /** The box is read only when a button is pressed. */
  protected override _onChangeForm(): void {}

  #readAmount(): number {
    const box = this.element.querySelector("input");
    if (!box) return 1;
    const [typed, max] = [box.value.trim(), this.question.held()];
    const amount = readAmount(typed);
    // If none is left, the request's own refusal says so.
    if (typeof amount === "number" && amount >= 1 && (amount <= max || max === 0)) return amount;
    box.focus();
    box.select();
    return refuse("FLEXEDGE.Refusal.number", { name: t("FLEXEDGE.Gear.quantity"), min: 1, max, typed });
  }

  async #send(send?: Send): Promise<void> {
    // A double click would send twice.
    if (this.#isSending) return;
    this.#isSending = true;
    try {
      await send?.(this.#readAmount());
      await this.close();
    } finally {
      this.#isSending = false;
    }
  }
}
