import { counted, t } from "../../foundry/base/i18n.ts";
import type { Appearance, Viewer } from "../../foundry/base/sight.ts";
import { appearanceFields, storedAppearance } from "../../foundry/cards/appearances.ts";
import { group, listOf, oneOf } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import type { Attack, Row, WaitsFor } from "../hits/hit-card.ts";
import { SITUATIONS } from "../rules/pool.ts";
import { attackDamage } from "../rules/score.ts";
import { gearThatCounts } from "../rules/test.ts";
import { RollCard, type RolledTest, testFields } from "./roll-card.ts";

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    volley: VolleyCard;
  }
}

const volleyCardFields = () => ({
  situation: oneOf(SITUATIONS, "normal"),
  /** Each with its attacker's appearance at the time. Its place in the list is the source of its row. */
  attacks: listOf(group({ ...testFields(), ...appearanceFields() })),
});

/** The card of several attacks that were rolled at once, each at one target. */
export class VolleyCard extends withFields(RollCard, volleyCardFields) {
  declare private bySource: Map<string, VolleyCard["attacks"][number]>;

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.bySource = new Map(this.attacks.map((attack, place) => [String(place), attack]));
  }

  override get tests(): Map<string, VolleyCard["attacks"][number]> {
    return this.bySource;
  }

  override withTests(tests: Map<string, RolledTest>): object {
    return { attacks: [...tests.values()], situation: tests.get("0")?.situation };
  }

  override attackOf(source: string): Attack {
    const test = this.tests.get(source);
    const successes = this.successesOf(source);
    const gear = test ? gearThatCounts(test) : [];
    return { actor: test?.actor ?? "", kind: "hit", amount: attackDamage(successes, this.rules), successes, gear };
  }

  override causeSeenBy(viewer: Viewer, source: string): string {
    const test = this.tests.get(source);
    const attacker = test && storedAppearance(test.actor, test, viewer);
    return attacker && !attacker.unseen ? attacker.name : "";
  }

  override waitsFor({ source }: Row): WaitsFor {
    return this.tests.get(source)?.wasOut ? "defender" : "nobody";
  }

  /**
   * The attacks that a viewer knows of, each with its attacker as they see it.
   * Of an unseen attacker they learn only the hits that they see land.
   */
  attacksSeenBy(viewer: Viewer): { source: string; test: RolledTest; attacker: Appearance; damage: number }[] {
    const seen = new Set(
      this.hits.flatMap((hit) => (storedAppearance(hit.target, hit, viewer).unseen ? [] : hit.source)),
    );
    return [...this.tests]
      .map(([source, test]) => ({
        source,
        test,
        attacker: storedAppearance(test.actor, test, viewer),
        damage: this.attackOf(source).amount,
      }))
      .filter(({ source, attacker, damage }) => !attacker.unseen || (damage > 0 && seen.has(source)));
  }

  override get summary(): string {
    return [t("FLEXEDGE.Volley.summary", tallyOf(this.attacksSeenBy(null))), ...this.rowsInWords].join(" · ");
  }
}

/** How many attacks there are, and how many of them hit, in words. */
export function tallyOf(attacks: { damage: number }[]): { attacks: string; hits: string } {
  const hits = attacks.filter(({ damage }) => damage > 0).length;
  return {
    attacks: counted("FLEXEDGE.Volley.attacks", attacks.length),
    hits: hits > 0 ? counted("FLEXEDGE.Volley.hits", hits) : t("FLEXEDGE.Volley.noHit"),
  };
}
