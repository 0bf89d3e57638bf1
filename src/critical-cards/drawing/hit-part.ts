// The critical that a hit earns. The id of its message follows from the hit's entry, so it is drawn once.
import type { FighterChange } from "../../flex-edge/data/changes.ts";
import { type Fighter, findFighter } from "../../flex-edge/data/fighter.ts";
import { isOpponent } from "../../flex-edge/data/opponent.ts";
import type { HitRowPart } from "../../flex-edge/extension-points/config.ts";
import { HitCard, type Row } from "../../flex-edge/hits/hit-card.ts";
import { RollCard } from "../../flex-edge/test/roll-card.ts";
import { signed } from "../../foundry/base/i18n.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { template } from "../../foundry/base/templates.ts";
import { findCard, requireGM } from "../../foundry/cards/card-model.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { rollWithoutPrompt } from "../../foundry/cards/dice.ts";
import { mayKnow } from "../../foundry/log/recent-changes.ts";
import { CriticalCard, postCritical } from "../data/critical-card.ts";
import type { PickedCritical } from "../data/entries.ts";
import { criticalsAre } from "../data/critical.ts";
import { kindOf, pickFrom } from "../decks/decks.ts";
import { adjustmentOf, type Counts, earnsCritical, gearCounts } from "../rules/score.ts";
import { deckFor } from "../rules/decks.ts";
import { CriticalRoll, giveCritical, requireCounts } from "./draw.ts";

function drawIdOf({ change }: Row): string {
  return idFrom(change?.entry.id ?? "", "critical");
}

/** The entry of the card that this hit has given, even if that card or its message is gone. */
function givenBy({ change }: Row, victim: Fighter): FighterChange<"critical"> | undefined {
  const found = victim.system.replay.changes.find(
    ({ entry }) => entry.kind === "critical" && entry.follows === change?.entry.id,
  );
  return found as FighterChange<"critical"> | undefined;
}

function earns(attack: HitCard, hit: Row, victim: Fighter): boolean {
  if (!hit.outcome || !hit.change || criticalsAre("off")) return false;
  const rules = attack instanceof RollCard ? attack.rules : undefined;
  return earnsCritical(hit.outcome, hit.attack.successes, isOpponent(victim), rules);
}

function isOwed(attack: HitCard, hit: Row, victim: Fighter): boolean {
  return earns(attack, hit, victim) && !givenBy(hit, victim);
}

function countsOf(attack: HitCard, { source, change }: Row, victim: Fighter): Counts {
  const { excess: woundsOver, down: atZero } = change?.after.wounds ?? {};
  return requireCounts(victim, { ...gearCounts(attack.attackOf(source).gear), woundsOver, atZero });
}

/** This row's earlier draws, newest first. They are reused, so that Undo or a correction is never a reroll. */
function earlierDraws({ cause }: Row, victim: Fighter): { die?: number; card: PickedCritical }[] {
  return victim.system.replay.changes.toReversed().flatMap(({ entry }) => {
    if (entry.kind === "critical") return entry.hit === cause ? entry : [];
    // A hidden draw that was never given is on its message alone.
    const drawn = entry.cause === cause && findCard(idFrom(entry.id, "critical"), CriticalCard);
    return drawn ? { die: drawn.parent.rolls[0]?.dice[0]?.total, card: drawn.stored.card } : [];
  });
}

async function rollFor(adjustment: number, face?: number): Promise<CriticalRoll> {
  if (face) return CriticalRoll.showing(face, adjustment);
  const roll = CriticalRoll.adjustedBy(adjustment);
  await rollWithoutPrompt(roll);
  return roll;
}

async function drawForHit(attack: HitCard, hit: Row, victim: Fighter): Promise<void> {
  const id = drawIdOf(hit);
  let card = findCard(id, CriticalCard);
  if (!card) {
    const counts = countsOf(attack, hit, victim);
    const earlier = earlierDraws(hit, victim).filter(({ die }) => die);
    const roll = await rollFor(adjustmentOf(counts), earlier[0]?.die);
    const picked =
      earlier.find(({ card }) => card.system.severity === roll.severity)?.card ??
      (await pickFrom(deckFor(kindOf(victim), roll.severity), victim));
    const data = { counts, hit: { id: hit.change?.entry.id, cause: hit.cause } };
    card = await postCritical(victim, foundry.utils.deepClone(picked), {
      id,
      data,
      rolls: [roll],
      audience: attack.parent,
    });
  }
  if (!card.waitsForReveal) await giveCritical(card);
}

export async function drawAutomatically(attack: HitCard, hit: Row, victim: Fighter): Promise<void> {
  if (criticalsAre("automatic") && isOwed(attack, hit, victim)) await drawForHit(attack, hit, victim);
}

const askToDraw = cardRequest("critical.draw", HitCard, { key: "string" }, async (attack, { key }, sender) => {
  requireGM(sender);
  const hit = attack.rows.find((each) => drawIdOf(each) === key);
  const victim = hit && findFighter(hit.target);
  if (!victim || !isOwed(attack, hit, victim)) refuse("FLEXEDGE.Refusal.stale");
  await drawForHit(attack, hit, victim);
});

export const HIT_PART: HitRowPart = {
  view(attack, hit, victim) {
    if (!victim || !earns(attack, hit, victim)) return null;
    const key = drawIdOf(hit);
    const [drawn, given] = [findCard(key, CriticalCard), givenBy(hit, victim)];
    const isOpen = !given && (!drawn || (drawn.state === "drawn" && !drawn.waitsForReveal));
    return {
      template: template("critical-cards/drawing/hit-part"),
      context: {
        key,
        card: given
          ? given.status === "applied" && mayKnow(victim, given) && given.entry.card
          : drawn?.canRead(game.user) && drawn.card,
        isOpen,
        adjustment: game.user.isGM && signed(adjustmentOf(drawn?.counts ?? countsOf(attack, hit, victim))),
      },
      dependsOn: [`ChatMessage.${key}`],
    };
  },
  waiting(attack, hit) {
    const victim = hit.victim;
    if (!victim || !isOwed(attack, hit, victim) || game.messages.has(drawIdOf(hit))) return null;
    const questions = [{ actor: null, asksUser: game.user.isGM && !criticalsAre("automatic") }];
    return { questions, dependsOn: [`ChatMessage.${drawIdOf(hit)}`] };
  },
  actions: { drawCritical: (attack, { critical = "" }) => askToDraw(attack, { key: critical }) },
};
