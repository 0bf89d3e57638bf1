import { givenName, nameOf, owns, requireInWorld, requireOwner, targetedActors } from "../../foundry/base/actors.ts";
import type { Mode } from "../../foundry/base/generation.ts";
import { inform, refuse } from "../../foundry/base/refusal.ts";
import { lookOf } from "../../foundry/base/sight.ts";
import { proceedAfterDice } from "../../foundry/cards/card-requests.ts";
import { requireMode, rollAsUser } from "../../foundry/cards/dice.ts";
import { type NewCard, postCard } from "../../foundry/cards/post.ts";
import type { Ability } from "../data/ability.ts";
import { type Fighter, isFighter, requireFighter } from "../data/fighter.ts";
import { rulesOfRoll } from "../data/house-rules.ts";
import { isVehicle, type Vehicle } from "../data/vehicle.ts";
import { FLEX_EDGE } from "../extension-points/config.ts";
import type { PendingTest } from "../extension-points/hooks.ts";
import { aimAt, type Hit } from "../hits/hit-card.ts";
import { helpOn } from "../rules/help.ts";
import { type Situation, SITUATIONS } from "../rules/pool.ts";
import { SUCCESSES_TO_PASS } from "../rules/score.ts";
import { poolOf, type Test, unhindered } from "../rules/test.ts";
import { abilityUsed } from "./ability-card.ts";
import { aimTest } from "./healing-test.ts";
import { bookHelp, type Helped, helpedBy, requireHelper } from "./helpers.ts";
import { endInspiration, inspirationsOf, inspiredOnce, uninspired } from "./inspiration.ts";
import { type TestChoice, Tester, type TestPlan } from "./plan.ts";
import { STAKE, type Stake, type TestCard } from "./test-card.ts";
import { FlexEdgeRoll } from "./test-roll.ts";

type Message = ChatMessage.Implementation;

export interface TestOptions extends TestChoice {
  situation?: Situation;
  /** By default true of a healing skill or gear. */
  heals?: boolean;
  /** By default the user's targets. */
  targets?: Actor.Implementation[];
  /** For a crew member: the vehicle whose gear replaces their own. */
  vehicle?: Actor.Implementation | null;
  /** An ally who adds a Check die. */
  helper?: Actor.Implementation | null;
  mode?: Mode;
  /** A key of `CONFIG.FLEX_EDGE.purposes`, alone or with what the test is about. */
  purpose?: string | { kind: string; uuid?: string; name?: string } | null;
}

/** For a test that another feature asks for. */
export interface TestContext extends Pick<NewCard, "id" | "audience"> {
  needs?: number;
  unhindered?: boolean;
  /** Harm for failing. Its row is on the test's own card. */
  stake?: Stake;
  /** The ability whose roll this is. `useAbility` spends its use. */
  ability?: Ability;
}

/** Rolls a test and posts its card. Resolves to null if a `flex-edge.preTest` listener cancels it. */
export async function rollTest(
  given: Actor.Implementation,
  options: TestOptions = {},
  context: TestContext = {},
): Promise<Message | null> {
  const actor = requireFighter(given);
  requireOwner(actor);
  const message = await inspiredOnce(actor, (mayBeInspired) => postTest(actor, options, context, mayBeInspired));
  if (!message) return null;
  const card = message.system as TestCard;
  await endInspiration(card, actor);
  Hooks.callAll("flex-edge.test", message, actor);
  if (card.mayProceed) await proceedAfterDice(card);
  return message;
}

async function postTest(
  actor: Fighter,
  options: TestOptions,
  context: TestContext,
  mayBeInspired: boolean,
): Promise<Message | null> {
  const vehicle = requireAboard(actor, options.vehicle);
  const mode = requireMode(options.mode);
  const situation = requireSituation(options.situation);
  const purpose = requirePurpose(options, context);
  const targets = requireTargets(options.targets);

  const tester = new Tester(actor, vehicle, targets).using(context.ability);
  const plan = tester.plan(purpose || options.heals ? { ...options, attack: false } : options);
  const { aimed, ...healing } = aimTest(tester, plan, options, targets);
  const { needs = SUCCESSES_TO_PASS, id = foundry.utils.randomID(), audience = mode, stake } = context;
  const victims = plan.attack ? aimed.map(({ uuid }) => uuid) : [];
  const helped = { roller: actor, vehicle: vehicle?.uuid ?? "", victims, message: id };
  const helper = requireHelperIfAny(options, helped);
  const test = helpedBy(asAsked(tester.test(plan, situation), context, mayBeInspired), helper);
  const inspirations = mayBeInspired ? inspirationsOf(actor) : [];
  if (!consultModules(actor, test, { ...plan, situation, targets, vehicle, pool: poolOf(test) })) return null;

  const help = await takeHelp(test, helper, helped);
  const rules = rulesOfRoll();
  const roll = FlexEdgeRoll.fromPool(poolOf(test), rules);
  await rollAsUser(roll, mode);
  return postCard({
    type: "test",
    system: {
      ...test,
      ...help,
      rules,
      inspirations,
      actor: actor.uuid,
      vehicle: { uuid: helped.vehicle, ...(vehicle && lookOf(vehicle)) },
      original: { situation, heals: healing.heals },
      ...healing,
      // A wreck cannot fight, but its crew can still repair it.
      wasOut: [actor, healing.heals ? null : vehicle].some((each) => each?.system.isOut),
      hits: rowsOf(actor, aimed, stake),
      ...(stake && { stake }),
      needs,
      ...(purpose && { purpose }),
      ...abilityFacts(context),
    },
    item: itemUsed(plan, context),
    speaker: actor,
    rolls: [roll],
    audience,
    id,
  });
}

function requireHelperIfAny({ helper = null }: TestOptions, helped: Helped): Fighter | null {
  return helper === null ? null : requireHelper(helper, helped);
}

function asAsked(test: Test, context: TestContext, mayBeInspired: boolean): Test {
  const asked = context.unhindered ? unhindered(test) : test;
  return mayBeInspired ? asked : uninspired(asked);
}

/** Uses up the help that a test counts, and gives what its card stores of it. Help that is not needed is kept. */
async function takeHelp(
  test: Test,
  helper: Fighter | null,
  helped: Helped,
): Promise<Partial<Pick<TestCard, "helper">>> {
  if (!helper) return {};
  if (!helpOn(test)) {
    inform("FLEXEDGE.Help.full");
    return {};
  }
  await bookHelp(helper, helped);
  return { helper: { actor: helper.uuid, ...lookOf(helper), added: false } };
}

function abilityFacts({ ability }: TestContext): Partial<Pick<TestCard, "ability" | "area">> {
  return ability ? { ability: abilityUsed(ability), area: ability.system.roll === "area" } : {};
}

/** The one item that stands for a roll: its ability, else an attack's weapon, else its first gear. */
function itemUsed({ gear, attack }: TestPlan, { ability }: TestContext): Item.Implementation | undefined {
  return ability ?? gear.find(({ system }) => attack && system.weapon) ?? gear[0];
}

/** The rows of its targets, and the roller's own if failing harms them. */
function rowsOf(actor: Fighter, targets: Fighter[], stake?: Stake): Hit[] {
  return aimAt(aimAt([], targets), stake?.damage ? [actor] : [], STAKE);
}

/** The fighters that a roll is aimed at: these, or else the user's targets. */
export function requireTargets(targets?: Actor.Implementation[]): Fighter[] {
  return [...new Set([targets ?? targetedActors().filter(isFighter)].flat())].map(requireFighter).map(requireInWorld);
}

export function requireSituation(situation: Situation = "normal"): Situation {
  if (!SITUATIONS.includes(situation)) refuse("FLEXEDGE.Refusal.situation", { name: givenName(situation) });
  return situation;
}

function requirePurpose({ purpose, attack }: TestOptions, { id }: TestContext): TestCard["purpose"] | null {
  if (purpose === undefined || purpose === null) return null;
  const { kind, uuid = "", name = "" } = typeof purpose === "string" ? { kind: purpose } : purpose;
  if ([kind, uuid, name].some((part) => typeof part !== "string")) {
    refuse("FLEXEDGE.Refusal.option", { option: "purpose", name: givenName(purpose) });
  }
  if (!Object.hasOwn(FLEX_EDGE.purposes, kind)) refuse("FLEXEDGE.Purpose.unknown", { name: kind });
  if (FLEX_EDGE.purposes[kind]?.reserved && !id) refuse("FLEXEDGE.Purpose.reserved", { name: kind });
  if (attack) refuse("FLEXEDGE.Purpose.attack");
  return { kind, uuid, name };
}

function requireAboard(actor: Fighter, vehicle: Actor.Implementation | null = null): Vehicle | null {
  if (vehicle === null) return null;
  if (isVehicle(vehicle) && (vehicle.system.hasAboard(actor) || owns(game.user, vehicle))) return vehicle;
  return refuse("FLEXEDGE.Refusal.notCrew", { actor: nameOf(actor), name: givenName(vehicle) });
}

/** Lets listeners change the pool, which the card then remembers as an adjustment. False if one cancels. */
export function consultModules(actor: Fighter, test: Test, pending: PendingTest): boolean {
  const before = poolOf(test);
  if (!Hooks.call("flex-edge.preTest", actor, pending)) return false;
  const { check, edge } = pending.pool;
  if (!Number.isInteger(check) || !Number.isInteger(edge)) refuse("FLEXEDGE.Refusal.pool");
  const after = poolOf({ ...test, adjustment: { check: check - before.check, edge: edge - before.edge } });
  test.adjustment = { check: after.check - before.check, edge: after.edge - before.edge };
  return true;
}
