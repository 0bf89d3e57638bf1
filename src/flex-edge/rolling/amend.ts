// Changing a test after the roll. Only dice that were never rolled are rolled, so none of this is a re-roll.
import { refuse } from "../../foundry/base/refusal.ts";
import { requireGM } from "../../foundry/cards/card-model.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { rollWithoutPrompt } from "../../foundry/cards/dice.ts";
import { findFighter, requireFighter } from "../data/fighter.ts";
import type { Gear } from "../data/gear.ts";
import { aimAt, type Hit } from "../hits/hit-card.ts";
import { reopen } from "../hits/hit-ledger.ts";
import { MAX_HEALTH } from "../rules/limits.ts";
import { gearEdge, MAX_GEAR_EDGE, SITUATIONS } from "../rules/pool.ts";
import { diceToRoll, gearThatCounts, poolOf, type Test } from "../rules/test.ts";
import { gearUsed } from "./plan.ts";
import { STAKE, type Stake, TestCard } from "./test-card.ts";
import { FlexEdgeRoll } from "./test-roll.ts";

/** The gear that was left out of a test, and would still add dice to it. */
export function forgottenGear(card: TestCard): Gear[] {
  if (gearEdge(gearThatCounts(card).map(({ edge }) => edge)) === MAX_GEAR_EDGE) return [];
  const used = new Set(card.gear.map(({ id }) => id));
  const held = findFighter(card.vehicle.uuid || card.actor)?.system.gear ?? [];
  return held.filter(({ id, system }) => system.isReady && system.edge > 0 && !used.has(id ?? ""));
}

/** A stake gives the roller a row, and a healer who turns attacker is no longer their own target. */
function rowsAfter(card: TestCard, { attack, stake }: { attack?: boolean; stake?: Stake }): Hit[] {
  if (stake) return aimAt(card.hits, [requireFighter(findFighter(card.actor))], STAKE);
  return card.hits.map((hit) => (attack && !hit.source && card.isRoller(hit.target) ? { ...hit, aimed: false } : hit));
}

type Changes = Partial<Test & Pick<TestCard, "heals" | "area" | "stake" | "helper">>;

/** A change that is for the roller or the GM to make. */
async function amend(card: TestCard, sender: User.Implementation, change: (card: TestCard) => Changes): Promise<void> {
  if (!card.isRollerOrGM(sender)) refuse("FLEXEDGE.Refusal.rollerOnly");
  if (card.isApplied) refuse("FLEXEDGE.Refusal.applied");
  await changeTest(card, change(card));
}

/** The changed facts and any new dice go in one write. A hit that had settled itself is taken back first. */
export async function changeTest(card: TestCard, changes: Changes): Promise<void> {
  const open = await reopen(card);
  const missing = diceToRoll(card.rolled, poolOf({ ...card.test, ...changes }));
  const rolls = missing.check + missing.edge > 0 ? [FlexEdgeRoll.fromPool(missing, card.rules)] : [];
  for (const roll of rolls) await rollWithoutPrompt(roll);
  await open.save({ ...changes, hits: rowsAfter(open, changes) }, { rolls });
}

export const addForgottenGear = cardRequest("test.addGear", TestCard, { gear: "string" }, (asked, request, sender) =>
  amend(asked, sender, (card) => {
    const piece = forgottenGear(card).find(({ id }) => id === request.gear) ?? refuse("FLEXEDGE.Refusal.cannotAdd");
    return { gear: [...card.gear, { ...gearUsed(piece), added: true }] };
  }),
);

export const strikeGear = cardRequest(
  "test.strikeGear",
  TestCard,
  { gear: "string", struck: "boolean" },
  (asked, { gear, struck }, sender) =>
    amend(asked, sender, (card) => {
      requireGM(sender);
      const piece = card.gear.find(({ id, added }) => id === gear && added);
      if (!piece || piece.struck === struck) refuse("FLEXEDGE.Refusal.stale");
      return { gear: card.gear.map((each) => (each === piece ? { ...each, struck } : each)) };
    }),
);

export const setSituation = cardRequest("test.situation", TestCard, { situation: "string" }, (asked, request, sender) =>
  amend(asked, sender, (card) => {
    requireGM(sender);
    const situation = SITUATIONS.find((each) => each === request.situation) ?? refuse("FLEXEDGE.Refusal.malformed");
    return situation === card.situation ? refuse("FLEXEDGE.Refusal.stale") : { situation };
  }),
);

/** A hindrance may cover attacks alone, so this too can change the dice. */
export const setAttack = cardRequest("test.attack", TestCard, { attack: "boolean" }, (asked, { attack }, sender) =>
  amend(asked, sender, (card) =>
    attack === card.attack || card.purpose.kind ? refuse("FLEXEDGE.Refusal.stale") : { attack, heals: false },
  ),
);

export const setHeals = cardRequest("test.heals", TestCard, { heals: "boolean" }, (asked, { heals }, sender) =>
  amend(asked, sender, (card) =>
    heals === card.heals || card.purpose.kind
      ? refuse("FLEXEDGE.Refusal.stale")
      : { heals, attack: false, area: false },
  ),
);

/** The harm that failing brings. At 0 there is none. */
export const setStake = cardRequest(
  "test.stake",
  TestCard,
  { damage: "number", direct: "boolean" },
  (asked, { damage, direct }, sender) =>
    amend(asked, sender, () => {
      requireGM(sender);
      if (!Number.isInteger(damage) || damage < 0 || damage > MAX_HEALTH) refuse("FLEXEDGE.Refusal.malformed");
      return { stake: { damage, direct } };
    }),
);
