import type { Control } from "../../foundry/base/controls.ts";
import { attempt, refuse } from "../../foundry/base/refusal.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { template } from "../../foundry/base/templates.ts";
import { BaseActorSheet, ownerAction, type SheetClick } from "../../foundry/sheets/actor-sheet.ts";
import { BaseItemSheet } from "../../foundry/sheets/base-sheet.ts";
import { isSecretBlock, saveControl } from "../../foundry/sheets/editing.ts";
import type { FudgeData } from "../data/actor.ts";
import type { FudgeSkill, FudgeSkillData } from "../data/skill.ts";
import { chooseOpponent } from "../rolling/choose-opponent.ts";
import { rollFudge } from "../rolling/roll-fudge.ts";
import { LADDER_LEVELS } from "../rules/ladder.ts";
import { MAX_POINTS } from "../rules/score.ts";
import { type Branch, flatten } from "../rules/tree.ts";

export class FudgeSkillSheet extends BaseItemSheet {
  static override PARTS = { sheet: { template: template("roll-for-fudge/sheets/skill-sheet") } };

  protected override prepareSheet(): object {
    return { level: (this.document.system as FudgeSkillData).level, levels: LADDER_LEVELS };
  }
}

const fudgeAction = ownerAction<FudgeSheet>;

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

  get system(): FudgeData {
    return this.actor.system as FudgeData;
  }

  protected override prepareActor(): object {
    const { tree, stored } = this.system;
    return {
      points: stored.points,
      maxPoints: MAX_POINTS,
      levels: LADDER_LEVELS,
      tree: tree.map((branch) => this.#row(branch)),
    };
  }

  #row(branch: Branch<FudgeSkillData>): object {
    const item = branch.skill.parent;
    const editing = this.isEditable && this.unfolded.has(item.id ?? "");
    return {
      item,
      editor: editing && { parents: this.#parentsFor(branch), chosen: branch.parent?.key },
      children: branch.children.map((child) => this.#row(child)),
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
