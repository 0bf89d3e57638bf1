import type { Control } from "../../foundry/base/controls.ts";
import { counted, percent, t } from "../../foundry/base/i18n.ts";
import { attempt, inform, refuse } from "../../foundry/base/refusal.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { showClicked } from "../../foundry/interface/item-card.ts";
import { BaseActorSheet, ownerAction, type SheetClick } from "../../foundry/sheets/actor-sheet.ts";
import { BaseItemSheet, isSecretBlock, saveControl } from "../../foundry/sheets/base-sheet.ts";
import type { FudgeActor, FudgeData } from "../data/actor.ts";
import { knownToUser } from "../data/changes.ts";
import type { FudgeSkill, FudgeSkillData } from "../data/skill.ts";
import { chooseOpponent } from "../rolling/oppose.ts";
import { defaultLevel, rollFudge } from "../rolling/roll-fudge.ts";
import { FAIR, LADDER_LEVELS, LEGENDARY } from "../rules/ladder.ts";
import { costOf } from "../rules/purchase.ts";
import { FUDGE_DICE, fudgeOdds, MAX_POINTS } from "../rules/score.ts";
import { type Branch, flatten, ladderRows, treeOf } from "../rules/tree.ts";

/** A Roll for Fudge skill's own sheet. */
export class FudgeSkillSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS: WindowOptions = { classes: ["fe-fudge"], actions: { showItem: showClicked } };
  static override PARTS = { sheet: { template: template("roll-for-fudge/sheets/skill-sheet") } };

  protected override prepareSheet() {
    return { level: (this.document.system as FudgeSkillData).stored.level, levels: LADDER_LEVELS };
  }
}

/** Each branch that leaves a root has its own hue. Steps of this many degrees keep neighbours apart. */
const HUE_STEP = 137;

/** A character as a Markdown list, which is also readable as plain text. */
function asText(name: string, points: number, tree: Branch<FudgeSkillData>[]): string {
  const linesOf = ({ skill, children }: Branch<FudgeSkillData>): string[] => [
    `- ${t("FLEXEDGE.Fudge.summary", { skill: skill.parent.name, total: skill.traits.join() })}`,
    ...children.flatMap(linesOf).map((line) => `  ${line}`),
  ];
  return [name, counted("FLEXEDGE.Party.points", points), ...tree.flatMap(linesOf)].join("\n");
}

const fudgeAction = ownerAction<FudgeSheet>;

/** A Roll for Fudge character's sheet, which draws their tree of skills on the ladder. */
export class FudgeSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["fe-fudge"],
    position: { width: 500, height: 620 },
    actions: {
      roll: fudgeAction(({ actor }, { item }) => rollFudge(actor, { skill: item })),
      rollAgainst: fudgeAction(async ({ actor }, { item }) => {
        const opposition = await chooseOpponent(actor.uuid);
        if (opposition) await rollFudge(actor, { skill: item, opposition });
      }),
      showItem: showClicked,
      addItem: fudgeAction((sheet, click) => sheet.#addSkill(click)),
      async copyAsText(this: FudgeSheet) {
        const { name } = this.actor;
        const { points, tree } = this.#known;
        await game.clipboard.copyPlainText(asText(name, points, tree));
        inform("FLEXEDGE.Paste.copied", { name });
      },
    },
  };

  static override PARTS = { sheet: { template: template("roll-for-fudge/sheets/sheet"), scrollable: [""] } };

  /** The level against which the sheet shows odds, once this user has chosen one. */
  #opposition: number | undefined;

  get system(): FudgeData {
    return this.actor.system as FudgeData;
  }

  /** An observer does not see points or skills that came from rolls hidden from them. */
  get #known(): { points: number; tree: Branch<FudgeSkillData>[] } {
    if (this.actor.isOwner) return { points: this.system.points, tree: this.system.tree };
    const { points, skills } = knownToUser(this.actor as FudgeActor);
    return { points, tree: treeOf(skills.map(({ system }) => system)) };
  }

  protected override async prepareActor() {
    const { points, tree } = this.#known;
    const opposingLevel = this.#opposition ?? defaultLevel() ?? FAIR;
    const limbs = tree.flatMap(({ children }) => children);
    const hues = new Map(
      limbs.flatMap((limb, index) => flatten([limb]).map(({ skill }) => [skill, (index + 1) * HUE_STEP])),
    );
    const layout = ladderRows(tree);
    const rows = await Promise.all(
      layout.map(async ({ level, branch, dot, stems }) => ({
        level,
        dot,
        hue: branch && hues.get(branch.skill),
        stems: stems.map(({ skill, ...stem }) => ({ ...stem, hue: hues.get(skill) })),
        chance: percent(fudgeOdds({ level, opposingLevel })),
        ...(branch && (await this.#viewSkill(branch))),
      })),
    );
    const highest = layout.find(({ branch }) => branch)?.level ?? LEGENDARY;
    const rungs = [...Map.groupBy(rows, ({ level }) => level)].map(([level, onRung]) => {
      const cost = costOf(level);
      return { level, rows: onRung, cost, dearest: cost + 2 * FUDGE_DICE, isNext: level === highest + 1 };
    });
    const columns = 1 + Math.max(0, ...layout.map(({ dot }) => dot?.column ?? 0));
    return { points, maxPoints: MAX_POINTS, levels: LADDER_LEVELS, opposingLevel, rungs, columns };
  }

  async #viewSkill(branch: Branch<FudgeSkillData>) {
    const item = branch.skill.parent;
    return {
      item,
      grewFrom: branch.parent?.parent.name,
      about: await this.about(item),
      editor: this.edits(item) && { parents: this.#parentsFor(branch), chosen: branch.parent?.key },
    };
  }

  /** A skill can be moved under any but itself and those that grew from it. */
  #parentsFor(branch: Branch<FudgeSkillData>): FudgeSkill[] {
    const own = flatten([branch]).map(({ skill }) => skill);
    return this.system.skills.filter(({ system }) => !own.includes(system));
  }

  protected override _onChangeForm(config: never, event: Event): void {
    const control = event.target as Control;
    if (isSecretBlock(event)) super._onChangeForm(config, event);
    else if (control.matches("[data-opposition]")) {
      this.#opposition = Number(control.value);
      void this.render();
    } else if (this.isEditable) void attempt(() => this.#save(control));
  }

  async #save(control: Control): Promise<void> {
    const { parentOf } = control.dataset;
    await (parentOf ? this.system.moveSkill(parentOf, control.value) : saveControl(this.actor, control));
    // If a new name was refused, this puts the stored one back in its box.
    if (control.dataset.field) await this.render();
  }

  async #addSkill({ button }: SheetClick): Promise<void> {
    const box = button.previousElementSibling as HTMLInputElement;
    const name = box.value.trim() || refuse("FLEXEDGE.Fudge.Refusal.blank");
    box.value = "";
    const [added] = (await this.actor.createEmbeddedDocuments("Item", [this.system.skillData(name)])) ?? [];
    if (!added) box.value = name;
  }
}
