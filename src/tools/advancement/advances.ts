// The GM awards advances, and owners spend them.
import { type Character, isCharacter } from "../../flex-edge/data/character.ts";
import { Kit } from "../../flex-edge/data/kit.ts";
import type { Skill } from "../../flex-edge/data/skill.ts";
import { guessedItem } from "../../flex-edge/guessing/items.ts";
import { findActor, nameOf, requireOwner, worldActors } from "../../foundry/base/actors.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { write } from "../../foundry/data/system-model.ts";
import { relayed } from "../../foundry/relay/relay.ts";
import { MAX_DRAFT_TEXT } from "../creation/rules/draft.ts";
import { postAdvance } from "./advance-card.ts";
import { type Advance, advanceChoices, newSkillProblem } from "./rules/advancement.ts";

const RECEIPT = `flags.${SYSTEM_ID}.advance`;

/** The sidebar's actors take one write between them. A token's own actor has a parent, and takes one of its own. */
export async function awardAdvance(characters: Character[]): Promise<void> {
  for (const parent of new Set(characters.map((character) => character.parent))) {
    const batch = characters.filter((character) => character.parent === parent);
    const updates = batch.map(({ id, system }) => ({ _id: id, system: { advances: system.stored.advances + 1 } }));
    await Actor.implementation.updateDocuments(updates, { parent, pack: batch[0]?.pack });
  }
  await postAdvance(characters);
}

function rankedSkills(character: Character): { name: string; rank: number; item: Skill }[] {
  return new Kit(character).skills.map((item) => ({ name: item.name, rank: item.system.rank, item }));
}

export function choicesOf(character: Character): Advance<{ item: Skill }>[] {
  return advanceChoices(rankedSkills(character));
}

/** Names the next advance that a character takes. */
function keyOf({ uuid, system }: Character): string {
  return idFrom("advance", uuid, system.advancesTaken);
}

/** The skill that has had the next advance already, though it is not yet counted. */
export function advancedSkill(character: Character): Skill | undefined {
  const key = keyOf(character);
  return new Kit(character).skills.find((skill) => foundry.utils.getProperty(skill, RECEIPT) === key);
}

async function raise(character: Character, skillId: string): Promise<void> {
  const choice = choicesOf(character).find((legal) => legal.kind === "raise" && legal.skill.item.id === skillId);
  if (choice?.kind !== "raise") refuse("FLEXEDGE.Refusal.stale");
  await write(choice.skill.item, { "system.rank": choice.rank, [RECEIPT]: keyOf(character) });
}

async function learn(character: Character, name: string): Promise<void> {
  const problem = name.length > MAX_DRAFT_TEXT ? "tooLong" : newSkillProblem(rankedSkills(character), name);
  if (problem) refuse(`FLEXEDGE.Advance.problem.${problem}`, { name, max: MAX_DRAFT_TEXT });
  const skill = {
    ...guessedItem(character, "skill", name),
    flags: { [SYSTEM_ID]: { advance: keyOf(character) } },
  };
  await character.createEmbeddedDocuments("Item", [skill as Item.CreateData]);
}

/**
 * Raises `skill`, an id, or else learns `name`. `taken` is the count that the sheet showed, so a repeat is stale.
 * The skill changes with its receipt, and the count comes last: a retry finds the receipt and only finishes.
 */
export const spendAdvance = relayed(
  "spendAdvance",
  { actor: "string", taken: "number", skill: "string", name: "string" },
  async ({ actor, taken, skill, name }, sender) => {
    const character = findActor(actor);
    if (!isCharacter(character)) refuse("FLEXEDGE.Refusal.stale");
    requireOwner(character, sender);
    if (character.system.advances === 0 || taken !== character.system.advancesTaken) refuse("FLEXEDGE.Refusal.stale");

    if (!advancedSkill(character)) await (skill ? raise(character, skill) : learn(character, name));
    const advanced = advancedSkill(character) ?? refuse("FLEXEDGE.Refusal.notSaved", { name: nameOf(character) });
    await countAdvance(character, advanced);
  },
);

async function countAdvance(character: Character, skill: Skill): Promise<void> {
  const { advances, advancesTaken } = character.system.stored;
  await postAdvance([character], skill, keyOf(character));
  await character.system.save({ advances: advances - 1, advancesTaken: advancesTaken + 1 });
}

/** Counts the advances that a closed tab gave and left uncounted. */
export async function finishAdvances(): Promise<void> {
  for (const character of worldActors().filter(isCharacter)) {
    const skill = character.system.advances > 0 && advancedSkill(character);
    if (skill) await countAdvance(character, skill);
  }
}
