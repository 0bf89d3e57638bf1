import { requireOwner } from "../../foundry/base/actors.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { requireMode } from "../../foundry/cards/dice.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { followUp } from "../../foundry/log/follow-ups.ts";
import { originFor } from "../../foundry/log/log.ts";
import { type Ability, isAbility } from "../data/ability.ts";
import { type Fighter, requireAlive, requireFighter } from "../data/fighter.ts";
import { Kit } from "../data/kit.ts";
import { sameSkill } from "../guessing/rules/catalog.ts";
import { fittingSkill, isAttack } from "../rules/ability.ts";
import { abilityUsed } from "./ability-card.ts";
import { requireTargets, rollTest, type TestOptions } from "./roll-test.ts";
import { requireUseLeft, spendUse } from "./spending.ts";

type Message = ChatMessage.Implementation;

/** It rolls the skill that it names, else its holder's level, else the skill that fits. Gear joins only a skill. */
export function abilityChoice(actor: Fighter, { system: { roll, skill: named } }: Ability) {
  const { skills } = new Kit(actor);
  const skill =
    skills.find(({ name }) => sameSkill(name, named)) ??
    (actor.system.levelDice === null ? fittingSkill(roll, skills) : null);
  return { skill, ...(!skill && { gear: [] }), attack: isAttack(roll), heals: roll === "healing" };
}

/** Posts an ability's text with its roll, and spends a use. A roll that is refused or cancelled spends none. */
export async function useAbility(
  given: Actor.Implementation,
  { id, name }: Item.Implementation,
  options: TestOptions = {},
): Promise<Message | null> {
  const actor = requireFighter(given);
  requireOwner(actor);
  const ability = [actor.items.get(id ?? "")].find(isAbility) ?? refuse("FLEXEDGE.Ability.gone", { name });
  requireUseLeft(ability);
  if (ability.system.roll !== "none")
    return rollTest(actor, { ...abilityChoice(actor, ability), ...options }, { ability });

  const card = { id: foundry.utils.randomID(), audience: requireMode(options.mode), speaker: actor, item: ability };
  const system = { ability: abilityUsed(ability, requireAlive(actor), requireTargets(options.targets)) };
  await spendUse(actor, ability, originFor(card.id, card.audience));
  return postCard({ type: "ability", system, ...card }).finally(() => followUp(actor, card.id));
}
