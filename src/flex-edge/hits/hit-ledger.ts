// Writes hits exactly once. Each change is an effect with its receipt, then the card. Runs inside the relay.
import { type ChangeKey, idFrom } from "../../foundry/base/keys.ts";
import { attempt, refuse } from "../../foundry/base/refusal.ts";
import { findCard } from "../../foundry/cards/card-model.ts";
import { findReceipt, saveWithReceipt } from "../../foundry/cards/receipts.ts";
import type { WriteOptions } from "../../foundry/data/system-model.ts";
import { type Fighter, findFighter, requireFighter } from "../data/fighter.ts";
import type { Gear } from "../data/gear.ts";
import { rejoinStacks, splitOne } from "../data/stacks.ts";
import { FLEX_EDGE } from "../extension-points/config.ts";
import type { HitNews } from "../extension-points/hooks.ts";
import { heal, wound } from "../rules/health.ts";
import { HISTORY_LENGTH } from "../rules/history.ts";
import { type Defence, type DefenderChange, isTooOld, settle, settledHitOn, tendedBy, undo } from "../rules/hit.ts";
import { type Hit, HitCard, isSettled, openOutcome, type Outcome, rowKey } from "./hit-card.ts";
import { markDefeated } from "./on-tokens.ts";

/** Travels with the card's update, so that every client can fire the hook. */
interface HitNote extends HitNews {
  hook: "flex-edge.hitSettled" | "flex-edge.hitUndone";
  target: string;
}

function keyOf(card: HitCard, hit: Hit): ChangeKey {
  return { message: card.id, row: rowKey(hit), changes: hit.changes };
}

/** The id of the outcome that settles a row after so many changes. */
export function outcomeId(card: HitCard, hit: Hit, changes: number): string {
  return idFrom(card.id, rowKey(hit), changes);
}

export async function writeHit(
  card: HitCard,
  hit: Hit,
  victim: Fighter,
  defence: Defence,
  byItself = false,
): Promise<void> {
  const { kind, amount, tends } = card.dealtBy(hit.source);
  // A healing test that was hidden, or outside the limits, counts from the moment that someone applies it.
  const defender = tends && !byItself ? tendedBy(victim.system.defender, card.id) : victim.system.defender;
  const settled = settledHitOn(defender, outcomeId(card, hit, hit.changes), defence, amount);
  const { value, excess } = (kind === "healing" ? heal : wound)(defender.health, defence === "take" ? amount : 0);
  await writeChange(card, hit, victim, settle(defender, settled, kind), {
    ...settled,
    down: value === 0,
    excess,
    byItself,
  });
}

export async function writeUndo(card: HitCard, hit: Hit, victim: Fighter, byItself = false): Promise<void> {
  if (isTooOld(victim.system.defender, hit.outcome)) {
    refuse("FLEXEDGE.Refusal.tooOld", { name: hit.name, max: HISTORY_LENGTH });
  }
  for (const step of card.isHealing(hit) ? [] : FLEX_EDGE.steps.beforeUndo)
    await step(card.offeredFor(hit), hit, victim);
  await writeChange(card, hit, victim, undo(victim.system.defender, hit.outcome), openOutcome(byItself));
}

/** Takes back what has settled itself, so that the card or one source can change. Returns the card as it then is. */
export async function reopen<Card extends HitCard>(card: Card, source?: string): Promise<Card> {
  if (source === undefined ? card.isApplied : card.hasApplied(source)) refuse("FLEXEDGE.Refusal.applied");
  for (const hit of source === undefined ? card.settledHits : card.hitsOf(source).filter(isSettled)) {
    await writeUndo(card.current, hit, requireFighter(findFighter(hit.target)), true);
  }
  return card.current;
}

async function writeChange(
  card: HitCard,
  hit: Hit,
  victim: Fighter,
  effect: DefenderChange | null,
  outcome: Outcome,
): Promise<void> {
  const receipt = { ...keyOf(card, hit), facts: outcome };
  if (effect && "own" in effect) {
    await saveWithReceipt(victim, effect.own, receipt, { flexEdge: { quiet: card.isHidden } });
  } else if (effect) {
    const stack = victim.items.get(effect.gear, { strict: true }) as Gear;
    const shield = effect.state.broken ? await splitOne(stack, outcome.id) : stack;
    await saveWithReceipt(shield, foundry.utils.deepClone(effect.state), receipt);
  }
  await completeCard(card, hit, victim, outcome);
}

async function completeCard(card: HitCard, before: Hit, victim: Fighter, outcome: Outcome): Promise<void> {
  const hit = { ...before, changes: before.changes + 1, outcome };
  if (outcome.defence === "take" && before.outcome.defence === "take") await markDefeated(victim);
  if (isSettled(hit) && !card.isHidden) await afterHit(card, hit, victim);

  const { defence, damage } = isSettled(hit) ? outcome : before.outcome;
  const hook = isSettled(hit) ? "flex-edge.hitSettled" : "flex-edge.hitUndone";
  const hits = card.hits.map((each) => (rowKey(each) === rowKey(hit) ? hit : each));
  const note: HitNote = { hook, target: hit.target, defence, damage };
  await card.save({ hits, lastSource: hit.source }, card.isHealing(hit) ? {} : { flexEdge: note });
  // Only now, since the mended shield holds the receipt.
  if (defence === "shield" && !isSettled(hit)) await rejoinStacks(victim);
}

/** The hit stands even if what follows it is refused: the GM is told why. */
export async function afterHit(card: HitCard, hit: Hit, victim: Fighter): Promise<void> {
  if (card.isHealing(hit)) return;
  for (const step of FLEX_EDGE.steps.afterHit) await attempt(() => step(card.offeredFor(hit), hit, victim));
}

/** The `catchUp` of any card with rows: completes each change whose effect was written but whose card was not. */
export async function catchUpHits(card: HitCard): Promise<void> {
  for (const hit of card.aimedHits) {
    const victim = findFighter(hit.target);
    const outcome = victim && findReceipt<Outcome>([victim, ...victim.system.gear], keyOf(card, hit));
    if (outcome) await completeCard(card.current, hit, victim, outcome);
  }
}

export function registerHitHooks(): void {
  Hooks.on("updateChatMessage", (message, _changes, options) => {
    const note = (options as WriteOptions<Partial<HitNote>>).flexEdge;
    if (!note?.hook || !findCard(message, HitCard)?.canRead(game.user)) return;
    const { hook, target, defence, damage } = note as HitNote;
    Hooks.callAll(hook, message, findFighter(target), { defence, damage });
  });
}
