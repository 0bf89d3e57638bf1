import type { WindowOptions } from "../base/system.ts";
import { template } from "../base/templates.ts";
import { ToolWindow, windowAction } from "./tool-window.ts";

export interface Option<Value> {
  value: Value;
  label: string;
  img?: string | null;
  /** Shown at the end of the row, such as a chance. */
  note?: string;
  /** The UUID of the actor whose token is marked while the row is pointed at. */
  marks?: string;
}

/** Asks for one of a list, in one click. Resolves to null if the window is closed. `title` is translated text. */
export function choose<Value>(title: string, options: Option<Value>[]): Promise<Value | null> {
  return new Promise((resolve) => {
    const answer = (index: number): void => resolve(options[index]?.value ?? null);
    void new ChoiceWindow(title, options, answer).render({ force: true });
  });
}

/** The list that `choose` shows. */
class ChoiceWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 380 },
    actions: {
      pick: windowAction(async (window: ChoiceWindow, { index }) => {
        window.answer(Number(index));
        await window.close();
      }),
    },
  };

  static override PARTS = { window: { template: template("foundry/choose") } };

  constructor(
    private readonly heading: string,
    private readonly choices: Option<unknown>[],
    private readonly answer: (index: number) => void,
  ) {
    super();
  }

  override get title(): string {
    return this.heading;
  }

  protected override prepareWindow(): object {
    return { options: this.choices };
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.answer(-1);
  }
}
