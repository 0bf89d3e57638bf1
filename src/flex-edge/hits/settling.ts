// Who may settle or undo a hit, and when one settles itself.
import { givenName } from "../../foundry/base/actors.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { requireCard } from "../../foundry/cards/card-model.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { type Fighter, findFighter, requireFighter } from "../data/fighter.ts";
import { isOpponent } from "../data/opponent.ts";
import { cheapestDefence, type Defence, DEFENCES, defences } from "../rules/hit.ts";
import { type Hit, HitCard, isSettled } from "./hit-card.ts";
import { afterHit, caughtUp, writeHit, writeUndo } from "./hit-ledger.ts";

type Message = ChatMessage.Implementation;

const ROW = { target: "string", changes: "number" } as const;

interface Row {
  card: HitCard;
  hit: Hit;
  victim: Fighter;
}

/** The row that a request is about. Null if the request was a retry, and catching up has now completed it. */
async function rowFor(
  asked: HitCard,
  { target, changes }: { target: string; changes: number },
  sender: User.Implementation,
  mustBe: "waiting" | "settled",
): Promise<Row | null> {
  const stored = asked.hitOn(target) ?? refuse("FLEXEDGE.Refusal.stale");
  const { name } = stored;
  const victim = findFighter(target) ?? refuse("FLEXEDGE.Refusal.gone", { name });
  if (!victim.system.isDefendedBy(sender)) refuse("FLEXEDGE.Refusal.notOwner", { name });
  if (mustBe === "waiting" && isSettled(stored)) refuse("FLEXEDGE.Refusal.settled", { name });
  if (mustBe === "settled" && !isSettled(stored)) refuse("FLEXEDGE.Refusal.notSettled", { name });
  if (stored.changes !== changes) refuse("FLEXEDGE.Refusal.stale");

  const card = await caughtUp(asked);
  const hit = card.hitOn(target);
  return hit?.changes === changes ? { card, hit, victim } : null;
}

export const askToSettle = cardRequest(
  "hit.settle",
  HitCard,
  { ...ROW, defence: "string" },
  async (asked, request, sender) => {
    const defence =
      DEFENCES.find((each) => each === request.defence) ??
      refuse("FLEXEDGE.Refusal.defence", { name: request.defence });
    const row = await rowFor(asked, request, sender, "waiting");
    if (!row) return;
    const { card, hit, victim } = row;
    const { name } = hit;
    if (!card.isOpen(hit)) refuse("FLEXEDGE.Refusal.noHit", { name });
    if (!defences(victim.system.defender).includes(defence)) {
      refuse(defence === "armor" ? "FLEXEDGE.Refusal.noArmor" : "FLEXEDGE.Refusal.noShield", { name });
    }
    await writeHit(card, hit, victim, defence);
  },
);

export const askToUndo = cardRequest("hit.undo", HitCard, ROW, async (asked, request, sender) => {
  const row = await rowFor(asked, request, sender, "settled");
  if (row) await writeUndo(row.card, row.hit, row.victim);
});

function rowOf(message: Message, target: Actor.Implementation): [HitCard, { target: string; changes: number }] {
  const card = requireCard(message, HitCard);
  const hit = card.hitOn(requireFighter(target).uuid) ?? refuse("FLEXEDGE.Refusal.noHit", { name: givenName(target) });
  return [card, { target: hit.target, changes: hit.changes }];
}

export async function resolveHit(message: Message, target: Actor.Implementation, defence: Defence): Promise<void> {
  const [card, row] = rowOf(message, target);
  await askToSettle(card, { ...row, defence: givenName(defence) });
}

export async function undoHit(message: Message, target: Actor.Implementation): Promise<void> {
  await askToUndo(...rowOf(message, target));
}

/** What happens by itself on a public attack. Runs inside the relay. */
export async function proceedWithHits(asked: HitCard, revealed: boolean): Promise<void> {
  if (asked.isHidden) return;
  const card = await caughtUp(asked);
  for (const hit of revealed ? card.settledHits : []) {
    const victim = findFighter(hit.target);
    if (victim) await afterHit(card, hit, victim);
  }

  const [hit, another] = card.aimedHits;
  const victim = hit && !another && card.maySettleItself(hit) ? findFighter(hit.target) : null;
  if (!hit || !isOpponent(victim)) return;
  const defence = cheapestDefence(victim.system.defender);
  const setting = game.settings.get(SYSTEM_ID, "autoSettle");
  if (setting === "always" || (setting === "noChoice" && defence === "take")) {
    await writeHit(card, hit, victim, defence, true);
  }
}
