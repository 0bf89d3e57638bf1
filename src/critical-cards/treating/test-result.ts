// What a treatment or an escape test does to its card. Runs inside the relay, and again after each correction.
import { type Fighter, findFighter } from "../../flex-edge/data/fighter.ts";
import type { Purpose } from "../../flex-edge/extension-points/config.ts";
import { markDefeated } from "../../flex-edge/hits/on-tokens.ts";
import { TestCard } from "../../flex-edge/rolling/test-card.ts";
import { t } from "../../foundry/base/i18n.ts";
import { isSecret } from "../../foundry/base/visibility.ts";
import { findCard } from "../../foundry/cards/card-model.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { asWriter } from "../../foundry/relay/relay.ts";
import { CriticalCard, postCritical } from "../data/critical-card.ts";
import { findHeldCritical, type HeldCritical } from "../data/critical.ts";
import { bringBack, dropSetAside, isSetAside, setAside } from "../data/set-aside.ts";
import { kindOf, pickFrom } from "../decks/read.ts";
import { exchangeKey, giveCritical, takeBack } from "../drawing/ledger.ts";
import { deckFor } from "../rules/decks.ts";

/** The purpose names an Item, whose UUID starts with its actor's. */
function victimOf({ purpose }: TestCard): Fighter | null {
  return findFighter(purpose.uuid.replace(/\.Item\.\w+$/, ""));
}

/** The held card that this test decides. A treatment decides it until the victim's next Rest. */
function criticalAtStake(test: TestCard): HeldCritical | null {
  const held = findHeldCritical(test.purpose.uuid);
  return held?.system.testId === test.id ? held : null;
}

function hasRemovedCritical(test: TestCard): boolean {
  const victim = victimOf(test);
  return victim !== null && isSetAside(victim, test.id);
}

async function apply(test: TestCard): Promise<void> {
  const victim = victimOf(test);
  if (victim && !test.success) await bringBack(victim, test.id);
  const held = criticalAtStake(test);
  if (held) await (test.success ? pass(held, test) : fail(held));
}

async function fail({ id, actor, system }: HeldCritical): Promise<void> {
  if (system.isFinal) {
    await takeBack(actor, exchangeKey(actor, system.key));
    await system.save({ escape: { fate: "dead" } });
    await markDefeated(actor);
  } else await system.save({ treatableFrom: actor.system.state.rests + 1 });
  await dropSetAside(actor, id);
}

/** The card goes last, since it holds the button that resumes all this. */
async function pass(held: HeldCritical, test: TestCard): Promise<void> {
  await setAside(held, test.id);
  if (held.system.isFinal) {
    await giveSevereFor(held, test);
    await held.system.save({ escape: { fate: "escaped" } });
    await markDefeated(held.actor);
  }
  await held.delete();
}

/** A test that is corrected to a failure and back gives the Severe card that it gave before. */
async function giveSevereFor({ actor, system }: HeldCritical, test: TestCard): Promise<void> {
  const id = exchangeKey(actor, system.key);
  const posted = findCard(id, CriticalCard);
  if (posted) {
    if (posted.state === "undone") await posted.save({ state: "drawn" });
    await giveCritical(posted.current);
  } else if (!actor.items.has(id)) {
    const picked = await pickFrom(deckFor(kindOf(actor), "severe"), actor);
    await giveCritical(await postCritical(actor, picked, { id, audience: test.parent }));
  }
}

export const CRITICAL_PURPOSE: Purpose = {
  label: ({ purpose }) => t(`FLEXEDGE.Held.purpose.${purpose.kind}`, purpose),
  apply,
  isApplied: (test) => !criticalAtStake(test) && !hasRemovedCritical(test),
  isUnfinished(test) {
    const held = criticalAtStake(test);
    if (!held) return hasRemovedCritical(test) && !test.success;
    return test.success || held.system.state === "rolled" || hasRemovedCritical(test);
  },
  dependsOn: (test) => [victimOf(test)],
  reserved: true,
};

/** For a test that is hidden, or that the GM's tab left unfinished. */
export const askToApply = cardRequest("critical.apply", TestCard, {}, apply);

function isTestForCritical(card: unknown): card is TestCard {
  return card instanceof TestCard && card.servedPurpose === CRITICAL_PURPOSE;
}

/** Whether a result of this test stands, passed or failed. */
function hasTakenEffect(test: TestCard): boolean {
  const state = criticalAtStake(test)?.system.state;
  return state === "dead" || state === "waits" || hasRemovedCritical(test);
}

export function followTestsForCriticals(): void {
  const remember = ({ system: test }: ChatMessage.Implementation): void => {
    if (!isTestForCritical(test)) return;
    asWriter(async () => {
      const held = criticalAtStake(test);
      if (held && held.system.tested !== test.id) await held.system.save({ tested: test.id });
    });
  };
  Hooks.on("createChatMessage", remember);
  // A world stored by an earlier release may hold a test that its card does not know of.
  Hooks.on("deleteChatMessage", remember);

  // A hidden test sets off nothing. But once it has been applied by hand, its result follows its corrections.
  Hooks.on("updateChatMessage", (message, changes) => {
    const test = message.system;
    if (!("system" in changes) || !isTestForCritical(test) || !isSecret(message)) return;
    asWriter(async () => hasTakenEffect(test.current) && apply(test.current));
  });
}
