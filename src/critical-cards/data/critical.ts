import { type Hindrance, HINDRANCE_COVERS, HINDRANCE_KINDS } from "../../flex-edge/rules/hindrance.ts";
import { group, oneOf, type Schema, text } from "../../foundry/data/fields.ts";
import { ItemModel } from "../../foundry/data/item-model.ts";
import { art } from "../../foundry/system.ts";
import { SEVERITIES, type Severity } from "../rules/score.ts";

export type Critical = Item.Implementation & { system: CriticalData };

/** A critical card: in a deck, or held by its victim. */
export class CriticalData extends ItemModel {
  static override GAME = "flexEdge" as const;
  static override ART = art("minor/broken-bone");

  declare severity: Severity;
  declare flavor: string;
  declare effect: string;
  declare hindrance: Omit<Hindrance, "name">;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      severity: oneOf(SEVERITIES),
      flavor: text(),
      effect: text(),
      hindrance: group({ kind: oneOf(HINDRANCE_KINDS), covers: oneOf(HINDRANCE_COVERS) }),
    };
  }
}
