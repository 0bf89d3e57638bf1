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
import { afterHit, writeHit, writeUndo } from "./hit-ledger.ts";

type Message = ChatMessage.Implementation;

const ROW = { target: "string", changes: "number" } as const;

interface Row {
  hit: Hit;
  victim: Fighter;
}

/** The row that a request is about. Null if the request was a retry, which catching up has just completed. */
function rowFor(
  card: HitCard,
  { target, changes }: { target: string; changes: number },
  sender: User.Implementation,
  mustBe: "waiting" | "settled",
  resumed: boolean,
): Row | null {
  const hit = card.hitOn(target) ?? refuse("FLEXEDGE.Refusal.stale");
  const { name } = hit;
  const victim = findFighter(target) ?? refuse("FLEXEDGE.Refusal.gone", { name });
  if (!victim.system.isDefendedBy(sender)) refuse("FLEXEDGE.Refusal.notOwner", { name });
  if (resumed && hit.changes === changes + 1) return null;
  if (mustBe === "waiting" && isSettled(hit)) refuse("FLEXEDGE.Refusal.settled", { name });
  if (mustBe === "settled" && !isSettled(hit)) refuse("FLEXEDGE.Refusal.notSettled", { name });
  if (hit.changes !== changes) refuse("FLEXEDGE.Refusal.stale");
  return { hit, victim };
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
      resumed && card.hitOn(request.target)?.outcome.defence === defence,
    );
    if (!row) return;
    const { hit, victim } = row;
    const { name } = hit;
    if (!card.isOpen(hit)) refuse("FLEXEDGE.Refusal.noHit", { name });
    if (!defences(victim.system.defender).includes(defence)) {
      refuse(defence === "armor" ? "FLEXEDGE.Refusal.noArmor" : "FLEXEDGE.Refusal.noShield", { name });
    }
    await writeHit(card, hit, victim, defence);
  },
);

export const askToUndo = cardRequest("hit.undo", HitCard, ROW, async (card, request, sender, resumed) => {
  const row = rowFor(card, request, sender, "settled", resumed);
  if (row) await writeUndo(card, row.hit, row.victim);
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
export async function proceedWithHits(card: HitCard, revealed: boolean): Promise<void> {
  if (card.isHidden) return;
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
