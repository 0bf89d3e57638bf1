import { type Fighter, requireDefender, requireFighter } from "../../flex-edge/data/fighter.ts";
import { givenName, requireInWorld } from "../../foundry/base/actors.ts";
import type { Mode } from "../../foundry/base/generation.ts";
import { t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { requireMode, rollAsUser } from "../../foundry/cards/dice.ts";
import { postCritical } from "../data/critical-card.ts";
import { criticalsOf } from "../data/critical.ts";
import { requireCriticalsOn } from "../data/settings.ts";
import { kindOf, pickForUser } from "../decks/read.ts";
import { adjustmentOf, COUNT_RANGES, COUNTED, type Counted, type Counts } from "../rules/adjustments.ts";
import { deckFor, type VictimKind } from "../rules/decks.ts";
import { CriticalRoll } from "./critical-roll.ts";
import { giveCriticalAsUser } from "./ledger.ts";

export type GivenCounts = Partial<Record<Counted, number | boolean>>;

export interface DrawOptions {
  disruptor?: boolean;
  vicious?: number;
  /** May be negative. */
  other?: number;
  mode?: Mode;
}

/** What a victim brings to a draw, whatever hurt them. */
export function victimCounts(victim: Fighter | null): Partial<Counts> {
  const { health, durable = 0 } = victim?.system ?? {};
  return { held: victim ? criticalsOf(victim).length : 0, woundsOver: health?.excess ?? 0, durable };
}

/** Checks counts as a macro or a link gives them. Those left out are the victim's, or 0. */
export function requireCounts(victim: Fighter | null, given: GivenCounts): Counts {
  const own = victimCounts(victim);
  const entries = COUNTED.map((name) => {
    const [min, max] = COUNT_RANGES[name];
    const typed = given[name] ?? own[name] ?? 0;
    const count = typeof typed === "boolean" && max === 1 ? Number(typed) : (typed as number);
    if (Number.isInteger(count) && count >= min && count <= max) return [name, count];
    const words = { name: t(`FLEXEDGE.Critical.count.${name}`), min, max, typed: givenName(typed) };
    return refuse("FLEXEDGE.Refusal.number", words);
  });
  return Object.fromEntries(entries) as Counts;
}

/** Draws with the user's own die: for a victim, who gets the card, or for no one, from the decks of a kind. */
export async function draw(
  whom: Fighter | VictimKind,
  counts: Counts,
  mode: Mode,
): Promise<ChatMessage.Implementation> {
  requireCriticalsOn();
  const victim = typeof whom === "string" ? null : whom;
  if (victim) {
    requireDefender(requireInWorld(victim));
    if (!victim.isOwner && !game.users.activeGM) refuse("FLEXEDGE.Refusal.noGM");
  }
  const roll = CriticalRoll.adjustedBy(adjustmentOf(counts));
  await rollAsUser(roll, mode);
  const picked = await pickForUser(deckFor(victim ? kindOf(victim) : (whom as VictimKind), roll.severity), victim);
  const card = await postCritical(victim, picked, { facts: { counts }, rolls: [roll], audience: mode });
  if (victim && !card.waitsForReveal) await giveCriticalAsUser(card);
  return card.parent;
}

export async function drawCritical(
  actor: Actor.Implementation,
  { disruptor, vicious, other, mode }: DrawOptions,
): Promise<ChatMessage.Implementation> {
  const victim = requireFighter(actor);
  return draw(victim, requireCounts(victim, { disruptor, vicious, other }), requireMode(mode));
}
