import { nameOf, targetedActors } from "../../foundry/base/actors.ts";
import type { Control } from "../../foundry/base/controls.ts";
import { chatBoxMode, type Mode, MODES } from "../../foundry/base/generation.ts";
import { percent, t } from "../../foundry/base/i18n.ts";
import { template } from "../../foundry/base/templates.ts";
import { ToolWindow } from "../../foundry/sheets/tool-window.ts";
import type { Ability } from "../data/ability.ts";
import type { Fighter } from "../data/fighter.ts";
import { houseRules } from "../data/settings.ts";
import type { Vehicle } from "../data/vehicle.ts";
import { CHECK_DICE, type Situation, SITUATIONS } from "../rules/pool.ts";
import { testOdds } from "../rules/score.ts";
import { hasAllCheckDice, poolOf } from "../rules/test.ts";
import { helpedBy, HELPERS, helpersFor } from "./help.ts";
import { oddsOf } from "./odds.ts";
import { healsByItself, type TestChoice, Tester, type TestPlan } from "./plan.ts";
import { rollTest } from "./roll-test.ts";
import { describeSources, skillName } from "./test-words.ts";
import { useAbility } from "./use-ability.ts";

/** A plan without what has since been stowed, broken or removed. */
function stillAtHand({ skill, gear, attack }: TestPlan, { kit }: Tester): TestPlan {
  return {
    skill: kit.skills.find(({ id }) => id === skill?.id) ?? null,
    gear: gear.flatMap((piece) => kit.readyGear.find(({ id }) => id === piece.id) ?? []),
    attack,
  };
}

/** Picks every part of a test, and shows the pool and the odds as they change. */
export class TestDialog extends ToolWindow {
  static override PARTS = { window: { template: template("flex-edge/test/test-dialog") } };

  #plan: TestPlan;
  #heals: boolean;
  #mode: Mode = chatBoxMode();
  /** The UUID of the helper that was picked, and that helper for as long as they can help. */
  #picked = "";
  #helper: Fighter | undefined;

  constructor(
    private readonly actor: Fighter,
    private readonly vehicle: Vehicle | null,
    choice: TestChoice,
    private situation: Situation,
    private readonly ability?: Ability,
  ) {
    super();
    this.#plan = this.#tester.plan(choice);
    this.#heals = this.#healsUnasked(choice);
  }

  /** Whether a click on the same skill, gear or ability would heal. */
  #healsUnasked(choice: TestChoice): boolean {
    if (this.ability) return this.ability.system.roll === "healing";
    return healsByItself(this.#tester, this.#plan, choice, targetedActors());
  }

  get #tester(): Tester {
    return new Tester(this.actor, this.vehicle).using(this.ability);
  }

  get #helpers(): Fighter[] {
    const victims = this.#plan.attack ? targetedActors().map(({ uuid }) => uuid) : [];
    return helpersFor({ roller: this.actor, vehicle: this.vehicle?.uuid ?? "", victims });
  }

  override get title(): string {
    return t("FLEXEDGE.Dialog.title", { name: nameOf(this.actor) });
  }

  protected override prepareWindow(): object {
    const tester = this.#tester;
    const read = (): string => String(this.#helpers.map((each) => [each.uuid, nameOf(each)]));
    const helping = { among: ["Actor", "Token", "Targets"], read };
    this.watcher.dependOn([this.actor, this.vehicle, oddsOf(this.actor, this.#plan.attack), HELPERS, helping]);
    const { skill, gear, attack } = (this.#plan = stillAtHand(this.#plan, tester));
    const alone = tester.test(this.#plan, this.situation);
    const [helpers, isFull] = [this.#helpers, hasAllCheckDice(alone)];
    this.#helper = helpers.find(({ uuid }) => uuid === this.#picked && !isFull);
    const test = helpedBy(alone, this.#helper, game.user);
    const pool = poolOf(test);
    const odds = testOdds({ ...pool, rules: houseRules() });
    return {
      situations: SITUATIONS.map((id) => ({ id, dice: CHECK_DICE[id], chosen: id === this.situation })),
      noSkill: skillName(tester.test({ ...this.#plan, skill: null })),
      skills: tester.kit.skills.map((each) => ({
        id: each.id,
        name: each.name,
        rank: each.system.rank,
        chosen: each === skill,
      })),
      gear: tester.kit.readyGear.map((each) => {
        return {
          id: each.id,
          name: each.name,
          edge: each.system.edge,
          when: each.system.note,
          chosen: gear.includes(each),
        };
      }),
      attack,
      heals: this.#heals,
      helpers: helpers.map((each) => ({ uuid: each.uuid, name: nameOf(each), chosen: each === this.#helper })),
      isFull,
      modes: MODES.map((id) => ({ id, chosen: id === this.#mode })),
      pool,
      dice: [...Array<string>(pool.check).fill("check"), ...Array<string>(pool.edge).fill("edge")],
      sources: describeSources(test),
      chance: percent(odds.success),
      twoDamage: attack && percent(odds.twoDamage),
    };
  }

  protected override onChange(name: string, value: string | number | boolean, control: Control): void {
    const tester = this.#tester;
    const plan = this.#plan;
    if (name === "situation") this.situation = value as Situation;
    if (name === "helper") this.#picked = String(value);
    if (name === "mode") this.#mode = value as Mode;
    if (name === "attack") [plan.attack, this.#heals] = [Boolean(value), false];
    if (name === "heals") [plan.attack, this.#heals] = [false, Boolean(value)];
    // Another skill brings its own gear, and says whether this is an attack or a healing, unless an ability does.
    if (name === "skill") {
      this.#plan = tester.plan({ skill: String(value) || null, attack: this.ability && plan.attack });
      if (!this.ability) this.#heals = this.#healsUnasked(this.#plan);
    }
    if (name.startsWith("gear")) {
      plan.gear = tester.kit.readyGear.filter((each) => (each.id === control.value ? value : plan.gear.includes(each)));
    }
  }

  protected override async onSubmit(): Promise<void> {
    // If the skill heals anyway, leave `heals` unset: `true` would force a patient that the skill does not suit.
    const isMarked = this.#heals && healsByItself(this.#tester, this.#plan, this.#plan, targetedActors());
    const options = {
      ...this.#plan,
      heals: isMarked ? undefined : this.#heals,
      situation: this.situation,
      vehicle: this.vehicle,
      mode: this.#mode,
      helper: this.#helper,
    };
    await (this.ability ? useAbility(this.actor, this.ability, options) : rollTest(this.actor, options));
  }
}
