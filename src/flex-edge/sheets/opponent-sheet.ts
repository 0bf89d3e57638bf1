import { range } from "../../common/rules/numbers.ts";
import { t } from "../../foundry/base/i18n.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { ownerAction } from "../../foundry/sheets/actor-sheet.ts";
import { enrich } from "../../foundry/sheets/editing.ts";
import type { OpponentData } from "../data/opponent.ts";
import type { Tester } from "../rolling/plan.ts";
import { MAX_ATTACKS } from "../rules/limits.ts";
import { DIFFICULTIES, type Difficulty, SCALINGS } from "../rules/opponent.ts";
import { FighterSheet } from "./fighter-sheet.ts";
import { viewLevel } from "./level-rows.ts";

const opponentAction = ownerAction<OpponentSheet>;

/** An opponent's sheet, which adds its tactics, level, difficulty and scaling. */
export class OpponentSheet extends FighterSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: {
      setDifficulty: opponentAction(({ system }, { data }) => system.setDifficulty(data.value as Difficulty)),
      setAttacks: opponentAction(({ system }, { data }) => system.save({ attacks: Number(data.value) })),
      setScaling: opponentAction((sheet, { data }) => sheet.#setScaling(Number(data.value))),
      rescale: opponentAction(({ system }) => system.rescale()),
    },
  };

  static override PARTS = { sheet: { template: template("flex-edge/sheets/opponent-sheet"), scrollable: [""] } };

  override get system(): OpponentData {
    return super.system as OpponentData;
  }

  /** An actor in the sidebar is only a pattern for its tokens, which are scaled as they are placed. */
  get #isInPlay(): boolean {
    return this.actor.isToken || this.actor.prototypeToken.actorLink || this.system.health.bonus > 0;
  }

  protected override async prepareType(tester: Tester) {
    const { difficulty, baseHealth, health } = this.system;
    const { attacks, scaling, tactics } = this.system.stored;
    const rolls = viewLevel(tester);
    const { bonus } = this.system.scaledMax();
    const several = this.system.attacks > 1 && t("FLEXEDGE.Attacks.several", { count: this.system.attacks });
    return {
      ...rolls,
      byline: [t(`FLEXEDGE.Difficulty.${difficulty}`), rolls.level, several].filter(Boolean).join(" · "),
      attacks: range(1, MAX_ATTACKS).map((value) => ({ value, chosen: value === attacks })),
      tactics,
      // Tactics are plain text, so only their links become markup.
      linkedTactics: await enrich(this.actor, Handlebars.escapeExpression(tactics)),
      difficulties: DIFFICULTIES.map((id) => ({ id, chosen: id === difficulty })),
      scalings: SCALINGS.map((value) => ({ value, chosen: value === scaling })),
      scaled: { base: baseHealth, bonus: this.#isInPlay ? health.bonus : bonus, inPlay: this.#isInPlay },
      mayRescale: this.#isInPlay && bonus !== health.bonus,
    };
  }

  #setScaling(scaling: number): Promise<void> {
    return this.#isInPlay ? this.system.rescale(scaling) : this.system.save({ scaling });
  }
}
