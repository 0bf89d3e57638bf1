// Correcting a card after the roll. Only dice that were never rolled are rolled, so none of this is a re-roll.
import { nameOf, requireOwner } from "../../foundry/base/actors.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { applyAfterDice } from "../../foundry/cards/auto-apply.ts";
import { findCard } from "../../foundry/cards/card-model.ts";
import { cardRequest, isOwnCard } from "../../foundry/cards/card-requests.ts";
import { rollWithoutPrompt } from "../../foundry/cards/dice.ts";
import { storedAppearance } from "../../foundry/cards/appearances.ts";
import { record } from "../../foundry/log/log.ts";
import type { NewEntry } from "../../foundry/log/rules/replay.ts";
import type { RequestOf } from "../../foundry/relay/relay.ts";
import { type Fighter, findFighter, requireAlive } from "../data/fighter.ts";
import type { Gear } from "../data/gear.ts";
import { aimAt, type Row, rowKey } from "../hits/hit-card.ts";
import { reopen, tendedBy } from "../hits/settling.ts";
import { MAX_HEALTH } from "../rules/limits.ts";
import { gearEdge, MAX_GEAR_EDGE, SITUATIONS } from "../rules/pool.ts";
import { diceToRoll, gearThatCounts, hasAllCheckDice, helpOn, isStruck, poolOf, withHelp } from "../rules/test.ts";
import { isLinkSource } from "./ability-card.ts";
import { type Helped, helperOf, requireHelper, spendHelp } from "./help.ts";
import { gearUsed } from "./plan.ts";
import { FlexEdgeRoll, RollCard, type RolledTest } from "./roll-card.ts";
import { STAKE, TestCard } from "./test-card.ts";

type Sender = User.Implementation;

/** `source` says which of a volley's attacks is meant. */
const REQUEST = { amendment: "string", source: "string", values: "strings" } as const;

/** What an amendment is given. `values` are its arguments, as text from the button or the socket. */
interface AmendmentInput {
  card: RollCard;
  source: string;
  test: RolledTest;
  values: string[];
  sender: Sender;
}

interface Changes {
  test?: Partial<RolledTest>;
  card?: Partial<Pick<TestCard, "heals" | "area" | "stake" | "hits">>;
  /** The rows whose automatic answers are undone before the change. By default, all that depend on the test. */
  reopens?: Row[];
  /** A change to a helper's log, which is made before the card shows it. */
  spend?(): Promise<unknown>;
}

interface Amendment {
  /** A GM may make any of them, at any time. */
  who: "roller" | "anyone" | "gm";
  /** Players can amend a card until its roller rests or ends a fight. If this is set, only until their next test. */
  endsWithNextTest?: boolean;
  /** It changes every attack of a volley. */
  isForWholeVolley?: boolean;
  change(input: AmendmentInput): Changes;
}

/** Who may change what, and until when. */
const AMENDMENTS = {
  aim: { who: "roller", change: aim },
  attack: { who: "roller", change: (input) => switchTo(input, "attack") },
  heals: { who: "roller", change: (input) => switchTo(input, "heals") },
  addGear: { who: "roller", endsWithNextTest: true, change: addGear },
  help: { who: "anyone", endsWithNextTest: true, change: help },
  situation: { who: "gm", isForWholeVolley: true, change: setSituation },
  strikeGear: { who: "gm", change: strikeGear },
  strikeHelp: { who: "gm", change: strikeHelp },
  stake: { who: "gm", change: setStake },
  area: { who: "gm", change: setArea },
} satisfies Record<string, Amendment>;

export type AmendmentName = keyof typeof AMENDMENTS;

/** Why a user cannot make an amendment, as the key of a refusal. */
function obstacleTo(card: RollCard, name: AmendmentName, source: string, user: Sender): string | undefined {
  const { who, endsWithNextTest }: Amendment = AMENDMENTS[name];
  if (user.isGM) return undefined;
  if (who === "gm") return "FLEXEDGE.Refusal.gmOnly";
  if (who === "roller" && !card.isRollerOrGM(user)) return "FLEXEDGE.Refusal.rollerOnly";
  return card.isClosed(source) || (endsWithNextTest && card.hasLaterTest(source))
    ? "FLEXEDGE.Refusal.closed"
    : undefined;
}

/** Whether to show this user an amendment's button. */
export function mayAmend(card: RollCard, name: AmendmentName, source = ""): boolean {
  return !obstacleTo(card, name, source, game.user) && !card.isApplied(source);
}

function stale(): never {
  return refuse("FLEXEDGE.Refusal.stale");
}

/** The gear that was held at the roll and left out of it, and would still add dice. */
export function forgottenGear(card: RollCard, test: RolledTest): Gear[] {
  if (test.spareGear.length === 0 || gearEdge(gearThatCounts(test).map(({ edge }) => edge)) === MAX_GEAR_EDGE)
    return [];
  const held = findFighter(card.aboard || test.actor)?.system.gear ?? [];
  return held.filter(({ id, system }) => system.isReady && system.edge > 0 && test.spareGear.includes(id ?? ""));
}

function addGear({ card, test, values: [id] }: AmendmentInput): Changes {
  const piece = forgottenGear(card, test).find((each) => each.id === id) ?? refuse("FLEXEDGE.Refusal.cannotAdd");
  const spareGear = test.spareGear.filter((each) => each !== id);
  return { test: { gear: [...test.gear, { ...gearUsed(piece), added: true }], spareGear } };
}

/** The GM crosses out gear that was added after the roll, or restores it. */
function strikeGear({ test, values: [id, value] }: AmendmentInput): Changes {
  const struck = value === "true";
  const piece = test.gear.find((each) => each.id === id && each.added && each.struck !== struck) ?? stale();
  return { test: { gear: test.gear.map((each) => (each === piece ? { ...each, struck } : each)) } };
}

function setSituation({ test, values: [value] }: AmendmentInput): Changes {
  const situation = SITUATIONS.find((each) => each === value) ?? refuse("FLEXEDGE.Refusal.malformed");
  return situation === test.situation ? stale() : { test: { situation } };
}

/** Turns attacking or healing on or off, unless the test has a purpose. An attacker cannot stay their own target. */
function switchTo({ card, values: [value] }: AmendmentInput, kind: "attack" | "heals"): Changes {
  const isOn = value === "true";
  if (!(card instanceof TestCard) || card.purpose.kind || card[kind] === isOn) stale();
  if (kind === "heals") return { test: { attack: false }, card: { heals: isOn, area: false } };
  const hits = card.hits.filter(({ source, target }) => !isOn || source || ![card.actor, card.aboard].includes(target));
  return { test: { attack: isOn }, card: { heals: false, hits } };
}

/** The harm that failing brings. At 0 there is none. */
function setStake({ card, test, values: [amount, direct] }: AmendmentInput): Changes {
  const damage = Number(amount);
  if (!(card instanceof TestCard && Number.isInteger(damage) && damage >= 0 && damage <= MAX_HEALTH))
    refuse("FLEXEDGE.Refusal.malformed");
  const hits = aimAt(card.hits, [findFighter(test.actor) ?? stale()], STAKE);
  return { card: { stake: { damage, direct: direct === "true" }, hits } };
}

function setArea({ card, test, values: [value] }: AmendmentInput): Changes {
  const area = value === "true";
  if (!(card instanceof TestCard) || !test.attack || area === card.area) stale();
  if (card.rowsOf("").filter(({ outcome }) => outcome).length > 1) refuse("FLEXEDGE.Refusal.applied");
  return { card: { area }, reopens: [] };
}

/** Changes the targets. An area attack keeps those who have answered; any other attack has its answers undone. */
function aim({ card, source, test, values, sender }: AmendmentInput): Changes {
  if (!test.attack && card.attackOf(source).kind !== "healing") stale();
  const targets = values.map((uuid) => requireAlive(findFighter(uuid) ?? stale(), sender));
  if (!targets.every((target) => card.mayTarget(target, source))) refuse("FLEXEDGE.Refusal.ownTarget");
  const rows = card.rowsOf(source);
  const kept = card.area ? rows.flatMap(({ outcome, victim }) => (outcome && victim) || []) : [];
  // Someone who is no longer a target also loses the rows that the ability's links gave them.
  const former = test.attack ? rows.filter(({ victim }) => victim && ![...kept, ...targets].includes(victim)) : [];
  const linked = card.rows.filter(
    (row) => isLinkSource(row.source) && former.some(({ target }) => target === row.target),
  );
  const hits = card.hits.filter((hit) => !linked.some(({ key }) => key === rowKey(hit)));
  return {
    card: { hits: aimAt(hits, [...kept, ...targets], source) },
    reopens: [...(card.area ? [] : rows), ...linked],
  };
}

export function helpedOn(card: RollCard, source: string): Helped | null {
  const test = card.tests.get(source);
  const roller = test && findFighter(test.actor);
  const victims = card.hits.flatMap((hit) => (test?.attack && hit.source === source ? hit.target : []));
  return roller ? { roller, vehicle: card.aboard, victims } : null;
}

function helpCause(card: RollCard, source: string): string {
  return `${card.id}${source} help`;
}

function help({ card, source, test, values: [uuid = ""], sender }: AmendmentInput): Changes {
  const [given, helped] = [findFighter(uuid) ?? stale(), helpedOn(card, source) ?? stale()];
  requireOwner(given, sender);
  if (helpOn(test))
    refuse("FLEXEDGE.Help.second", { name: storedAppearance(test.helper.actor, test.helper, sender).name });
  if (!sender.isGM && given.system.isDoneWith(card)) refuse("FLEXEDGE.Refusal.closed");
  // Help that is logged already, by a tab that closed before it changed the card, is not asked for twice.
  const helper = given.system.replay.answer(helpCause(card, source)) ? given : requireHelper(given, helped, sender);
  if (hasAllCheckDice(test)) refuse("FLEXEDGE.Help.full");
  return {
    test: { modifiers: withHelp(test, nameOf(helper, null)), helper: helperOf(helper, true) },
    spend: () => spendHelp(helper, helped, helpCause(card, source)),
  };
}

/** The GM crosses out help, or restores it. While it is crossed out, the helper may help someone else. */
function strikeHelp({ card, source, test, values: [value] }: AmendmentInput): Changes {
  const struck = value === "true";
  const given = helpOn(test);
  if (!given || isStruck(given) === struck) stale();
  const helper = findFighter(test.helper.actor);
  const { entry } = helper?.system.replay.lastAnswer<"help">(helpCause(card, source)) ?? {};
  const change = (): NewEntry[] =>
    struck
      ? [{ kind: "undo", target: entry?.id ?? "" }]
      : [{ kind: "help", round: entry?.round ?? "", cause: entry?.cause }];
  return {
    test: { modifiers: withHelp(test, given.name, struck) },
    spend: async () => helper && entry && record(helper, change),
  };
}

/** The log entry that counts this card as its patient's healing test. */
function tendedEntry(card: RollCard): { patient: Fighter; id: string } | undefined {
  const patient = card instanceof TestCard ? card.patient?.victim : null;
  const change = patient?.system.replay.lastAnswer(tendedBy(card));
  return patient && change && change.status !== "undone" ? { patient, id: change.entry.id } : undefined;
}

async function amendCard(
  card: RollCard,
  { amendment, source, values }: RequestOf<typeof REQUEST>,
  sender: Sender,
): Promise<void> {
  if (!Object.hasOwn(AMENDMENTS, amendment)) refuse("FLEXEDGE.Refusal.malformed");
  const { change, isForWholeVolley }: Amendment = AMENDMENTS[amendment as AmendmentName];
  const sources = isForWholeVolley ? [...card.tests.keys()] : [source];
  const test = card.tests.get(sources[0] ?? "") ?? refuse("FLEXEDGE.Refusal.malformed");
  const obstacle = obstacleTo(card, amendment as AmendmentName, source, sender);
  if (obstacle) refuse(obstacle);
  const changes = change({ card, source, test, values, sender });
  if (!changes.reopens && card.isApplied(isForWholeVolley ? "" : source)) refuse("FLEXEDGE.Refusal.applied");

  const { tests, rolls } = await changeTests(card, sources, changes.test);
  const tended = tendedEntry(card);
  await changes.spend?.();
  await reopen(changes.reopens ?? card.rowsDecidedBy(isForWholeVolley ? "" : source));
  await card.current.save({ ...(changes.test && card.withTests(tests)), ...changes.card }, { rolls });
  if (tended && freesPatient(card.current as TestCard, tended.patient))
    await record(tended.patient, [{ kind: "undo", target: tended.id }]);
}

/** A card's tests with a change made to some of them, and the dice that those then lack. */
async function changeTests(card: RollCard, sources: string[], change: Changes["test"]) {
  const tests = new Map<string, RolledTest>(card.tests);
  const rolls: FlexEdgeRoll[] = [];
  for (const source of change ? sources : []) {
    const changed = foundry.utils.deepClone({ ...(tests.get(source) as RolledTest), ...change });
    const missing = diceToRoll(card.rolledFor(source), poolOf(changed));
    if (missing.check + missing.edge > 0) rolls.push(FlexEdgeRoll.fromPool(missing, card.rules, source));
    tests.set(source, changed);
  }
  for (const roll of rolls) await rollWithoutPrompt(roll);
  return { tests, rolls };
}

/**
 * Whether an amended card no longer counts as this patient's one healing test. A failed healing still counts when it is
 * made a plain test, or that would give a second try.
 */
function freesPatient(card: TestCard, { uuid }: Fighter): boolean {
  return card.patient ? card.patient.target !== uuid : card.success;
}

const askToAmend = cardRequest("amend", RollCard, REQUEST, amendCard, {
  canDoAlone: (card) =>
    isOwnCard(card) &&
    tendedEntry(card)?.patient.isOwner !== false &&
    card.rows.every(({ outcome, victim }) => !outcome || victim?.isOwner),
});

/** Corrects a card, and then lets it do what now happens by itself. */
export async function amend(
  card: RollCard,
  amendment: AmendmentName,
  source: string,
  ...values: string[]
): Promise<void> {
  const { length } = card.parent.rolls;
  await askToAmend(card, { amendment, source, values });
  const changed = findCard(card.id, RollCard);
  if (changed) await applyAfterDice(changed, changed.parent.rolls.length > length);
}
