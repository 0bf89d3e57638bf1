import { givenName } from "../base/actors.ts";
import { chatBoxMode, type Mode, MODES } from "../base/generation.ts";
import { refuse } from "../base/refusal.ts";
import { redrawMessage } from "./redraw.ts";

const LONGEST_WAIT = 5000;
const CHECK_EVERY = 100;

interface DiceSoNice {
  addColorset(colorset: Record<string, string>): Promise<void>;
  waitFor3DAnimationByMessageID?(id: string): Promise<unknown>;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      diceSoNiceReady(dice3d: DiceSoNice): void;
      diceSoNiceRollStart(messageId: string | null): void;
    }
  }
}

/** The messages whose dice are in the air on this client. */
const rolling = new Set<string>();

export function diceSoNice(): DiceSoNice | undefined {
  return (game as { dice3d?: DiceSoNice }).dice3d;
}

/**
 * Resolves once Dice So Nice has shown a message's dice. Its own promise never resolves for dice that it does not show,
 * so this also watches the mark that it keeps on the message meanwhile.
 */
export async function diceShown(messageId: string): Promise<void> {
  const message = game.messages.get(messageId) as { _dice3danimating?: boolean } | undefined;
  if (!message?._dice3danimating) return;
  const landing = diceSoNice()?.waitFor3DAnimationByMessageID?.(messageId) ?? new Promise(() => {});
  const landed = Promise.allSettled([landing]);
  const end = Date.now() + LONGEST_WAIT;
  while (message._dice3danimating && Date.now() < end) {
    if (await Promise.race([landed, new Promise((resolve) => setTimeout(resolve, CHECK_EVERY))])) return;
  }
}

export function isRolling(messageId: string): boolean {
  return rolling.has(messageId);
}

/** Dice So Nice hides a new message until its dice land, but not one that gains dice, nor a card that reports on it. */
export function registerDiceAnimation(): void {
  Hooks.on("diceSoNiceRollStart", (id) => {
    if (!id) return;
    rolling.add(id);
    redrawMessage(id);
    void diceShown(id).then(() => {
      rolling.delete(id);
      redrawMessage(id);
    });
  });
}

/** The mode that a macro gave, or else the chat box's. */
export function requireMode(mode: Mode = chatBoxMode()): Mode {
  return MODES.includes(mode) ? mode : refuse("FLEXEDGE.Refusal.mode", { name: givenName(mode) });
}

/** Rolls the user's own dice. Entering a blind roll by hand would give it away. */
export async function rollAsUser(roll: Roll, mode: Mode): Promise<void> {
  await roll.evaluate({ allowInteractive: mode !== "blind" });
}

/** Rolls inside the relay, which never waits for a person to enter dice. */
export async function rollWithoutPrompt(roll: Roll): Promise<void> {
  await roll.evaluate({ allowInteractive: false });
}
