import { houseRules } from "../data/house-rules.ts";
import type { HouseRules } from "../rules/house-rules.ts";
import type { Pool } from "../rules/pool.ts";
import { DIE_FACES, DIE_KINDS, type DieKind, type Faces, succeedsOn } from "../rules/score.ts";

/** The Dice So Nice colours of Edge dice. Check dice keep each player's own. */
export const EDGE_COLORSET = "flex-edge-edge";

/** Counts Check and Edge successes on core dice. Stored messages name this class, so its name must never change. */
export class FlexEdgeRoll extends Roll {
  /** By default under the rules as they stand. */
  static fromPool(pool: Pool, rules: HouseRules = houseRules(), source = ""): FlexEdgeRoll {
    const kinds = DIE_KINDS.filter((kind) => pool[kind] > 0);
    const roll = new this(
      kinds.map((kind) => `${pool[kind]}d${DIE_FACES}cs>=${succeedsOn(kind, rules)}[${kind}]`).join(" + "),
    );
    for (const term of roll.termsOf("edge")) Object.assign(term.options, { colorset: EDGE_COLORSET });
    if (source) Object.assign(roll.options, { source });
    return roll;
  }

  /** For dice that were added to a volley: which of its attacks they belong to. */
  get source(): string {
    return (this.options as { source?: string }).source ?? "";
  }

  /** The numbers that its Check dice and its Edge dice show. */
  get faces(): Faces {
    const facesOf = (kind: DieKind): number[] =>
      this.termsOf(kind).flatMap(({ results }) =>
        results.filter(({ active }) => active !== false).map(({ result }) => result),
      );
    return { check: facesOf("check"), edge: facesOf("edge") };
  }

  private termsOf(kind: DieKind): foundry.dice.terms.DiceTerm[] {
    return this.dice.filter(({ options }) => options.flavor === kind);
  }
}
