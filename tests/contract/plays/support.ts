import { listen, ok, replace } from "../harness.ts";

export const PLAY = "the system's API";

/**
 * Makes every die show its highest or its lowest face until the contract ends, or until it is loaded again.
 * Which end of `randomUniform` gives which face is not documented, so a trial roll finds out.
 */
export async function loadDice(die: "d6" | "d10" | "df", face: "highest" | "lowest"): Promise<void> {
  const extreme = face === "highest" ? { maximize: true } : { minimize: true };
  const thrown = async (options = {}) =>
    (await new Roll(`1${die}`).evaluate({ allowInteractive: false, ...options })).total;
  const wanted = await thrown(extreme);
  for (const uniform of [0.001, 0.999]) {
    replace(CONFIG.Dice, "randomUniform", () => uniform);
    if ((await thrown()) === wanted) return;
  }
  ok(false, `that CONFIG.Dice.randomUniform loads a ${die}`);
}

/** Checks that a card, as the GM now sees it, holds some text. */
export async function shows(message, text: string): Promise<void> {
  const card = await game.messages.get(message.id).renderHTML();
  ok(card.querySelector(".message-content .flex-edge")?.textContent.includes(text), `that the card shows "${text}"`);
}

/** Resolves when a hook next fires with arguments that pass a test. */
export function until(hook: string, passes: (...args) => boolean): Promise<void> {
  return new Promise((resolve) => {
    listen(hook, (...args) => {
      if (passes(...args)) resolve();
    });
  });
}
