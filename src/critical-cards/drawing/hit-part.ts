// The critical that a hit earns. Its key follows from the hit's, so it is drawn once, and undo knows what to take.
import { type Fighter, findFighter } from "../../flex-edge/data/fighter.ts";
import { isOpponent } from "../../flex-edge/data/opponent.ts";
import type { HitRowPart } from "../../flex-edge/extension-points/config.ts";
import { HitCard, type Row } from "../../flex-edge/hits/hit-card.ts";
import { RollCard } from "../../flex-edge/rolling/roll-card.ts";
import { signed } from "../../foundry/base/i18n.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { template } from "../../foundry/base/templates.ts";
import { findCard, requireGM } from "../../foundry/cards/card-model.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { rollWithoutPrompt } from "../../foundry/cards/dice.ts";
import { CriticalCard, postCritical, wasGivenAndDeleted } from "../data/critical-card.ts";
import { criticalsAre } from "../data/settings.ts";
import { kindOf, pickFrom } from "../decks/read.ts";
import { adjustmentOf, type Counts, earnsCritical, gearCounts } from "../rules/adjustments.ts";
import { deckFor } from "../rules/decks.ts";
import { CriticalRoll } from "./critical-roll.ts";
import { requireCounts } from "./draw.ts";
import { giveCritical, takeBack } from "./ledger.ts";

function keyOf({ change }: Row): string {
  return idFrom(change?.entry.id ?? "", "critical");
}

/** A card that was given stays drawn, even if its message is gone. */
function isOwed(attack: HitCard, hit: Row, victim: Fighter): boolean {
  const rules = attack instanceof RollCard ? attack.rules : undefined;
  const earned =
    !!hit.outcome && !!hit.change && earnsCritical(hit.outcome, hit.attack.successes, isOpponent(victim), rules);
  const key = keyOf(hit);
  const isFinished = !game.messages.has(key) && (victim.items.has(key) || wasGivenAndDeleted(attack, key));
  return earned && !criticalsAre("off") && !isFinished;
}

function countsOf(attack: HitCard, { source, change }: Row, victim: Fighter): Counts {
  const { excess: woundsOver, down: atZero } = change?.after.wounds ?? {};
  return requireCounts(victim, { ...gearCounts(attack.attackOf(source).gear), woundsOver, atZero });
}

/** The card that this row last drew, if the hit has been mended since. Mending is never a way to roll again. */
function drawnBeforeMending(hit: Row): CriticalCard | undefined {
  const earlier = hit.victim?.system.replay.changes.filter(({ entry }) => entry.cause === hit.cause) ?? [];
  const keys = earlier.map(({ entry }) => idFrom(entry.id, "critical"));
  return keys.flatMap((key) => findCard(key, CriticalCard) ?? []).at(-1);
}

async function rollFor(adjustment: number, earlier: CriticalCard | undefined): Promise<CriticalRoll> {
  const [thrown] = earlier?.parent.rolls ?? [];
  if (thrown instanceof CriticalRoll) return thrown.readjusted(adjustment);
  const roll = CriticalRoll.adjustedBy(adjustment);
  await rollWithoutPrompt(roll);
  return roll;
}

async function drawForHit(attack: HitCard, hit: Row, victim: Fighter): Promise<void> {
  const id = keyOf(hit);
  let card = findCard(id, CriticalCard);
  if (!card) {
    const counts = countsOf(attack, hit, victim);
    const earlier = drawnBeforeMending(hit);
    const roll = await rollFor(adjustmentOf(counts), earlier);
    const isSameDeck = earlier?.card.system.severity === roll.severity;
    const picked = isSameDeck ? earlier.stored.card : await pickFrom(deckFor(kindOf(victim), roll.severity), victim);
    card = await postCritical(victim, picked, { id, facts: { counts }, rolls: [roll], audience: attack.parent });
  }
  if (!card.waitsForReveal) await giveCritical(card);
}

export async function drawByItself(attack: HitCard, hit: Row, victim: Fighter): Promise<void> {
  if (criticalsAre("automatic") && isOwed(attack, hit, victim)) await drawForHit(attack, hit, victim);
}

export function undoCritical(_attack: HitCard, hit: Row, victim: Fighter): Promise<void> {
  return takeBack(victim, keyOf(hit));
}

const askToDraw = cardRequest("critical.draw", HitCard, { key: "string" }, async (attack, { key }, sender) => {
  requireGM(sender);
  const hit = attack.rows.find((each) => keyOf(each) === key);
  const victim = hit && findFighter(hit.target);
  if (!victim || !isOwed(attack, hit, victim)) refuse("FLEXEDGE.Refusal.stale");
  await drawForHit(attack, hit, victim);
});

export const HIT_PART: HitRowPart = {
  view(attack, hit, victim) {
    if (!victim || !isOwed(attack, hit, victim)) return null;
    const key = keyOf(hit);
    const drawn = findCard(key, CriticalCard);
    const isOpen = !drawn || (drawn.state === "drawn" && !drawn.waitsForReveal);
    return {
      template: template("critical-cards/drawing/hit-part"),
      context: {
        key,
        card: drawn?.canRead(game.user) && drawn.card,
        isOpen,
        adjustment: game.user.isGM && signed(adjustmentOf(drawn?.counts ?? countsOf(attack, hit, victim))),
      },
      dependsOn: [`ChatMessage.${key}`],
    };
  },
  waiting(attack, hit) {
    const victim = hit.victim;
    if (!victim || !isOwed(attack, hit, victim) || game.messages.has(keyOf(hit))) return null;
    const questions = [{ actor: null, asksUser: game.user.isGM && !criticalsAre("automatic") }];
    return { questions, dependsOn: [`ChatMessage.${keyOf(hit)}`] };
  },
  actions: { drawCritical: (attack, { critical = "" }) => askToDraw(attack, { key: critical }) },
};
