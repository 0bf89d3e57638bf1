// Who may give what, and the order of the writes that move it exactly once.

export interface Giving {
  /** How many are given, and how many the giver has. */
  quantity: unknown;
  held: number;
  /** Armor or a shield. */
  protects: boolean;
  inCombat: boolean;
  byGM: boolean;
  /** The user owns the giver or, for loot, the taker. */
  byOwner: boolean;
  toGiver: boolean;
}

export const GIFT_PROBLEMS = ["notOwner", "toGiver", "noneLeft", "quantity", "tooMany", "inCombat"] as const;
type Problem = (typeof GIFT_PROBLEMS)[number];

/** Why a gift is refused, if it is. No right to the receiver is needed. */
export function giftProblem({ quantity, held, protects, inCombat, byGM, byOwner, toGiver }: Giving): Problem | null {
  if (!byOwner && !byGM) return "notOwner";
  if (toGiver) return "toGiver";
  if (held === 0) return "noneLeft";
  if (typeof quantity !== "number" || !Number.isInteger(quantity) || quantity < 1) return "quantity";
  if (quantity > held) return "tooMany";
  // One suit, handed round, would protect everyone.
  return protects && inCombat && !byGM ? "inCombat" : null;
}

interface Offer {
  quantity: number;
  takes: readonly { quantity: number }[];
}

export function takenOf({ takes }: Offer): number {
  return takes.reduce((sum, { quantity }) => sum + quantity, 0);
}

/** How many can still be taken: the rest of the offer, but never more than its holder has. */
export function lootLeft(offer: Offer, held: number): number {
  return Math.max(Math.min(offer.quantity - takenOf(offer), held), 0);
}

/** Each step is one write, which also flags the stack that it changes. */
export type Step = "takeOff" | "deliver" | "giveBack";

/** How far a gift has got. */
export interface Progress {
  quantity: number;
  /** What the giver's stack holds, while the gift has not left it. Null once it has, or if it leaves no stack. */
  untouched: number | null;
  hasReceiver: boolean;
  delivered: boolean;
  givenBack: boolean;
}

/** The next write of a gift, or how it ends. A step that was `tried` and had no effect was vetoed by a module. */
export function nextStep(progress: Progress, tried: readonly Step[]): Step | "given" | "abandoned" {
  const { quantity, untouched, hasReceiver, delivered, givenBack } = progress;
  if (delivered) return "given";
  if (givenBack || tried.includes("giveBack")) return "abandoned";
  if (untouched === null) return hasReceiver && !tried.includes("deliver") ? "deliver" : "giveBack";
  return untouched >= quantity && hasReceiver && !tried.includes("takeOff") ? "takeOff" : "abandoned";
}
