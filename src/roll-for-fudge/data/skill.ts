import { sameName } from "../../common/rules/text.ts";
import { nameOf } from "../../foundry/base/actors.ts";
import { signed, t } from "../../foundry/base/i18n.ts";
import { warn } from "../../foundry/base/refusal.ts";
import { art } from "../../foundry/base/system.ts";
import { html, listOf, text, whole } from "../../foundry/data/fields.ts";
import { ItemModel } from "../../foundry/data/item-model.ts";
import { type Changes, withFields } from "../../foundry/data/system-model.ts";
import { FAIR, LEGENDARY, readLadder, TERRIBLE } from "../rules/ladder.ts";
import type { Rooted } from "../rules/tree.ts";

export type FudgeSkill = Item.Implementation & { system: FudgeSkillData };

const fudgeSkillFields = () => {
  const level = whole(FAIR, TERRIBLE, LEGENDARY);
  return {
    description: html(),
    level,
    /** Identifies it in other skills' lineages. Unlike its id and its name, it survives copies and edits. */
    key: text(),
    lineage: listOf(text()),
  };
};

/** A Roll for Fudge skill: a level on the ladder, and the skills that it grew from. */
export class FudgeSkillData extends withFields(ItemModel, fudgeSkillFields) implements Rooted {
  static override GAME = "rollForFudge" as const;
  static override ART = art("skill/sprout");

  override prepareBaseData(): void {
    super.prepareBaseData();
    // A skill that came inside its actor's data was never given a key.
    this.key ||= this.parent.id ?? "";
  }

  override get traits(): string[] {
    return [`${ladderName(this.level)} (${signed(this.level)})`];
  }

  get #others(): FudgeSkill[] {
    return (this.parent.actor?.items.contents ?? []).filter(isFudgeSkill).filter((skill) => skill !== this.parent);
  }

  /** Warns the user and returns true if another of the actor's skills has this name. */
  #isTaken(name: string): boolean {
    const { actor } = this.parent;
    const namesake = this.#others.find((skill) => sameName(skill.name, name));
    if (actor && namesake) warn("FLEXEDGE.Fudge.Refusal.repeated", { actor: nameOf(actor), name: namesake.name });
    return Boolean(namesake);
  }

  protected override async _preCreate(
    data: { _id?: string },
    options: never,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false || this.#isTaken(this.parent.name)) return false;
    const key = this.key || data._id;
    const isFree = key && !this.#others.some(({ system }) => system.key === key);
    this.parent.updateSource({ system: { key: isFree ? key : foundry.utils.randomID() } });
  }

  protected override async _preUpdate(changes: Changes, options: never, user: never): Promise<boolean | void> {
    const { name = this.parent.name } = changes;
    if (name !== this.parent.name && this.#isTaken(name)) return false;
    return super._preUpdate(changes as never, options, user);
  }
}

export function isFudgeSkill(item: Item.Implementation | null | undefined): item is FudgeSkill {
  return item?.system instanceof FudgeSkillData;
}

/** A level or a total in the ladder's words, such as "Good" or "Legendary +2". */
export function ladderName(total: number): string {
  const { rung, rest } = readLadder(total);
  return t(`FLEXEDGE.Ladder.${rung}`) + (rest ? ` ${signed(rest)}` : "");
}
