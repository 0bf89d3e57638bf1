// Who may settle or undo a hit, and when one settles itself.
import { givenName, nameOf } from "../../foundry/base/actors.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { requireCard, requireGM } from "../../foundry/cards/card-model.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { type Fighter, findFighter, requireFighter } from "../data/fighter.ts";
import { isOpponent } from "../data/opponent.ts";
import { cheapestDefence, type Defence, DEFENCES, defences } from "../rules/hit.ts";
import { type Hit, HitCard, isDead, isSettled, rowKey } from "./hit-card.ts";
import { afterHit, writeHit, writeUndo } from "./hit-ledger.ts";

type Message = ChatMessage.Implementation;

const ROW = { row: "string", changes: "number" } as const;

interface HitAndVictim {
  hit: Hit;
  victim: Fighter;
}

/** The row that a request is about. Null if the request was a retry, which catching up has just completed. */
function rowFor(
  card: HitCard,
  { row, changes }: { row: string; changes: number },
  sender: User.Implementation,
  mustBe: "waiting" | "settled",
  resumed: boolean,
): HitAndVictim | null {
  const hit = card.hitOn(row) ?? refuse("FLEXEDGE.Refusal.stale");
  const { name } = hit;
  const victim = findFighter(hit.target) ?? refuse("FLEXEDGE.Refusal.gone", { name });
  if (!victim.system.isDefendedBy(sender)) refuse("FLEXEDGE.Refusal.notOwner", { name });
  if (resumed && hit.changes === changes + 1) return null;
  if (mustBe === "waiting" && isSettled(hit)) refuse("FLEXEDGE.Refusal.settled", { name });
  if (mustBe === "settled" && !isSettled(hit)) refuse("FLEXEDGE.Refusal.notSettled", { name });
  if (hit.changes !== changes) refuse("FLEXEDGE.Refusal.stale");
  return { hit, victim };
}

export function requireAlive(patient: Fighter, user: User.Implementation = game.user): Fighter {
  return isDead(patient) ? refuse("FLEXEDGE.Healing.dead", { name: nameOf(patient, user) }) : patient;
}

export const askToSettle = cardRequest(
  "hit.settle",
  HitCard,
  { ...ROW, defence: "string" },
  async (card, request, sender, resumed) => {
    const defence =
      DEFENCES.find((each) => each === request.defence) ??
      refuse("FLEXEDGE.Refusal.defence", { name: request.defence });
    const row = rowFor(
      card,
      request,
      sender,
      "waiting",
      resumed && card.hitOn(request.row)?.outcome.defence === defence,
    );
    if (!row) return;
    const { hit, victim } = row;
    const { name } = hit;
    if (!card.isOpen(hit)) refuse("FLEXEDGE.Refusal.noHit", { name });
    if (card.waitsFor(hit) === "gm") requireGM(sender);
    const { kind } = card.dealtBy(hit.source);
    if (kind === "healing") requireAlive(victim, sender);
    if (!defences(victim.system.defender, kind).includes(defence)) {
      if (kind === "direct" || kind === "healing") refuse("FLEXEDGE.Harm.onlyTaken");
      refuse(defence === "armor" ? "FLEXEDGE.Refusal.noArmor" : "FLEXEDGE.Refusal.noShield", { name });
    }
    await writeHit(card, hit, victim, defence);
  },
);

export const askToUndo = cardRequest("hit.undo", HitCard, ROW, async (card, request, sender, resumed) => {
  const row = rowFor(card, request, sender, "settled", resumed);
  if (row) await writeUndo(card, row.hit, row.victim);
});

/** Names a row as a user saw it, so that a click on an outdated list leaves alone what has changed since. */
export function rowAsSeen(hit: Hit): string {
  return `${rowKey(hit)}#${hit.changes}`;
}

/** The open rows that a user can settle together. Of an attack's several targets, someone must still pick one. */
export function settledTogether(card: HitCard, user: User.Implementation): Hit[] {
  return card.openHits.filter((hit) => {
    const victim = findFighter(hit.target);
    const canTake = victim && !(card.isHealing(hit) && isDead(victim));
    return canTake && (card.area || card.isAlone(hit)) && card.isSettledBy(hit, user);
  });
}

/** Each row gets the cheapest defence that is left. The heaviest come first, so that armor stops the worst. */
export const askToSettleAll = cardRequest(
  "hit.settleAll",
  HitCard,
  { rows: "strings" },
  async (card, { rows }, sender, resumed) => {
    const hits = settledTogether(card, sender).filter((hit) => rows.includes(rowAsSeen(hit)));
    if (hits.length === 0 && !resumed) refuse("FLEXEDGE.Refusal.stale");
    for (const hit of hits.toSorted((a, b) => card.dealtBy(b.source).amount - card.dealtBy(a.source).amount)) {
      const victim = requireFighter(findFighter(hit.target));
      await writeHit(card.current, hit, victim, cheapestDefence(victim.system.defender, card.dealtBy(hit.source).kind));
    }
  },
);

/** Of a target's several rows, the one that `pick` finds. Failing that its first, whose refusal says what is wrong. */
function rowOf(
  card: HitCard,
  target: Actor.Implementation,
  pick: (hits: Hit[]) => Hit | undefined,
): { row: string; changes: number } {
  const { uuid } = requireFighter(target);
  const hits = card.hits.filter((hit) => hit.target === uuid);
  const hit = pick(hits) ?? hits[0] ?? refuse("FLEXEDGE.Refusal.noHit", { name: givenName(target) });
  return { row: rowKey(hit), changes: hit.changes };
}

export async function resolveHit(message: Message, target: Actor.Implementation, defence: Defence): Promise<void> {
  const card = requireCard(message, HitCard);
  const row = rowOf(card, target, (hits) => hits.find((hit) => card.isOpen(hit)) ?? hits.find(isSettled));
  await askToSettle(card, { ...row, defence: givenName(defence) });
}

export async function undoHit(message: Message, target: Actor.Implementation): Promise<void> {
  const card = requireCard(message, HitCard);
  await askToUndo(
    card,
    rowOf(card, target, (hits) => hits.findLast(isSettled)),
  );
}

/** How a row settles itself, if it does: a healing always, and damage to an opponent as the world's setting says. */
function defenceByItself(card: HitCard, hit: Hit, victim: Fighter): Defence | null {
  const { kind } = card.dealtBy(hit.source);
  if (kind === "healing") return isDead(victim) ? null : "take";
  const defence = cheapestDefence(victim.system.defender, kind);
  const setting = game.settings.get(SYSTEM_ID, "autoSettle");
  const settles = setting === "always" || (setting === "noChoice" && defence === "take");
  return settles && isOpponent(victim) ? defence : null;
}

/** What happens by itself on a public card. Runs inside the relay. */
export async function proceedWithHits(card: HitCard, revealed: boolean): Promise<void> {
  if (card.isHidden) return;
  for (const hit of revealed ? card.settledHits : []) {
    const victim = findFighter(hit.target);
    if (victim) await afterHit(card, hit, victim);
  }
  for (const hit of card.hits.filter((each) => card.maySettleItself(each))) {
    const victim = findFighter(hit.target);
    const defence = victim && defenceByItself(card, hit, victim);
    if (defence) await writeHit(card.current, hit, victim, defence, true);
  }
}
