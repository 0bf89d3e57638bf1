import { clamp } from "../../common/rules/numbers.ts";
import {
  findActor,
  findItem,
  givenName,
  type ItemOrName,
  nameOf,
  playersActors,
  requireInWorld,
  sortedItems,
} from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { playersCharacters, withExceptions } from "../../foundry/base/party.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { art } from "../../foundry/base/system.ts";
import { ActorModel, type TokenDefaults } from "../../foundry/data/actor-model.ts";
import { count, html, type Patch } from "../../foundry/data/fields.ts";
import { type Stored, withFields } from "../../foundry/data/system-model.ts";
import type { Edited } from "../../foundry/log/log.ts";
import type { Entry, Log, NewEntry } from "../../foundry/log/rules/replay.ts";
import { type FudgeState, stateAfter, UNPLAYED } from "../rules/points.ts";
import { MAX_POINTS } from "../rules/score.ts";
import { type Branch, flatten, lineageUnder, treeOf } from "../rules/tree.ts";
import { type FudgeSkill, FudgeSkillData, isFudgeSkill } from "./skill.ts";

export type FudgeActor = Actor.Implementation & { system: FudgeData };

const DO_ANYTHING = "do-anything";

const fudgeFields = () => ({
  points: count(MAX_POINTS),
  /** Sheets show this to owners and the GM alone. */
  notes: html(),
});

/** A Roll for Fudge character: its points, and a tree of skills. */
export class FudgeData extends withFields(ActorModel, fudgeFields) {
  static override GAME = "rollForFudge" as const;
  static override ART = art("character/walking-boot");
  static override ITEMS = ["fudgeSkill"];

  declare replay: Log<FudgeState>;

  override startingState(copied = UNPLAYED): FudgeState {
    return { ...copied, points: this.stored.points };
  }

  override applyEntry(state: FudgeState, entry: Entry): FudgeState | null {
    return stateAfter(state, entry);
  }

  override storedValues({ points }: FudgeState): Edited {
    return { points };
  }

  override entriesFor({ points }: Edited): NewEntry[] | null {
    if (points === undefined) return null;
    const by = Math.round(clamp(Number(points), 0, MAX_POINTS)) - this.replay.state.points;
    return by ? [{ kind: "points", by }] : [];
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.points = this.replay.state.points;
  }

  override get onPartySide(): boolean {
    return this.parent.hasPlayerOwner;
  }

  protected override get tokenDefaults(): TokenDefaults {
    return {
      actorLink: true,
      disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL,
      displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
      bar1: { attribute: "points" },
    };
  }

  /** Its skills, each under the one that it grew from. */
  get tree(): Branch<FudgeSkillData>[] {
    return treeOf(sortedItems(this.parent).flatMap((item) => (isFudgeSkill(item) ? item.system : [])));
  }

  /** In the order of the tree, so the first is a root. */
  get skills(): FudgeSkill[] {
    return flatten(this.tree).map(({ skill }) => skill.parent as FudgeSkill);
  }

  /** The skill that a macro gave, or else the first. */
  requireSkill(given?: ItemOrName | null): FudgeSkill {
    const actor = nameOf(this.parent);
    if (given === undefined || given === null)
      return this.skills[0] ?? refuse("FLEXEDGE.Fudge.Refusal.noSkills", { actor });
    return findItem(this.skills, given) ?? refuse("FLEXEDGE.Refusal.noSkill", { actor, name: givenName(given) });
  }

  /** The data of a new skill, sorted last. The first skill has the sort 0, so that one added by a macro comes after it. */
  skillData(name: string, system: Patch<Stored<FudgeSkillData>> = {}): Item.CreateData {
    const last = sortedItems(this.parent).at(-1);
    const sort = last ? last.sort + CONST.SORT_INTEGER_DENSITY : 0;
    return { type: "fudgeSkill", name, img: FudgeSkillData.ART, sort, system } as Item.CreateData;
  }

  /** Moves a skill and its descendants under the skill with this key. With no such skill, it becomes a root. */
  async moveSkill(id: string, parentKey: string): Promise<void> {
    const branches = flatten(this.tree);
    const updatesFor = ({ skill, children }: Branch<FudgeSkillData>, lineage: string[]): Item.UpdateData[] => [
      { _id: skill.parent.id, system: { lineage } },
      ...children.flatMap((child) => updatesFor(child, lineageUnder({ key: skill.key, lineage }))),
    ];
    const moved = branches.find(({ skill }) => skill.parent.id === id);
    const parent = branches.find(({ skill }) => skill.key === parentKey);
    if (moved) await this.parent.updateEmbeddedDocuments("Item", updatesFor(moved, lineageUnder(parent?.skill)));
  }

  protected override async _preCreate(
    data: object,
    options: never,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    // A copy or an import brings its own skills.
    if (this.skills.length > 0) return;
    const first = this.skillData(t("FLEXEDGE.Fudge.doAnything"), { slug: DO_ANYTHING, key: DO_ANYTHING });
    this.parent.updateSource({ items: [...this.parent.toObject().items, { ...first, _id: foundry.utils.randomID() }] });
  }
}

export function isFudge(actor: unknown): actor is FudgeActor {
  return (actor as Actor.Implementation | null)?.system instanceof FudgeData;
}

export function findFudge(uuid: string): FudgeActor | null {
  const actor = uuid ? findActor(uuid) : null;
  return isFudge(actor) ? actor : null;
}

export function requireFudge(actor: unknown): FudgeActor {
  return isFudge(actor) ? requireInWorld(actor) : refuse("FLEXEDGE.Fudge.Refusal.notFudge", { name: givenName(actor) });
}

/** The players' characters and their allies. If every character is shared among the players, all of those count. */
export function fudgeParty(): FudgeActor[] {
  const own = playersCharacters(isFudge);
  return withExceptions(own.length > 0 ? own : playersActors().filter(isFudge), isFudge);
}
