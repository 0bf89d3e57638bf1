import { type Fighter, findFighter, requireDefender, requireFighter } from "../../flex-edge/data/fighter.ts";
import { givenName, requireInWorld } from "../../foundry/base/actors.ts";
import type { Mode } from "../../foundry/base/generation.ts";
import { t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { requireMode, rollAsUser } from "../../foundry/cards/dice.ts";
import { originOf, record } from "../../foundry/log/log.ts";
import type { NewEntry } from "../../foundry/log/rules/replay.ts";
import { CriticalCard, postCritical } from "../data/critical-card.ts";
import { criticalsOf, requireCriticalsOn } from "../data/critical.ts";
import { kindOf, pickForUser } from "../decks/decks.ts";
import { deckFor, type VictimKind } from "../rules/decks.ts";
import {
  adjustmentOf,
  COUNT_RANGES,
  COUNTED,
  type Counted,
  type Counts,
  CRITICAL_DIE_FACES,
  type Severity,
  severityOf,
} from "../rules/score.ts";

/** The d10 with its adjustments. Stored messages name this class, so its name must never change. */
export class CriticalRoll extends Roll {
  /** An unrolled d10 with this much added. */
  static adjustedBy(amount: number): CriticalRoll {
    return new this(`1d${CRITICAL_DIE_FACES} ${amount < 0 ? "-" : "+"} ${Math.abs(amount)}`);
  }

  /** An evaluated roll that shows an earlier face, with this much added. */
  static showing(face: number, amount: number): CriticalRoll {
    const data = JSON.parse(JSON.stringify(this.adjustedBy(amount)));
    const [die, ...rest] = data.terms;
    const terms = [{ ...die, results: [{ result: face, active: true }] }, ...rest];
    return this.fromData({
      ...data,
      terms: terms.map((term) => ({ ...term, evaluated: true })),
      total: face + amount,
      evaluated: true,
    }) as CriticalRoll;
  }

  /** The tier of deck that its total calls for. */
  get severity(): Severity {
    return severityOf(this.total ?? 0);
  }
}

export type GivenCounts = Partial<Record<Counted, number | boolean>>;

export interface DrawOptions {
  disruptor?: boolean;
  vicious?: number;
  /** May be negative. */
  other?: number;
  mode?: Mode;
}

/** The counts that come from the victim, whatever hurt them. */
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

/** Gives the victim a drawn card, with this user's rights. It does nothing the second time. */
export async function giveCritical(drawn: CriticalCard, user: User.Implementation | null = game.user): Promise<void> {
  if (drawn.state !== "drawn" || !drawn.victim.uuid) return;
  const victim = findFighter(drawn.victim.uuid) ?? refuse("FLEXEDGE.Refusal.gone", { name: drawn.victimName });
  requireDefender(victim, user);
  const { id, hit, parent, stored } = drawn;
  const entry: NewEntry<"critical"> = {
    kind: "critical",
    ...originOf(parent),
    cause: id,
    card: stored.card,
    die: parent.rolls[0]?.dice[0]?.total,
    ...(hit.id && { follows: hit.id, hit: hit.cause }),
  };
  await record(victim, () => (drawn.state === "drawn" ? [entry] : []));
}

const relayGive = cardRequest("critical.give", CriticalCard, {}, (card, _request, sender) =>
  giveCritical(card, sender),
);

/** An owner writes at once. The GM's tab writes for a crew member who does not own the vehicle. */
export function askToGive(card: CriticalCard): Promise<void> {
  return findFighter(card.victim.uuid)?.isOwner ? giveCritical(card) : relayGive(card, {});
}

/** Draws with the user's own die. A victim gets the card; with only a kind of victim, it is just posted. */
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
  const card = await postCritical(victim, picked, { data: { counts }, rolls: [roll], audience: mode });
  if (victim && !card.waitsForReveal) await askToGive(card);
  return card.parent;
}

export async function drawCritical(
  actor: Actor.Implementation,
  { disruptor, vicious, other, mode }: DrawOptions,
): Promise<ChatMessage.Implementation> {
  const victim = requireFighter(actor);
  return draw(victim, requireCounts(victim, { disruptor, vicious, other }), requireMode(mode));
}
