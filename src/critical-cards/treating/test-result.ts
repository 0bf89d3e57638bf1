// What a treatment or an escape test does to its card. Runs inside the relay.
import type { Purpose } from "../../flex-edge/extension-points/config.ts";
import { markDefeated } from "../../flex-edge/hits/defeat.ts";
import { TestCard } from "../../flex-edge/rolling/test-card.ts";
import { t } from "../../foundry/base/i18n.ts";
import { findCard } from "../../foundry/cards/card-model.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { CriticalCard, postCritical } from "../data/critical-card.ts";
import { findHeld, type HeldCard } from "../data/critical.ts";
import { kindOf, pickFrom } from "../decks/read.ts";
import { exchangeKey, give } from "../drawing/ledger.ts";
import { deckFor } from "../rules/decks.ts";

/** The card that a test can still change. A failed treatment stays open to forgotten gear, until the next Rest. */
function cardAtStake(test: TestCard): HeldCard | null {
  const held = findHeld(test.purpose.uuid);
  return held?.system.testId === test.id && !held.system.hasKilled ? held : null;
}

async function apply(test: TestCard): Promise<void> {
  const held = cardAtStake(test);
  if (!held) return;
  const { actor, system } = held;
  if (!test.success) {
    return system.save(system.isFinal ? { escape: { fate: "dead" } } : { treatableFrom: actor.system.rests + 1 });
  }
  if (system.isFinal) {
    const id = exchangeKey(actor, system.key);
    const severe =
      findCard(id, CriticalCard) ??
      (await postCritical(actor, await pickFrom(deckFor(kindOf(actor), "severe"), actor), {
        id,
        audience: test.parent,
      }));
    await give(severe);
    // The Final card goes last, since it holds the button that resumes all this.
    await system.save({ escape: { fate: "escaped" } });
    await markDefeated(actor);
  }
  await held.delete();
}

export const CARD_TEST: Purpose = {
  label: ({ purpose }) => t(`FLEXEDGE.Held.purpose.${purpose.kind}`, purpose),
  apply,
  isApplied(test) {
    const held = cardAtStake(test);
    return !held || game.messages.has(exchangeKey(held.actor, held.system.key));
  },
};

/** For a test that is hidden, or that the GM's tab left unfinished. */
export const askToApply = cardRequest("critical.apply", TestCard, {}, apply);
