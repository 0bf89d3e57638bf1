// Treating a card or escaping it: choosing who tests with which skill, and rolling that test once.
import { type Fighter, findFighter, isFighter, requireDefender } from "../../flex-edge/data/fighter.ts";
import { houseRules } from "../../flex-edge/data/settings.ts";
import type { Skill } from "../../flex-edge/data/skill.ts";
import { isVehicle, type Vehicle } from "../../flex-edge/data/vehicle.ts";
import { Tester } from "../../flex-edge/test/plan.ts";
import { rollTest, type TestContext } from "../../flex-edge/test/roll-test.ts";
import { TestCard } from "../../flex-edge/test/test-card.ts";
import { skillName } from "../../flex-edge/test/test-words.ts";
import { chanceOfAtLeast } from "../../flex-edge/rules/score.ts";
import { poolOf, unhindered } from "../../flex-edge/rules/test.ts";
import { nameOf, playersActors, selectedActors } from "../../foundry/base/actors.ts";
import { percent, t } from "../../foundry/base/i18n.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { Refusal, refuse } from "../../foundry/base/refusal.ts";
import { appearanceFor } from "../../foundry/base/sight.ts";
import { findCard, requireGM } from "../../foundry/cards/card-model.ts";
import { requireMode } from "../../foundry/cards/dice.ts";
import { followUp } from "../../foundry/log/follow-ups.ts";
import { originFor, record } from "../../foundry/log/log.ts";
import type { NewEntry } from "../../foundry/log/rules/replay.ts";
import { relayed } from "../../foundry/relay/relay.ts";
import { choose } from "../../foundry/sheets/tool-window.ts";
import { CriticalCard, postHeld } from "../data/critical-card.ts";
import { findHeldCritical, type HeldCritical, viewEffect } from "../data/critical.ts";
import { givingOf } from "../data/entries.ts";
import { testFor } from "../rules/treatment.ts";
import { askToApply } from "./test-result.ts";

interface TestOption {
  helper: Fighter;
  skill: Skill | null;
  vehicle: Vehicle | null;
  name: string;
  chance: number;
}

function purposeOf({ actor, system }: HeldCritical): "escape" | "repair" | "treat" {
  return system.isFinal ? "escape" : isVehicle(actor) ? "repair" : "treat";
}

/** Any creature that can act may test. So may a vehicle's unnamed crew for that vehicle, and anyone for their own escape. */
function canTest(helper: Fighter, { actor: victim, system }: HeldCritical): boolean {
  if (helper.system.isDead) return false;
  return helper === victim ? system.isFinal || !helper.system.isOut : !isVehicle(helper) && !helper.system.isOut;
}

/**
 * The tests that this user may choose from, best first. Anyone may treat, with an actor that they own.
 * For an escape, the victim's owner picks from the whole party, and another user gets only the test asked of them.
 */
function testsFor(held: HeldCritical, selected: Actor.Implementation[] = []): TestOption[] {
  const { actor: victim, system } = held;
  const { situation, needs, unhindered: isEscape } = testFor(system.severity);
  const chooses = system.isFinal && victim.system.isDefendedBy(game.user);
  const crew = isVehicle(victim) ? victim.system.crewMembers : [];
  const helpers = [...new Set([...selected, victim, ...crew, ...playersActors()])]
    .filter(isFighter)
    .filter((helper) => (helper.isOwner || chooses) && canTest(helper, held));
  const attempts = helpers.flatMap((helper) => {
    const vehicle = isVehicle(victim) && victim.system.hasAboard(helper) ? victim : null;
    return new Tester(helper, vehicle).waysToTest(situation).map(({ skill, test }) => {
      const name = t("FLEXEDGE.Held.attempt", { name: nameOf(helper), skill: skillName(test) });
      return {
        helper,
        skill,
        vehicle,
        name,
        chance: chanceOfAtLeast(poolOf(isEscape ? unhindered(test) : test), needs, houseRules()),
      };
    });
  });
  const isAsked = ({ helper, skill }: TestOption): boolean =>
    helper.uuid === system.escape.actor && (skill?.id ?? "") === system.escape.skill;
  return attempts.filter((each) => !system.isFinal || chooses || isAsked(each)).sort((a, b) => b.chance - a.chance);
}

/** The context of the `held-state` partial. */
export function viewHeld(held: HeldCritical) {
  const { state } = held.system;
  const [best] = state === "open" ? testsFor(held) : [];
  const asked = findFighter(held.system.escape.actor);
  return {
    held,
    effectText: viewEffect(held.system.effect, held),
    state: state === "dead" && isVehicle(held.actor) ? "wrecked" : state,
    victim: nameOf(held.actor),
    mayAllow: state === "deleted" && game.user.isGM && held.system.treatment,
    purpose: purposeOf(held),
    chance: best && percent(best.chance),
    asked: asked && nameOf(asked),
    mayApply: findCard(held.system.testId, TestCard)?.canRead(game.user),
  };
}

export function requireHeld(uuid = ""): HeldCritical {
  return findHeldCritical(uuid) ?? refuse("FLEXEDGE.Refusal.stale");
}

function requireOpen(uuid: string): HeldCritical {
  const held = requireHeld(uuid);
  return held.system.state === "open" ? held : refuse("FLEXEDGE.Refusal.stale");
}

const askHelper = relayed(
  "critical.ask",
  { card: "string", actor: "string", skill: "string" },
  async ({ card, ...escape }, sender) => {
    const held = requireOpen(card);
    requireDefender(held.actor, sender);
    await held.system.save({ escape });
    // The helper may not be allowed to open the victim's sheet, so they need a public card.
    if (!game.messages.some(({ system }) => showsToAll(system, held))) await postHeld(held);
  },
);

function showsToAll(card: unknown, { id, actor }: HeldCritical): boolean {
  return card instanceof CriticalCard && card.itemId === id && card.victim.uuid === actor.uuid && !card.isHidden;
}

/** For the GM: opens a card again whose test was deleted before it took effect. */
export async function allowAnotherTest(uuid?: string): Promise<void> {
  requireGM();
  const { actor, system } = requireHeld(uuid);
  const treatment = (system.state === "deleted" && system.treatment) || refuse("FLEXEDGE.Refusal.stale");
  await record(actor, [{ kind: "undo", target: treatment.entry.id }]);
}

/** Two users who roll at the same moment give their claims one id, so that only the first posts a card. */
function claimFor(held: HeldCritical): NewEntry<"treatment"> {
  const { actor, name, system } = held;
  const { attempt } = system;
  const item = held.id ?? "";
  const last = actor.system.replay.changes.findLast(
    ({ entry }) => entry.kind === "treatment" && entry.attempt === attempt,
  );
  const id = idFrom(attempt, last?.entry.id ?? actor.system.replay.start.order);
  return {
    kind: "treatment",
    id,
    attempt,
    item,
    name,
    purpose: purposeOf(held),
    follows: givingOf(actor, item)?.entry.id,
  };
}

const askToClaim = relayed(
  "critical.claim",
  { card: "string", message: "string", readers: "strings" },
  async ({ card, message, readers }) => {
    const held = requireOpen(card);
    const claim = { ...claimFor(held), message, ...(readers.length > 0 && { readers }) };
    if (!(await record(held.actor, [claim]))) refuse("FLEXEDGE.Refusal.stale");
  },
);

/** Confirms a claim whose card was posted, and takes back one whose card never came. */
const askToConfirm = relayed("critical.confirm", { victim: "string", message: "string" }, async (request) => {
  const victim = findFighter(request.victim);
  if (victim && request.message) await followUp(victim, request.message);
});

async function rollFor(held: HeldCritical, { helper, skill, vehicle }: TestOption): Promise<void> {
  const { uuid, actor, system } = held;
  const { situation, ...needed } = testFor(system.severity);
  const [id, mode] = [foundry.utils.randomID(), requireMode()];
  // The card stores this name, and the whole table may read it.
  const purpose = { kind: purposeOf(held), uuid, name: `${held.name} (${nameOf(actor, null)})` };
  const roll = (claims: TestContext["claims"]): Promise<unknown> =>
    rollTest(helper, { skill, vehicle, situation, purpose, mode }, { ...needed, id, claims });
  if (actor.isOwner) {
    await roll([{ actor, entry: claimFor(held), refusal: new Refusal("FLEXEDGE.Refusal.stale") }]);
    return;
  }
  await askToClaim({ card: uuid, message: id, readers: originFor(id, mode).readers ?? [] });
  try {
    await roll([]);
  } finally {
    await askToConfirm({ victim: actor.uuid, message: id });
  }
}

/** Rolls the test of a held card, or applies the one that has been rolled. */
export async function treat(uuid = ""): Promise<void> {
  const rolled = findCard(requireHeld(uuid).system.testId, TestCard);
  if (rolled) return askToApply(rolled, {});

  const offered = requireOpen(uuid);
  const kind = purposeOf(offered);
  const name = `${offered.name} (${nameOf(offered.actor)})`;
  const options = testsFor(offered, selectedActors()).map((value) => {
    return {
      value,
      label: value.name,
      img: appearanceFor(value.helper).img,
      marks: value.helper.uuid,
      note: percent(value.chance),
    };
  });
  const chosen = await choose(t(`FLEXEDGE.Held.purpose.${kind}`, { name }), options);
  if (!chosen) return;

  // Someone else may have tried while the list was open.
  const held = requireOpen(uuid);
  const { helper, skill } = chosen;
  await (helper.isOwner
    ? rollFor(held, chosen)
    : askHelper({ card: uuid, actor: helper.uuid, skill: skill?.id ?? "" }));
}
