import { refuse } from "./refusal.ts";
import { chatBoxMode, type Mode, MODES } from "./generation.ts";

const LONGEST_WAIT = 5000;

interface DiceSoNice {
  waitFor3DAnimationByMessageID?(id: string): Promise<unknown>;
}

export function diceSoNice(): DiceSoNice | undefined {
  return (game as { dice3d?: DiceSoNice }).dice3d;
}

/** Resolves once Dice So Nice has shown a message's dice. Its own promise can hang, hence the limit. */
export async function diceShown(messageId: string): Promise<void> {
  const animation = diceSoNice()?.waitFor3DAnimationByMessageID?.(messageId);
  if (!animation) return;
  await Promise.race([animation.catch(() => {}), new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT))]);
}

/** The mode that a macro gave, or else the chat box's. */
export function requireMode(mode: Mode = chatBoxMode()): Mode {
  return MODES.includes(mode) ? mode : refuse("FLEXEDGE.Refusal.mode", { name: String(mode) });
}

/** Rolls the user's own dice. Entering a blind roll by hand would give it away. */
export async function throwDice(roll: Roll, mode: Mode): Promise<void> {
  await roll.evaluate({ allowInteractive: mode !== "blind" });
}

/** Rolls inside the relay, which never waits for a person to enter dice. */
export async function throwUnattended(roll: Roll): Promise<void> {
  await roll.evaluate({ allowInteractive: false });
}
