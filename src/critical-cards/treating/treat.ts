// Choosing who tests to be rid of a card, and with which skill.
import { type Fighter, findFighter, isFighter, requireDefender } from "../../flex-edge/data/fighter.ts";
import { houseRules } from "../../flex-edge/data/house-rules.ts";
import type { Skill } from "../../flex-edge/data/skill.ts";
import { isVehicle } from "../../flex-edge/data/vehicle.ts";
import { Tester } from "../../flex-edge/rolling/plan.ts";
import { rollTest } from "../../flex-edge/rolling/roll-test.ts";
import { TestCard } from "../../flex-edge/rolling/test-card.ts";
import { skillName } from "../../flex-edge/rolling/test-words.ts";
import { chanceOfAtLeast } from "../../flex-edge/rules/odds.ts";
import { poolOf, unhindered } from "../../flex-edge/rules/test.ts";
import { nameOf, playersActors, selectedActors } from "../../foundry/base/actors.ts";
import { percent, t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { sightOf } from "../../foundry/base/sight.ts";
import { findCard, requireGM } from "../../foundry/cards/card-model.ts";
import { inTurn } from "../../foundry/cards/turns.ts";
import { relayed } from "../../foundry/relay/relay.ts";
import { choose } from "../../foundry/sheets/choose.ts";
import { CriticalCard, postHeld } from "../data/critical-card.ts";
import { findHeldCritical, type HeldCritical } from "../data/critical.ts";
import { testFor } from "../rules/treatment.ts";
import { askToApply } from "./test-result.ts";

interface TestOption {
  helper: Fighter;
  skill: Skill | null;
  name: string;
  chance: number;
}

function purposeOf({ actor, system }: HeldCritical): "escape" | "repair" | "treat" {
  return system.isFinal ? "escape" : isVehicle(actor) ? "repair" : "treat";
}

/**
 * The tests that this user may choose from, best first. Anyone treats, with an actor of their own.
 * The escape is for the victim's owner to choose, among the whole party, and for whoever they have asked.
 */
function testsFor({ actor: victim, system }: HeldCritical, selected: Actor.Implementation[] = []): TestOption[] {
  const { situation, needs, unhindered: isEscape } = testFor(system.severity);
  const chooses = system.isFinal && victim.system.isDefendedBy(game.user);
  const crew = isVehicle(victim) ? victim.system.crewMembers : [];
  const helpers = [...new Set([...selected, victim, ...crew, ...playersActors()])]
    .filter(isFighter)
    .filter((helper) => (helper.isOwner || chooses) && !helper.system.isDead);
  const attempts = helpers.flatMap((helper) =>
    new Tester(helper).waysToTest(situation).map(({ skill, test }) => {
      const name = t("FLEXEDGE.Held.attempt", { name: nameOf(helper), skill: skillName(test) });
      return {
        helper,
        skill,
        name,
        chance: chanceOfAtLeast(poolOf(isEscape ? unhindered(test) : test), needs, houseRules()),
      };
    }),
  );
  const isAsked = ({ helper, skill }: TestOption): boolean =>
    helper.uuid === system.escape.actor && (skill?.id ?? "") === system.escape.skill;
  return attempts.filter((each) => !system.isFinal || chooses || isAsked(each)).sort((a, b) => b.chance - a.chance);
}

/** The context of the `held-state` partial. */
export function viewHeld(held: HeldCritical): object {
  const { state } = held.system;
  const [best] = state === "open" ? testsFor(held) : [];
  const asked = findFighter(held.system.escape.actor);
  return {
    held,
    state: state === "dead" && isVehicle(held.actor) ? "wrecked" : state,
    victim: nameOf(held.actor),
    mayAllow: state === "deleted" && game.user.isGM,
    purpose: purposeOf(held),
    chance: best && percent(best.chance),
    asked: asked && nameOf(asked),
    mayApply: findCard(held.system.testId, TestCard)?.canRead(game.user),
  };
}

function requireHeld(uuid: string): HeldCritical {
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
    // Whoever is asked may have no way into the victim's sheet.
    if (!game.messages.some(({ system }) => showsToAll(system, held))) await postHeld(held);
  },
);

function showsToAll(card: unknown, { id, actor }: HeldCritical): boolean {
  return card instanceof CriticalCard && card.itemId === id && card.victim.uuid === actor.uuid && !card.isHidden;
}

const askToAllow = relayed("critical.allow", { card: "string" }, async ({ card }, sender) => {
  requireGM(sender);
  const { system } = requireHeld(card);
  if (system.state !== "deleted") refuse("FLEXEDGE.Refusal.stale");
  await system.save({ tested: "" });
});

/** For the GM: opens a card again whose test was deleted before it took effect. */
export function allowAnotherTest(uuid = ""): Promise<void> {
  return askToAllow({ card: uuid });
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
      img: sightOf(value.helper).img,
      marks: value.helper.uuid,
      note: percent(value.chance),
    };
  });
  const chosen = await choose(t(`FLEXEDGE.Held.purpose.${kind}`, { name }), options);
  if (!chosen) return;

  // Someone else may have tried while the list was open.
  const { system } = requireOpen(uuid);
  const { helper, skill } = chosen;
  if (!helper.isOwner) return askHelper({ card: uuid, actor: helper.uuid, skill: skill?.id ?? "" });
  if (!game.users.activeGM) refuse("FLEXEDGE.Refusal.noGM");
  const { situation, ...context } = testFor(system.severity);
  const id = system.testId;
  const roll = (): Promise<unknown> =>
    rollTest(helper, { skill, situation, purpose: { kind, uuid, name } }, { ...context, id });
  if (!(await inTurn(id, roll))) refuse("FLEXEDGE.Refusal.stale");
}
