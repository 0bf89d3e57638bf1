import type { Control } from "../../foundry/base/controls.ts";
import { attempt, refuse } from "../../foundry/base/refusal.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { BaseActorSheet, ownerAction, type SheetClick } from "../../foundry/sheets/actor-sheet.ts";
import { BaseItemSheet, isSecretBlock, saveControl } from "../../foundry/sheets/base-sheet.ts";
import type { FudgeData } from "../data/actor.ts";
import type { FudgeSkill, FudgeSkillData } from "../data/skill.ts";
import { chooseOpponent } from "../rolling/oppose.ts";
import { rollFudge } from "../rolling/roll-fudge.ts";
import { LADDER_LEVELS } from "../rules/ladder.ts";
import { MAX_POINTS } from "../rules/score.ts";
import { type Branch, flatten } from "../rules/tree.ts";

/** A Roll for Fudge skill's own sheet. */
export class FudgeSkillSheet extends BaseItemSheet {
  static override PARTS = { sheet: { template: template("roll-for-fudge/sheets/skill-sheet") } };

  protected override prepareSheet() {
    return { level: (this.document.system as FudgeSkillData).stored.level, levels: LADDER_LEVELS };
  }
}

interface SkillRow {
  item: Item.Implementation;
  about: false | { description: string };
  editor: false | { parents: FudgeSkill[]; chosen: string | undefined };
  children: SkillRow[];
}

const fudgeAction = ownerAction<FudgeSheet>;

/** A Roll for Fudge character's sheet, which shows its skills as a tree. */
export class FudgeSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 440, height: 560 },
    actions: {
      roll: fudgeAction(({ actor }, { item }) => rollFudge(actor, { skill: item })),
      rollAgainst: fudgeAction(async ({ actor }, { item }) => {
        const opposition = await chooseOpponent(actor.uuid);
        if (opposition) await rollFudge(actor, { skill: item, opposition });
      }),
      addItem: fudgeAction((sheet, click) => sheet.#addSkill(click)),
    },
  };

  static override PARTS = { sheet: { template: template("roll-for-fudge/sheets/sheet"), scrollable: [""] } };

  /** The model of the sheet's actor. */
  get system(): FudgeData {
    return this.actor.system as FudgeData;
  }

  protected override async prepareActor() {
    const { tree, stored } = this.system;
    return {
      points: stored.points,
      maxPoints: MAX_POINTS,
      levels: LADDER_LEVELS,
      tree: await Promise.all(tree.map((branch) => this.#row(branch))),
    };
  }

  async #row(branch: Branch<FudgeSkillData>): Promise<SkillRow> {
    const item = branch.skill.parent;
    return {
      item,
      about: await this.about(item),
      editor: this.edits(item) && { parents: this.#parentsFor(branch), chosen: branch.parent?.key },
      children: await Promise.all(branch.children.map((child) => this.#row(child))),
    };
  }

  /** A skill can be moved under any but itself and those that grew from it. */
  #parentsFor(branch: Branch<FudgeSkillData>): FudgeSkill[] {
    const own = flatten([branch]).map(({ skill }) => skill);
    return this.system.skills.filter(({ system }) => !own.includes(system));
  }

  protected override _onChangeForm(config: never, event: Event): void {
    if (isSecretBlock(event)) super._onChangeForm(config, event);
    else if (this.isEditable) void attempt(() => this.#save(event.target as Control));
  }

  async #save(control: Control): Promise<void> {
    const { parentOf } = control.dataset;
    await (parentOf ? this.system.moveSkill(parentOf, control.value) : saveControl(this.actor, control));
    // A name that was refused gives way to the stored one.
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
