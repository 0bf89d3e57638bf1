// Changing a test after the roll. Only dice that were never rolled are rolled, so none of this is a re-roll.
import { refuse } from "../../foundry/base/refusal.ts";
import { requireGM } from "../../foundry/cards/card-model.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { rollWithoutPrompt } from "../../foundry/cards/dice.ts";
import { findFighter } from "../data/fighter.ts";
import type { Gear } from "../data/gear.ts";
import { reopen } from "../hits/hit-ledger.ts";
import { gearEdge, MAX_GEAR_EDGE, SITUATIONS } from "../rules/pool.ts";
import { diceToRoll, gearThatCounts, poolOf, type Test } from "../rules/test.ts";
import { gearUsed } from "./plan.ts";
import { TestCard } from "./test-card.ts";
import { FlexEdgeRoll } from "./test-roll.ts";

/** The gear that was left out of a test, and would still add dice to it. */
export function forgottenGear(card: TestCard): Gear[] {
  if (gearEdge(gearThatCounts(card).map(({ edge }) => edge)) === MAX_GEAR_EDGE) return [];
  const used = new Set(card.gear.map(({ id }) => id));
  const held = findFighter(card.vehicle.uuid || card.actor)?.system.gear ?? [];
  return held.filter(({ id, system }) => system.isReady && system.edge > 0 && !used.has(id ?? ""));
}

/** The changed facts and any new dice go in one write. A hit that had settled itself is taken back first. */
async function amend(
  card: TestCard,
  sender: User.Implementation,
  change: (card: TestCard) => Partial<Test>,
): Promise<void> {
  if (!card.isRollerOrGM(sender)) refuse("FLEXEDGE.Refusal.rollerOnly");
  if (card.isApplied) refuse("FLEXEDGE.Refusal.applied");

  const changes = change(card);
  const open = await reopen(card);
  const missing = diceToRoll(card.rolled, poolOf({ ...card.test, ...changes }));
  const rolls = missing.check + missing.edge > 0 ? [FlexEdgeRoll.fromPool(missing)] : [];
  for (const roll of rolls) await rollWithoutPrompt(roll);
  await open.save(changes, { rolls });
}

export const addGear = cardRequest("test.addGear", TestCard, { gear: "string" }, (asked, request, sender) =>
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
    attack === card.attack || card.purpose.kind ? refuse("FLEXEDGE.Refusal.stale") : { attack },
  ),
);
