// The GM awards advances, and owners spend them. Both are entries in the character's log.
import { type FighterChange, listChange } from "../../flex-edge/data/changes.ts";
import { type Character, isCharacter } from "../../flex-edge/data/character.ts";
import type { Fighter } from "../../flex-edge/data/fighter.ts";
import { Kit } from "../../flex-edge/data/kit.ts";
import { isSkill, type Skill } from "../../flex-edge/data/skill.ts";
import { FLEX_EDGE, type SheetPart } from "../../flex-edge/extension-points/config.ts";
import { guessedSkill } from "../../flex-edge/guessing/items.ts";
import { sameSkill } from "../../flex-edge/guessing/rules/catalog.ts";
import { MAX_RANK, MIN_RANK } from "../../flex-edge/rules/pool.ts";
import { showGuess, viewAdding } from "../../flex-edge/sheets/add-item.ts";
import { givenName, nameOf, requireInWorld, requireOwner } from "../../foundry/base/actors.ts";
import { listed, signed, t } from "../../foundry/base/i18n.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { Refusal, refuse, requireLength } from "../../foundry/base/refusal.ts";
import { template } from "../../foundry/base/templates.ts";
import { type CardHandler, CardModel, findCard, registerCard } from "../../foundry/cards/card-model.ts";
import { isOwnCard } from "../../foundry/cards/card-requests.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { count, listOf, text } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { registerFollowUp } from "../../foundry/log/follow-ups.ts";
import { record } from "../../foundry/log/log.ts";
import type { Entry, Kind } from "../../foundry/log/rules/replay.ts";
import { addToStory } from "../../foundry/log/story.ts";
import type { SheetClick } from "../../foundry/sheets/actor-sheet.ts";
import { type Advance, advanceChoices, newSkillProblem } from "./rules/advancement.ts";

type Spent = FighterChange<"advanceSpent">;

const FOLLOW_UP = "advance";

export async function awardAdvance(characters: Character[]): Promise<void> {
  await Promise.all(characters.map((character) => record(character, [{ kind: "advanceAwarded" }])));
  await postAdvance(characters);
}

function rankedSkills(character: Character): { name: string; rank: number; item: Skill }[] {
  return new Kit(character).skills.map((item) => ({ name: item.name, rank: item.system.rank, item }));
}

function choicesOf(character: Character): Advance<{ item: Skill }>[] {
  return advanceChoices(rankedSkills(character));
}

/** The entry that raises a skill, or that learns a new one of this name. */
function entryFor(character: Character, choice: Skill | string): Entry<"advanceSpent"> {
  const { replay, advances } = character.system;
  if (advances === 0) refuse("FLEXEDGE.Advance.problem.none", { name: nameOf(character) });
  // Two users who spend at the same moment give their entries one id, and so spend one advance.
  const last = replay.changes.findLast(({ entry }) => entry.kind === "advanceSpent");
  const id = idFrom("advance", character.uuid, last?.entry.id ?? replay.start.order);
  if (typeof choice === "string") {
    const problem = newSkillProblem(rankedSkills(character), requireLength("name", choice));
    if (problem) refuse(`FLEXEDGE.Advance.problem.${problem}`, { name: choice });
    return { kind: "advanceSpent", id, skill: id, name: choice, rank: MIN_RANK, user: game.user.id };
  }
  const { name, system } = choice;
  if (system.rank >= MAX_RANK) refuse("FLEXEDGE.Advance.problem.highest", { name, max: MAX_RANK });
  return { kind: "advanceSpent", id, skill: choice.id ?? "", name, rank: system.rank + 1 };
}

/** Whether another advance is logged for this rank, and its follow-up has not yet raised the skill. */
function isPaidFor({ system: { replay } }: Character, { name, rank }: Entry<"advanceSpent">): boolean {
  const pending = replay.applied("advanceSpent").filter((change) => !replay.isDone(FOLLOW_UP, change));
  return pending.some(({ entry }) => entry.rank === rank && sameSkill(entry.name, name));
}

/** `taken` is the count of advances that a sheet showed, so that a second click on its button is refused. */
async function advance(character: Character, choice: Skill | string, taken?: number): Promise<Skill> {
  requireOwner(character);
  let id = "";
  const isFirst = await record(requireInWorld(character), () => {
    if (taken !== undefined && taken !== character.system.advancesTaken) refuse("FLEXEDGE.Refusal.stale");
    const entry = entryFor(character, choice);
    id = entry.skill;
    return isPaidFor(character, entry) ? refuse("FLEXEDGE.Refusal.stale") : [entry];
  });
  const skill = character.items.get(id);
  return isFirst && isSkill(skill) ? skill : refuse("FLEXEDGE.Refusal.stale");
}

/** Raises the character's skill of this name, in any letter case or language, or else learns it. */
export async function spendAdvance(actor: Actor.Implementation, skillName: string): Promise<Skill> {
  if (!isCharacter(actor)) refuse("FLEXEDGE.Advance.problem.notCharacter", { name: givenName(actor) });
  if (typeof skillName !== "string") refuse("FLEXEDGE.Advance.problem.notName");
  const name = skillName.trim();
  const { skills } = new Kit(actor);
  const held = skills.find((skill) => skill.name === name) ?? skills.find((skill) => sameSkill(skill.name, name));
  return advance(actor, held ?? name);
}

/** If the skill cannot be saved, the advance is given back. */
async function improveSkill({ entry }: Spent, character: Character): Promise<void> {
  const { id, name, rank } = entry;
  const held = character.items.get(entry.skill);
  if (isSkill(held) && held.system.stored.rank < rank) await held.system.save({ rank });
  if (!held && rank === MIN_RANK) {
    const data = { ...guessedSkill(character, name, game.users.get(entry.user ?? "")), _id: entry.skill };
    await character.createEmbeddedDocuments("Item", [data], { keepId: true });
  }
  const skill = character.items.get(entry.skill);
  if (isSkill(skill) && skill.system.stored.rank >= rank) return postAdvance([character], skill, id);
  await record(character, [{ kind: "undo", target: id }]);
  refuse("FLEXEDGE.Refusal.notSaved", { name });
}

/** Leaves the skill alone if its rank has been edited by hand since. */
async function restoreSkill({ entry }: Spent, character: Character): Promise<void> {
  const skill = character.items.get(entry.skill);
  if (isSkill(skill) && skill.system.stored.rank === entry.rank)
    await (entry.rank === MIN_RANK ? skill.delete() : skill.system.save({ rank: entry.rank - 1 }));
  const card = findCard(entry.id, AdvanceCard);
  if (card && isOwnCard(card)) await card.parent.delete();
}

/** Refuses an undo that a later advance depends on: one that this change paid for, or that raised the same skill. */
function laterAdvance({ key, entry, before, after }: FighterChange<Kind>, { system }: Fighter): Refusal | undefined {
  const needsIt = (later: Spent): boolean =>
    later.after.advances < after.advances - before.advances ||
    (entry.kind === "advanceSpent" && entry.skill === later.entry.skill);
  const later = system.replay.applied("advanceSpent").findLast((each) => each.key > key && needsIt(each));
  return later && new Refusal("FLEXEDGE.Advance.problem.later", { name: later.entry.name });
}

export function registerAdvances(): void {
  const edit = ({ entry: { by, taken } }: FighterChange<"advances">): string =>
    t("FLEXEDGE.Log.edit", {
      name: t(by ? "FLEXEDGE.Advance.unspent" : "FLEXEDGE.Advance.spent"),
      by: signed(by || taken),
    });
  const spent = ({ entry: { name, rank } }: Spent): string => t("FLEXEDGE.Advance.spentOn", { name, rank });
  registerCard("advance", AdvanceCard, ADVANCE_HANDLER);
  FLEX_EDGE.sheetParts.push(SPEND_ADVANCE, AWARD_ADVANCE);
  listChange("advances", edit, false, laterAdvance);
  listChange("advanceAwarded", () => t("FLEXEDGE.Advance.awarded"), false, laterAdvance);
  listChange("advanceSpent", spent, false, laterAdvance);
  addToStory("advanceAwarded", () => ({ kind: "awarded" }));
  addToStory("advanceSpent", ({ entry: { skill, name, rank } }, actor) => ({
    img: actor.items.get(skill)?.img ?? undefined,
    kind: rank > MIN_RANK ? "raised" : "learnt",
    words: { what: name, rank },
  }));
  registerFollowUp({ name: FOLLOW_UP, kinds: ["advanceSpent"], run: improveSkill, reverse: restoreSkill });
}

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    advance: AdvanceCard;
  }
}

const advanceCardFields = () => ({ names: listOf(text()), skill: text(), rank: count() });

/** Records an advance: who was awarded one or, with a skill, what it was spent on. */
class AdvanceCard extends withFields(CardModel, advanceCardFields) {
  override get summary(): string {
    const { names, skill, rank } = this;
    const kind = skill ? (rank > MIN_RANK ? "raised" : "learnt") : "awarded";
    return t(`FLEXEDGE.Advance.line.${kind}`, { name: listed(names), skill, rank });
  }
}

const ADVANCE_HANDLER: CardHandler<AdvanceCard> = {
  view: (card) => ({ template: template("tools/advancement/advance-card"), context: { line: card.summary } }),
  actions: {},
};

async function postAdvance(characters: Character[], skill?: Skill, id?: string): Promise<void> {
  const system = {
    names: characters.map((character) => nameOf(character, null)),
    skill: skill?.name ?? "",
    rank: skill?.system.rank ?? 0,
  };
  await postCard({ type: "advance", system, speaker: skill?.actor, id });
}

function ofCharacter(action: (character: Character, click: SheetClick) => unknown) {
  return (actor: Fighter, click: SheetClick): unknown => isCharacter(actor) && action(actor, click);
}

const SPEND_ADVANCE: SheetPart = {
  slot: "main",
  template: template("tools/advancement/advance"),
  prepare: (actor, editable) =>
    editable && isCharacter(actor) && actor.system.advances > 0
      ? {
          system: actor.system,
          choices: choicesOf(actor),
          isGM: game.user.isGM,
          suggested: viewAdding(actor).skill,
        }
      : null,
  actions: {
    raiseSkill: ofCharacter((character, { data }) => {
      const skill = character.items.get(data.skill ?? "");
      return advance(character, isSkill(skill) ? skill : refuse("FLEXEDGE.Refusal.stale"), Number(data.taken));
    }),
    learnSkill: ofCharacter(async (character, { data, button }) => {
      const name = button.closest(".fe-add")?.querySelector("input")?.value.trim() ?? "";
      showGuess(character, await advance(character, name, Number(data.taken)));
    }),
    takeBackAdvance: ofCharacter(({ system }) => system.save({ advances: system.stored.advances - 1 })),
  },
};

const AWARD_ADVANCE: SheetPart = {
  slot: "tools",
  template: template("tools/advancement/award"),
  prepare: (actor, editable) => (editable && game.user.isGM && isCharacter(actor) ? {} : null),
  actions: { awardAdvance: ofCharacter((character) => awardAdvance([character])) },
};
