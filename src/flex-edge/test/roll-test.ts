// The one way to roll: a test, a volley, an ability, a treatment and an escape all go through `rollTests`.
import { range } from "../../common/rules/numbers.ts";
import { givenName, nameOf, owns, requireInWorld, requireOwner, targetedActors } from "../../foundry/base/actors.ts";
import type { Mode } from "../../foundry/base/generation.ts";
import { inform, type Refusal, refuse, requireLength } from "../../foundry/base/refusal.ts";
import { appearanceOf } from "../../foundry/base/sight.ts";
import { applyAfterDice } from "../../foundry/cards/auto-apply.ts";
import { requireMode, rollAsUser } from "../../foundry/cards/dice.ts";
import { type NewCard, postCard } from "../../foundry/cards/post.ts";
import { followUp } from "../../foundry/log/follow-ups.ts";
import { originFor, record } from "../../foundry/log/log.ts";
import type { NewEntry, Origin } from "../../foundry/log/rules/replay.ts";
import type { Ability } from "../data/ability.ts";
import { type Fighter, isFighter, requireFighter, withoutDead } from "../data/fighter.ts";
import { Kit } from "../data/kit.ts";
import { isOpponent } from "../data/opponent.ts";
import { rulesOfRoll } from "../data/settings.ts";
import { inspirationsOf } from "../data/statuses.ts";
import { isVehicle, type Vehicle } from "../data/vehicle.ts";
import { FLEX_EDGE } from "../extension-points/config.ts";
import type { PendingTest } from "../extension-points/hooks.ts";
import { aimAt } from "../hits/hit-card.ts";
import { fittingSkill } from "../rules/ability.ts";
import { type Situation, SITUATIONS } from "../rules/pool.ts";
import { helpOn, poolOf, unhindered } from "../rules/test.ts";
import { dealInTurn, MAX_VOLLEY } from "../rules/opponent.ts";
import { abilityUsed } from "./ability-card.ts";
import { helpedBy, helperOf, requireHelper, spendHelp } from "./help.ts";
import { aimTest, type TestChoice, Tester } from "./plan.ts";
import { FlexEdgeRoll, type RollCard, type RolledTest } from "./roll-card.ts";
import { spendInspiration, spendUse, uninspired } from "./spending.ts";
import { type Stake, STAKE, type TestCard } from "./test-card.ts";

type Message = ChatMessage.Implementation;

/** A test that has passed every check, before its dice are rolled. */
interface Prepared {
  actor: Fighter;
  test: RolledTest;
  /** What `flex-edge.preTest` listeners are shown. */
  pending: PendingTest;
  /** The targets, each of whom gets a row on the card. */
  aimed: Fighter[];
  helper: Fighter | null;
  /** The ids of the Inspired effects that it uses up. */
  inspirations: string[];
  /** Fields that a single test's card stores, and a volley's does not. */
  extras: Pick<TestCard, "heals" | "patients"> & NewCard<"test">["system"];
  /** The item that animation modules are told of: its ability, else an attack's weapon, else its first gear. */
  item: Item.Implementation | undefined;
}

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

/** What the system's own features can ask of a test, and macros cannot. */
export interface TestContext {
  /** The id that its card must have. Giving one also allows a reserved purpose. */
  id?: string;
  /** The successes that it takes to pass. */
  needs?: number;
  /** The roller's critical cards take no dice from it. */
  unhindered?: boolean;
  /** Harm for failing. Its row is on the test's own card. */
  stake?: Stake;
  ability?: Ability;
  /** Log entries that reserve a roll which may be made only once. If another user was first, `refusal` is thrown. */
  claims?: { actor: Actor.Implementation; entry: NewEntry; refusal: Refusal }[];
}

/** Rolls a test and posts its card. Resolves to null if a `flex-edge.preTest` listener cancels it. */
export async function rollTest(
  actor: Actor.Implementation,
  options: TestOptions = {},
  context: TestContext = {},
): Promise<Message | null> {
  return rollTests("test", [prepareTest(actor, options, context)], requireMode(options.mode), context);
}

/** Rolls every attack of these actors on one card. They are dealt to the targets in turn. */
export async function rollVolley(
  given: Actor.Implementation[],
  options: Pick<TestOptions, "targets" | "situation" | "mode"> = {},
): Promise<Message | null> {
  const attackers = [...new Set([given ?? []].flat().map(requireFighter).map(requireInWorld))];
  if (attackers.length === 0) refuse("FLEXEDGE.Volley.nobody");
  const turns = withoutDead(attackers).flatMap((attacker) => range(1, attacksOf(attacker)).map(() => attacker));
  if (turns.length > MAX_VOLLEY) refuse("FLEXEDGE.Volley.tooMany", { count: turns.length, max: MAX_VOLLEY });
  const targets = requireTargets(options.targets);
  const standing = targets.filter(({ system }) => !system.isOut);
  const dealt = dealInTurn(turns, standing.length > 0 ? standing : targets);
  const attacks = turns.map((attacker, place) => {
    // Whoever has no level attacks with their best combat skill, and Inspired helps an attacker's first attack alone.
    const skill = attacker.system.levelDice === null ? fittingSkill("attack", new Kit(attacker).skills) : null;
    const choice = { skill, attack: true, situation: options.situation, targets: dealt[place] };
    return prepareTest(attacker, choice, {}, turns.indexOf(attacker) === place);
  });
  return rollTests("volley", attacks, requireMode(options.mode), {});
}

async function rollTests(
  type: "test" | "volley",
  prepared: Prepared[],
  mode: Mode,
  context: TestContext,
): Promise<Message | null> {
  const tests = prepared.filter(preTest);
  if (tests.length === 0) return null;
  const rolls = tests.map(({ test }) => FlexEdgeRoll.fromPool(poolOf(test)));
  for (const roll of rolls) await rollAsUser(roll, mode);

  const id = context.id ?? foundry.utils.randomID();
  const actors = [...new Set(tests.map(({ actor }) => actor))];
  let message: Message;
  try {
    for (const test of tests) await spend(test, context, originFor(id, mode));
    message = await postCard({ ...(type === "test" ? testCard : volleyCard)(tests), rolls, audience: mode, id });
  } finally {
    // This ends Inspired, or gives back what was spent on a card that was never posted.
    for (const actor of new Set([...actors, ...(context.claims ?? []).map((claim) => claim.actor)]))
      await followUp(actor, id);
  }

  for (const actor of actors) Hooks.callAll("flex-edge.test", message, actor);
  await applyAfterDice(message.system as RollCard);
  return message;
}

/** Every refusal of a test is here, before any die is rolled. */
function prepareTest(
  given: Actor.Implementation,
  options: TestOptions,
  context: TestContext,
  mayBeInspired = true,
): Prepared {
  const { ability } = context;
  const actor = requireFighter(given);
  requireOwner(actor);
  const vehicle = requireAboard(actor, options.vehicle);
  const situation = requireSituation(options.situation);
  const purpose = requirePurpose(options, context);
  const targets = requireTargets(options.targets);

  const tester = new Tester(actor, vehicle, targets).using(ability);
  const plan = tester.plan(purpose || options.heals ? { ...options, attack: false } : options);
  const { aimed, heals, patients } = aimTest(tester, plan, options, targets);
  const victims = plan.attack ? aimed.map(({ uuid }) => uuid) : [];
  const helper =
    (options.helper ?? null) &&
    requireHelper(options.helper as Actor.Implementation, { roller: actor, vehicle: vehicle?.uuid ?? "", victims });

  let test = tester.test(plan, situation);
  if (context.unhindered) test = unhindered(test);
  if (!mayBeInspired) test = uninspired(test);
  test = helpedBy(test, helper);
  if (helper && !helpOn(test)) inform("FLEXEDGE.Help.full");

  const spare = tester.kit.gear.filter((piece) => piece.system.edge > 0 && !plan.gear.includes(piece));
  return {
    actor,
    aimed,
    helper: helpOn(test) ? helper : null,
    inspirations: mayBeInspired ? inspirationsOf(actor) : [],
    pending: { ...plan, situation, targets, vehicle, pool: poolOf(test) },
    item: ability ?? plan.gear.find(({ system }) => plan.attack && system.weapon) ?? plan.gear[0],
    test: {
      ...test,
      actor: actor.uuid,
      spareGear: spare.map(({ id }) => id ?? ""),
      helper: helperOf(helpOn(test) ? helper : null, false),
      // A wreck cannot fight, but its crew can still repair it.
      wasOut: [actor, heals ? null : vehicle].some((each) => each?.system.isOut),
    },
    extras: { heals, patients, ...(purpose && { purpose }), ...extrasOf(actor, vehicle, targets, context) },
  };
}

function extrasOf(
  actor: Fighter,
  vehicle: Vehicle | null,
  targets: Fighter[],
  { needs, stake, ability }: TestContext,
): NewCard<"test">["system"] {
  return {
    ...(needs && { needs }),
    ...(stake && { stake }),
    ...(vehicle && { vehicle: { uuid: vehicle.uuid, ...appearanceOf(vehicle) } }),
    ...(ability && { ability: abilityUsed(ability, actor, targets), area: ability.system.roll === "area" }),
  };
}

/** Lets listeners change the pool, which the card then remembers as an adjustment. False if one cancels. */
function preTest({ actor, test, pending }: Prepared): boolean {
  const before = poolOf(test);
  if (!Hooks.call("flex-edge.preTest", actor, pending)) return false;
  const { check, edge } = pending.pool;
  if (!Number.isInteger(check) || !Number.isInteger(edge)) refuse("FLEXEDGE.Refusal.pool");
  const after = poolOf({ ...test, adjustment: { check: check - before.check, edge: edge - before.edge } });
  test.adjustment = { check: after.check - before.check, edge: after.edge - before.edge };
  return true;
}

/** Runs before the card is posted, so that two simultaneous rolls cannot share one ability use, helper or Inspired die. */
async function spend(prepared: Prepared, { ability, claims = [] }: TestContext, origin: Origin): Promise<void> {
  const { actor, helper, inspirations, pending } = prepared;
  for (const claim of claims) if (!(await record(claim.actor, [{ ...claim.entry, ...origin }]))) throw claim.refusal;
  if (ability) await spendUse(actor, ability, origin);
  if (helper)
    await spendHelp(
      helper,
      { roller: actor, vehicle: pending.vehicle?.uuid ?? "", victims: [] },
      `${origin.message} help`,
    );
  if (inspirations.length > 0 && !(await spendInspiration(actor, inspirations, origin)))
    prepared.test = uninspired(prepared.test);
}

function testCard([prepared]: Prepared[]): NewCard<"test"> {
  const { actor, test, aimed, extras, item } = prepared as Prepared;
  const hits = aimAt(aimAt([], aimed), extras.stake?.damage ? [actor] : [], STAKE);
  const original = { situation: test.situation, heals: extras.heals };
  return { type: "test", system: { ...test, ...extras, hits, original, rules: rulesOfRoll() }, speaker: actor, item };
}

function volleyCard(attacks: Prepared[]): NewCard<"volley"> {
  const {
    actor,
    item,
    test: { situation },
  } = attacks[0] as Prepared;
  const system = {
    situation,
    original: { situation },
    rules: rulesOfRoll(),
    attacks: attacks.map((each) => ({ ...each.test, ...appearanceOf(each.actor) })),
    hits: attacks.flatMap(({ aimed }, place) => aimAt([], aimed, String(place))),
  };
  return { type: "volley", system, ...(attacks.every((each) => each.actor === actor) && { speaker: actor, item }) };
}

export function attacksOf(actor: Fighter): number {
  return isOpponent(actor) ? actor.system.attacks : 1;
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
  return { kind, uuid, name: id ? name : requireLength("label", name) };
}

function requireAboard(actor: Fighter, vehicle: Actor.Implementation | null = null): Vehicle | null {
  if (vehicle === null) return null;
  if (isVehicle(vehicle) && (vehicle.system.hasAboard(actor) || owns(game.user, vehicle))) return vehicle;
  return refuse("FLEXEDGE.Refusal.notCrew", { actor: nameOf(actor), name: givenName(vehicle) });
}
