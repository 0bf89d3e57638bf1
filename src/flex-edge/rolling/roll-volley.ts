import { range } from "../../common/rules/numbers.ts";
import { requireInWorld, requireOwner } from "../../foundry/base/actors.ts";
import type { Mode } from "../../foundry/base/generation.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { lookOf } from "../../foundry/base/sight.ts";
import { proceedAfterDice } from "../../foundry/cards/card-requests.ts";
import { requireMode, rollAsUser } from "../../foundry/cards/dice.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { type Fighter, requireFighter } from "../data/fighter.ts";
import { rulesOfRoll } from "../data/house-rules.ts";
import { isOpponent } from "../data/opponent.ts";
import { aimAt } from "../hits/hit-card.ts";
import { fittingSkill } from "../rules/ability.ts";
import { poolOf } from "../rules/test.ts";
import { dealInTurn, MAX_VOLLEY } from "../rules/volley.ts";
import { endInspiration, inspirationsOf, inspiredOnce, uninspired } from "./inspiration.ts";
import { Tester } from "./plan.ts";
import { consultModules, requireSituation, requireTargets, rollTest, type TestOptions } from "./roll-test.ts";
import { FlexEdgeRoll } from "./test-roll.ts";
import type { Attack, VolleyCard } from "./volley-card.ts";

type Message = ChatMessage.Implementation;
type VolleyOptions = Pick<TestOptions, "targets" | "situation" | "mode">;

/** An attack that is about to be rolled. */
interface Planned {
  attacker: Fighter;
  targets: Fighter[];
  facts: Attack;
  /** The effects that it uses up. */
  inspirations: string[];
}

function attacksOf(actor: Fighter): number {
  return isOpponent(actor) ? actor.system.attacks : 1;
}

/** What an Attack button does: one attack is a test, and several are a volley. */
export function attackWith(actors: Fighter[], options: VolleyOptions): Promise<Message | null> {
  const [first, second] = actors;
  const isOne = first && !second && attacksOf(first) === 1;
  return isOne ? rollTest(first, { ...options, attack: true }) : rollVolley(actors, options);
}

/** Rolls every attack of these actors on one card. Resolves to null if `flex-edge.preTest` listeners cancel them all. */
export async function rollVolley(given: Actor.Implementation[], options: VolleyOptions = {}): Promise<Message | null> {
  const attackers = [...new Set([given ?? []].flat().map(requireFighter).map(requireInWorld))];
  if (attackers.length === 0) refuse("FLEXEDGE.Volley.nobody");
  for (const attacker of attackers) requireOwner(attacker);
  const turns = attackers.flatMap((attacker) => range(1, attacksOf(attacker)).map(() => attacker));
  if (turns.length > MAX_VOLLEY) refuse("FLEXEDGE.Volley.tooMany", { count: turns.length, max: MAX_VOLLEY });
  const situation = requireSituation(options.situation);
  const mode = requireMode(options.mode);
  const targets = dealInTurn(turns, [...new Set(requireTargets(options.targets))]);

  const message = await withInspiration(attackers, (inspired) => {
    // Inspired ends with the first attack that it helps.
    const planned = turns.flatMap((attacker, place) =>
      planAttack(attacker, targets[place] ?? [], situation, inspired.delete(attacker)),
    );
    return postVolley(planned, mode);
  });
  if (!message) return null;
  const card = message.system as VolleyCard;
  for (const attacker of attackers.filter(({ uuid }) => card.attacks.some(({ actor }) => actor === uuid))) {
    await endInspiration(card, attacker);
    Hooks.callAll("flex-edge.test", message, attacker);
  }
  if (card.mayProceed) await proceedAfterDice(card);
  return message;
}

/** Rolls with the set of those attackers whose Inspired no other roll is using. */
function withInspiration(
  [attacker, ...others]: Fighter[],
  roll: (inspired: Set<Fighter>) => Promise<Message | null>,
  inspired: Fighter[] = [],
): Promise<Message | null> {
  if (!attacker) return roll(new Set(inspired));
  return inspiredOnce(attacker, (mayUse) => withInspiration(others, roll, mayUse ? [...inspired, attacker] : inspired));
}

/** Empty if a module cancels it. Whoever has no level attacks with their best combat skill. */
function planAttack(
  attacker: Fighter,
  targets: Fighter[],
  situation: Attack["situation"],
  mayBeInspired: boolean,
): Planned[] {
  const tester = new Tester(attacker, null, targets);
  const skill = attacker.system.levelDice === null ? fittingSkill("attack", tester.kit.skills) : null;
  const plan = tester.plan({ skill, attack: true });
  const test = mayBeInspired ? tester.test(plan, situation) : uninspired(tester.test(plan, situation));
  if (!consultModules(attacker, test, { ...plan, situation, targets, vehicle: null, pool: poolOf(test) })) return [];
  const facts = { ...test, actor: attacker.uuid, ...lookOf(attacker), wasOut: attacker.system.isOut };
  return [{ attacker, targets, facts, inspirations: mayBeInspired ? inspirationsOf(attacker) : [] }];
}

async function postVolley(planned: Planned[], mode: Mode): Promise<Message | null> {
  const [first] = planned;
  if (!first) return null;
  const rules = rulesOfRoll();
  const rolls = planned.map(({ facts }) => FlexEdgeRoll.fromPool(poolOf(facts), rules));
  for (const roll of rolls) await rollAsUser(roll, mode);
  const speaker = planned.every(({ attacker }) => attacker === first.attacker) ? first.attacker : null;
  return postCard({
    type: "volley",
    system: {
      rules,
      situation: first.facts.situation,
      attacks: planned.map(({ facts }) => facts),
      inspirations: planned.flatMap(({ inspirations }) => inspirations),
      hits: planned.flatMap(({ targets }, place) => aimAt([], targets, String(place))),
    },
    speaker,
    item: speaker?.items.get(first.facts.gear[0]?.id ?? ""),
    rolls,
    audience: mode,
  });
}
