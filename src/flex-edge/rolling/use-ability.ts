import { requireOwner } from "../../foundry/base/actors.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { requireMode } from "../../foundry/cards/dice.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { inTurn } from "../../foundry/cards/turns.ts";
import { type Ability, isAbility } from "../data/ability.ts";
import { type Fighter, requireFighter } from "../data/fighter.ts";
import { Kit } from "../data/kit.ts";
import { sameSkill } from "../guessing/rules/catalog.ts";
import { fittingSkill, isAttack } from "../rules/ability.ts";
import { abilityUsed } from "./ability-card.ts";
import { rollTest, type TestOptions } from "./roll-test.ts";

type Message = ChatMessage.Implementation;

/** It rolls the skill that it names, else its holder's level, else the skill that fits. Gear joins only a skill. */
export function abilityChoice(actor: Fighter, { system: { roll, skill: named } }: Ability) {
  const { skills } = new Kit(actor);
  const skill =
    skills.find(({ name }) => sameSkill(name, named)) ??
    (actor.system.levelDice === null ? fittingSkill(roll, skills) : null);
  return { skill, ...(!skill && { gear: [] }), attack: isAttack(roll), heals: roll === "healing" };
}

function post(actor: Fighter, ability: Ability, options: TestOptions, id?: string): Promise<Message | null> {
  if (ability.system.roll !== "none") {
    return rollTest(actor, { ...abilityChoice(actor, ability), ...options }, { id, ability });
  }
  const system = { ability: abilityUsed(ability) };
  return postCard({ type: "ability", system, speaker: actor, item: ability, audience: requireMode(options.mode), id });
}

/** Posts an ability's text with its roll, and spends a use. A roll that is refused or cancelled spends none. */
export async function useAbility(
  given: Actor.Implementation,
  { id, name }: Item.Implementation,
  options: TestOptions = {},
): Promise<Message | null> {
  const actor = requireFighter(given);
  requireOwner(actor);
  // Foundry may make an unlinked token's items anew with each write.
  const held = (): Ability => [actor.items.get(id ?? "")].find(isAbility) ?? refuse("FLEXEDGE.Ability.gone", { name });
  if (held().system.uses === 0) return post(actor, held(), options);

  if (held().system.isBehind) await held().system.setUsesLeft();
  const { nextCard, usesLeft, recovers } = held().system;
  if (usesLeft === 0) refuse(`FLEXEDGE.Ability.spent.${recovers}`, { name });
  let message: Message | null = null;
  const isMine = await inTurn(nextCard, async () => (message = await post(actor, held(), options, nextCard)));
  if (!isMine) refuse("FLEXEDGE.Ability.inUse", { name });
  if (actor.items.has(id ?? "") && held().system.isBehind) await held().system.setUsesLeft();
  return message;
}
