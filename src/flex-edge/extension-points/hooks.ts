// The hooks that Flex Edge offers to modules. Nothing waits for their listeners.
import type { Fighter } from "../data/fighter.ts";
import type { Vehicle } from "../data/vehicle.ts";
import type { TestPlan } from "../test/plan.ts";
import type { Defence } from "../rules/hit.ts";
import type { Pool, Situation } from "../rules/pool.ts";

export interface PendingTest extends Readonly<TestPlan> {
  /** The one thing that a listener may change. */
  pool: Pool;
  readonly situation: Situation;
  readonly targets: readonly Fighter[];
  readonly vehicle: Vehicle | null;
}

interface HitNews {
  defence: Defence;
  damage: number;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On the roller's client. Return false to cancel. */
      "flex-edge.preTest": (actor: Fighter, test: PendingTest) => boolean | void;
      /** On the roller's client, once the card is posted. */
      "flex-edge.test": (message: ChatMessage.Implementation, actor: Fighter) => void;
      /** On every client that may read the card. */
      "flex-edge.hitSettled": (message: ChatMessage.Implementation, target: Fighter | null, hit: HitNews) => void;
      "flex-edge.hitUndone": (message: ChatMessage.Implementation, target: Fighter | null, hit: HitNews) => void;
    }
  }
}
