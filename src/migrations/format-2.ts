// From format 2 to format 3, in which counters, histories and receipts became each actor's log.
// Nothing here uses Foundry. Fields that format 1 lacks are optional.
import { sum } from "../common/rules/numbers.ts";
import type { PickedCritical } from "../critical-cards/data/entries.ts";
import { type FighterState, UNHURT } from "../flex-edge/rules/fighter.ts";
import { type Health, healthAt, woundsOf } from "../flex-edge/rules/health.ts";
import type { ArmorUse, Defence } from "../flex-edge/rules/hit.ts";
import { idFrom } from "../foundry/base/keys.ts";
import { SYSTEM_ID } from "../foundry/base/system.ts";
import { type Entry, keyOf, type Origin, type Stored } from "../foundry/log/rules/replay.ts";
import type { FudgeState } from "../roll-for-fudge/rules/points.ts";
import { offerOf } from "../roll-for-fudge/rules/purchase.ts";
import { endingAt, type History, historyFrom1, woundsAfter } from "./format-1.ts";

type Fields = Record<string, unknown>;

/** A document's data, or the part of it that an update writes. */
export interface Source<System = Fields> {
  _id?: string;
  name?: string;
  img?: string;
  type?: string;
  system?: System;
  flags?: Record<string, Fields | undefined>;
}

/** Foundry drops the fields that a model lacks, so old values wait in this flag, as JSON, until a log replaces them. */
export const OLD_VALUES = "format2";

/** A log starts at this order, which closes each old card that it has no entry for and does not list as waiting. */
const START = 1;
/** How many of an actor's old rows or rolls can still be undone, besides those in its history. */
const KEPT = 60;

function flagOf<Value>({ flags }: Source<unknown>, key: string): Value | undefined {
  return flags?.[SYSTEM_ID]?.[key] as Value | undefined;
}

function setFlag(source: Source<unknown>, key: string, value: unknown): void {
  source.flags = { ...source.flags, [SYSTEM_ID]: { ...source.flags?.[SYSTEM_ID], [key]: value } };
}

export function oldValuesOf<Values>(source: Source<unknown>): Values | undefined {
  const json = flagOf(source, OLD_VALUES);
  return json && typeof json === "string" ? (JSON.parse(json) as Values) : undefined;
}

/** Adds values to the flag. They override any that are there, which an unlinked token has from its base actor. */
function keepOldValues(source: Source<unknown>, values: CardFields | OldActor | OldItem): void {
  const json = JSON.stringify(values);
  if (json !== "{}")
    setFlag(source, OLD_VALUES, JSON.stringify({ ...oldValuesOf<Fields>(source), ...JSON.parse(json) }));
}

function drop<Data extends object>(data: Data | undefined, ...keys: (keyof Data)[]): void {
  for (const key of keys) delete data?.[key];
}

// Items

interface OldItem {
  spent?: number;
  /** The UUID of the ability whose uses `spent` counts. A copy of it has spent none. */
  spentBy?: string;
  /** The hit that broke a shield, and the number of that fight. */
  breakage?: { hit?: string; fight?: number };
  /** The id of a critical's last test, and the count of Rests from which a failed one may be tried again. */
  tested?: string;
  treatableFrom?: number;
}

/** Changes an Item in place. It may be of any format, or only the part that an update writes. */
export function itemFrom2(item: Source): void {
  const { system = {} } = item;
  const { spent, spentBy, breakage, tested, treatableFrom } = system as OldItem;
  drop(system, "spent", "spentBy", "lastCard", "breakage", "tested", "treatableFrom");
  if (tested || treatableFrom) keepOldValues(item, { tested, treatableFrom });
  if (spent) keepOldValues(item, { spent, spentBy });
  if (breakage?.hit) {
    system.brokenBy ??= breakage.hit;
    keepOldValues(item, { breakage });
  }
}

function fateOf({ system }: Source): unknown {
  return (system?.escape as Fields | undefined)?.fate;
}

// Actors

interface OldActor extends Partial<History> {
  /** The stored maximum when the history was last written. It is 0 until then. */
  historyMax?: number;
  rests?: number;
  /** How often its armor had been refreshed, which numbered its fights. */
  refreshes?: number;
  lastRoll?: string;
}

interface ActorFields {
  log?: { owner?: string };
  health?: Partial<Health>;
  armor?: { refreshes?: number };
  history?: Partial<History> & { max?: number };
  rests?: number;
  lastRoll?: string;
}

export interface ActorSource extends Source<ActorFields> {
  items?: Source[];
  effects?: (Source & { statuses?: string[] })[];
}

/** Keeps an actor's old values until it has a log. `defeated` is the id of Foundry's status. */
export function actorFrom2(actor: ActorSource, defeated: string): void {
  const { log, health, armor, history, rests, lastRoll } = actor.system ?? {};
  const { start, changes, max: historyMax } = history ?? {};
  const refreshes = armor?.refreshes;
  drop(actor.system, "history", "rests", "lastRoll");
  drop(armor, "refreshes");
  if (log?.owner) return;
  keepOldValues(actor, { start, changes, historyMax, rests, lastRoll, refreshes });

  // In format 2, a defeated status counted as set by hand if the actor's health had never been written.
  const old = oldValuesOf<OldActor>(actor);
  const isHeldOut = (item: Source): boolean => item.system?.severity === "final" && fateOf(item) !== "escaped";
  if (!old || old.historyMax || health?.value === 0 || actor.items?.some(isHeldOut)) return;
  for (const effect of actor.effects ?? []) if (effect.statuses?.includes(defeated)) setFlag(effect, "byHand", true);
}

// Cards

interface Outcome {
  /** Blank while the row waits. */
  id: string;
  defence: Defence;
  damage: number;
  down: boolean;
  /** Whether it is in its victim's history of health. */
  replays?: boolean;
  rests: number;
  refreshes: number;
  byItself?: boolean;
}

interface OldHit {
  source?: string;
  target: string;
  /** False once the attack had been given another target. */
  aimed?: boolean;
  /** How often it had been settled or undone. */
  changes: number;
  outcome?: Outcome;
}

interface OldSide {
  actor: string;
  skill: { name: string };
  level: number;
  /** The index of its dice in the message's rolls. The opposing side's is 0 until it has rolled. */
  roll: number;
  /** The points that it has earned, less the price of any skill that it bought. */
  balance: number;
  bought: string;
}

interface CardFields {
  revision?: number;
  follows?: string;
  speaker?: { name: string; unseen: boolean };
  hits?: OldHit[];
  lastSource?: string;
  situation?: string;
  /** The patients for whom a healing test had counted. */
  tended?: { patient: string }[];
  /** The UUIDs of the Inspired effects that its roll used up. */
  inspirations?: string[];
  /** On a condition card. */
  rows?: { target: string; state: "waiting" | "applied" | "declined" }[];
  /** On a test. */
  purpose?: { uuid: string };
  /** On a call. */
  called?: { actor: string }[];
  /** On a critical card. */
  victim?: { uuid: string };
  card?: PickedCritical;
  state?: string;
  /** On a Fudge roll. */
  acting?: OldSide;
  opposing?: OldSide;
  awarded?: boolean;
  reopening?: boolean;
}

/** An old card, with the `system` that it had then. */
export interface OldCard extends Source<CardFields> {
  _id: string;
  system: CardFields;
  rolls?: string[];
  createdTime: number;
  origin: Origin;
}

function keyOfRow({ source = "", target }: OldHit): string {
  return source ? `${source}:${target}` : target;
}

function causeOf({ _id: id }: OldCard, { source }: OldHit): string {
  return source ? `${id} ${source}` : id;
}

/** The numbers on the dice of one of a card's rolls. */
function facesOf({ rolls = [] }: OldCard, place: number): number[] {
  const { terms } = JSON.parse(rolls[place] ?? "{}") as { terms?: { results?: { result: number }[] }[] };
  return terms?.[0]?.results?.map(({ result }) => result) ?? [];
}

function isOldCard(type = "", system: Fields): boolean {
  if (type === "fudge") return "awarded" in system;
  if (type === "critical") return "state" in system;
  if (type === "call") return !system.answers;
  return ["test", "volley", "harm", "healing", "condition"].includes(type) && !system.outcomes;
}

/** A piece of loot used to be taken whole, by one `taker`. */
function lootFrom2(piece: (Fields & { taker?: { actor?: string } }) | null): void {
  if (!piece?.taker) return;
  const { id, taker, quantity } = piece;
  piece.takes ??= taker.actor ? [{ id, taker, quantity, stack: "" }] : [];
  piece.held ??= taker.actor ? 0 : quantity;
  delete piece.taker;
}

/** Changes a whole message in place, and keeps its old values until its actors have their logs. */
export function cardFrom2(message: Source<CardFields & Fields>): void {
  const { type, system = {} } = message;
  if (type === "loot" && Array.isArray(system.pieces)) system.pieces.forEach(lootFrom2);
  if (flagOf(message, OLD_VALUES) === undefined && isOldCard(type, system)) keepOldValues(message, system);
  const old = oldValuesOf<CardFields>(message);
  if (!old) return;
  if (type === "critical") system.storedState ??= old.state;
  if (type === "volley") system.original ??= { situation: old.situation };
  if (old.hits) {
    system.hits = system.hits?.filter(({ aimed }) => aimed !== false);
    system.outcomes ??= old.hits.flatMap((hit) => (hit.outcome?.id ? { ...hit.outcome, row: keyOfRow(hit) } : []));
  }
  if (type === "condition" && old.rows) {
    system.area = true;
    system.hits ??= old.rows.map((row) => ({ ...row, changes: 0 }));
    system.outcomes ??= old.rows.flatMap(({ target, state }) =>
      state === "waiting" ? [] : { row: target, defence: state === "applied" ? "take" : "decline" },
    );
  }
}

/** The references to other cards that a call or a critical card now stores. `cards` holds the old ones by id. */
export function linksFrom2({ _id: id, type, system }: OldCard, cards: Map<string, OldCard>): Fields | undefined {
  if (type === "call") {
    const answers = (system.called ?? []).map(({ actor }) => ({ actor, card: idFrom("answer", id, actor) }));
    return { answers: answers.filter(({ card }) => cards.has(card)) };
  }
  const attack = type === "critical" ? cards.get(system.follows ?? "") : undefined;
  const hit = attack?.system.hits?.find(({ outcome }) => idFrom(outcome?.id ?? "", "critical") === id);
  return attack && hit && { hit: { id: hit.outcome?.id, cause: causeOf(attack, hit) } };
}

/** The UUIDs of the actors whose logs need something from an old card. */
export function actorsOn({ system }: OldCard): string[] {
  const { hits = [], rows = [], called = [], inspirations = [], acting, opposing, victim, purpose } = system;
  const uuids = [
    ...[...hits, ...rows].map(({ target }) => target),
    ...[...called, acting, opposing].map((each) => each?.actor),
    ...[...inspirations, purpose?.uuid].map((uuid) => uuid?.match(/(.+)\.(ActiveEffect|Item)\./)?.[1]),
    victim?.uuid,
  ];
  return [...new Set(uuids)].flatMap((uuid) => uuid || []);
}

// Logs

/** What old cards and combats hold about one actor. */
export interface Past {
  /** Oldest first. */
  cards: OldCard[];
  /** When the card of its last Rest or fight was created. */
  recoveredAt: number;
  help: Entry<"help">[];
}

/** Each helper's UUID, with the entry for the help that they have given in a combat's present round. */
export function helpFrom2(combat: Source<unknown> & { round: number }): [string, Entry<"help">][] {
  const given = flagOf<{ helper: string; round: number; message: string; struck: boolean }[]>(combat, "help") ?? [];
  const round = `${combat._id} ${combat.round}`;
  return given
    .filter((help) => help.round === combat.round && !help.struck)
    .map(({ helper, message }) => [
      helper,
      { kind: "help", id: idFrom("help", round), round, cause: `${message} help` },
    ]);
}

/** An entry, with the names of its follow-ups that format 2 had carried out. */
type Step = Entry & { done?: string[] };

interface FirstLog<State> {
  state: State;
  waiting: string[];
  steps: Step[];
}

/** Nobody may read an entry with this origin, so it is not listed and cannot be undone. */
const UNLISTED = { readers: [] };

/** Format 2 changed the actor first, with a receipt, and then the card. If the card was never updated, the receipt has its data. */
function receiptFor<Data>(actor: ActorSource, message: string, row: string, changes: number): Data | undefined {
  type Receipt = { message: string; row: string; changes: number; facts: Data };
  const receipts = [actor, ...(actor.items ?? [])].flatMap((holder) => flagOf<Receipt[]>(holder, "receipts") ?? []);
  return receipts.find((each) => each?.message === message && each.row === row && each.changes === changes)?.facts;
}

interface OldRow {
  card: OldCard;
  cause: string;
  /** Null unless it is settled. */
  outcome: Outcome | null;
  /** It is not settled, and must not settle itself: a person undid it, or its healing test has counted. */
  isManual: boolean;
  /** What its entry holds, whatever its kind. */
  step: Origin & { done: string[] };
}

function rowsOf(uuid: string, actor: ActorSource, card: OldCard): OldRow[] {
  const { _id: id, system, origin } = card;
  const hits = (system.hits ?? []).filter(({ target, aimed }) => target === uuid && aimed !== false);
  return hits.map((hit) => {
    const unrecorded = receiptFor<Outcome>(actor, id, keyOfRow(hit), hit.changes);
    const outcome = unrecorded ?? hit.outcome;
    const isUndone = (hit.changes > 0 || unrecorded !== undefined) && !outcome?.byItself;
    const cause = causeOf(card, hit);
    const label = hit.source || system.speaker?.unseen ? "" : (system.speaker?.name ?? "");
    // The steps after a hidden hit wait until its card is revealed.
    const done = unrecorded ? [] : ["defeated", "copy", ...(origin.readers ? [] : ["afterHit"])];
    if (outcome?.defence === "shield") done.push("shield");
    return {
      card,
      cause,
      outcome: outcome?.id ? outcome : null,
      isManual: !outcome?.id && (isUndone || system.tended?.some(({ patient }) => patient === uuid) === true),
      step: { ...origin, cause, label, done },
    };
  });
}

type SettledRow = OldRow & { outcome: Outcome };

/** The history that a fighter's stored health follows from, with the hits of format 1 in it. */
function historyOf(old: OldActor, health: Health, rows: SettledRow[]): History {
  const wounds = woundsOf({ ...health, value: Math.min(health.value, health.max) });
  let history: History = { start: wounds, changes: [] };
  if (old.historyMax) {
    history = { start: { ...UNHURT.wounds, ...old.start }, changes: old.changes ?? [] };
    // A direct write to a token's delta was not recorded in the history.
    const { value, excess } = healthAt(woundsAfter(history), old.historyMax);
    if (value !== health.value || excess !== health.excess) history = endingAt(history, wounds, health.max);
  }
  const hits = rows
    .filter(({ outcome }) => outcome.defence === "take" && !outcome.replays)
    .map(({ outcome }) => ({ ...outcome, isRested: outcome.rests !== (old.rests ?? 0) }));
  return historyFrom1(history, hits.slice(-KEPT), health.max);
}

/** A row that settled itself could be corrected until its target rested or had its armor refreshed. */
function hitOf({ outcome, step }: SettledRow, { rests = 0, refreshes = 0 }: OldActor) {
  const automatic = outcome.byItself === true && outcome.rests === rests && outcome.refreshes === refreshes;
  return { ...step, id: outcome.id, automatic };
}

function healthSteps({ changes }: History, rows: SettledRow[], old: OldActor): Step[] {
  return changes.map(({ id, by, excess, max }, place): Step => {
    if (id && !by && !excess) return { kind: "tended", id, cause: `${id} tended` };
    const row = rows.find(({ outcome }) => outcome.id === id);
    if (!row)
      return { kind: "health", id: id || idFrom("edit", place), by, excess, max, ...UNLISTED, done: ["defeated"] };
    if (by > 0) return { kind: "healing", ...hitOf(row, old), amount: by, max };
    return { kind: "hit", ...hitOf(row, old), defence: "take", damage: -by, max, points: 0, dealtAt: 0 };
  });
}

/** The hits that armor or a shield stopped, and the armor before them. */
function armorSteps(actor: ActorSource, old: OldActor, rows: SettledRow[], { spent }: ArmorUse, max: number) {
  const { refreshes = 0 } = old;
  const isBrokenNow = (item: Source): boolean =>
    Boolean(item.system?.brokenBy) && (oldValuesOf<OldItem>(item)?.breakage?.fight ?? 0) === refreshes;
  const brokenBy = (actor.items ?? []).filter(isBrokenNow).map(({ system }) => system?.brokenBy);
  const armor = { spent, shieldUsed: brokenBy.length > 0 };
  const pastFights: FighterState["pastFights"] = [];
  const stopped = rows.filter(({ outcome }) => outcome.defence !== "take").slice(-KEPT);
  const steps = stopped.toReversed().map((row): Step => {
    const { id, defence, damage } = row.outcome;
    const hit = { kind: "hit", ...hitOf(row, old), defence, damage, max, points: spent, dealtAt: 0 } as const;
    if (defence === "armor" && row.outcome.refreshes === refreshes && armor.spent > 0) armor.spent--;
    else if (defence === "shield" && armor.shieldUsed && brokenBy.includes(id)) armor.shieldUsed = false;
    else {
      // The armor has been refreshed since. The hit is put in a past fight of its own, so that it spends no point now.
      const endedAt = -pastFights.length - 1;
      pastFights.unshift({ spent: 0, shieldUsed: false, points: 1, endedAt });
      return { ...hit, dealtAt: endedAt - 1 };
    }
    return hit;
  });
  return { armor, pastFights, steps: steps.toReversed() };
}

function undoOf({ id }: Step, more: Origin & { automatic?: boolean } = {}): Step {
  return { kind: "undo", id: idFrom("undo", id), target: id, ...more, done: ["defeated"] };
}

/** A hit and its undo. A row with an undone answer does not settle itself. */
function undoneSteps({ card, cause }: OldRow, max: number): Step[] {
  const id = idFrom(cause, "undone");
  const hit: Step = { kind: "hit", id, ...card.origin, cause, defence: "take", damage: 0, max, points: 0, dealtAt: 0 };
  return [hit, undoOf(hit)];
}

/** After a hidden roll Inspired stays on the token, spent. */
function inspiredSteps(uuid: string, actor: ActorSource, { system, origin }: OldCard): Step[] {
  const held = (actor.effects ?? []).map(({ _id = "" }) => _id);
  const effects = held.filter((id) => system.inspirations?.includes(`${uuid}.ActiveEffect.${id}`));
  const id = idFrom("inspired", ...effects);
  return effects.length > 0 ? [{ kind: "inspired", id, effects, ...origin, done: ["posted"] }] : [];
}

/** A token inherited its actor's abilities, but not their spent uses. */
function usesOf(uuid: string, actor: ActorSource): FighterState["uses"] {
  const uses = (actor.items ?? []).flatMap((item) => {
    const { spent, spentBy } = oldValuesOf<OldItem>(item) ?? {};
    return spent && (!spentBy || spentBy === `${uuid}.Item.${item._id}`) ? [[item._id, spent]] : [];
  });
  return Object.fromEntries(uses);
}

/** Counts an advance that had raised a skill when its tab closed, but had not yet been marked as spent. */
function advanceSteps(uuid: string, { items = [] }: ActorSource, { advances, advancesTaken }: FighterState): Step[] {
  const id = idFrom("advance", uuid, advancesTaken);
  const isSpent = advances > 0 && items.some((item) => flagOf(item, "advance") === id);
  return isSpent ? [{ kind: "advances", id, by: -1, taken: 1, ...UNLISTED }] : [];
}

/** The entry for a critical that has been given, or null if it has not. Its id is also its Item's and its message's. */
function givingStep(
  actor: ActorSource,
  cards: OldCard[],
  id: string,
  wasGiven = false,
): (Step & Entry<"critical">) | null {
  const [drawn, item] = [cards.find(({ _id }) => _id === id), actor.items?.find(({ _id }) => _id === id)];
  const state = drawn?.system.state;
  if (state === "undone" || !(wasGiven || state === "given" || item || receiptFor(actor, id, "", 0))) return null;
  const { name = "", img = "", system = {} } = drawn?.system.card ?? item ?? {};
  const done = ["exchangeCard", "criticalItem", ...(state === "drawn" ? [] : ["criticalState"])];
  const die = drawn && facesOf(drawn, 0)[0];
  return { kind: "critical", ...drawn?.origin, id, cause: id, message: id, card: { name, img, system }, die, done };
}

/** The entries for a critical's treatment or escape test. `passed` is undefined until its result has been applied. */
function treatmentSteps(
  actor: ActorSource,
  item: Source,
  test: Origin,
  attempt: string | number,
  passed?: boolean,
): Step[] {
  const { _id: itemId = "", name = "", system = {} } = item;
  const id = idFrom("treatment", itemId);
  const purpose = attempt === "escape" ? attempt : actor.type === "vehicle" ? "repair" : "treat";
  const claim = { ...test, id, attempt: `${String(system.key)} ${attempt}`, item: itemId, name, follows: itemId };
  const steps: Step[] = [{ kind: "treatment", ...claim, purpose, done: ["treatmentPosted"] }];
  if (passed === undefined) return steps;
  const result = { id: idFrom("treated", itemId), cause: id, follows: id, item: itemId, passed, done: ["treatedItem"] };
  return [...steps, { kind: "treated", ...result, ...(passed && { removed: { ...item, _id: itemId, name } }) }];
}

/** The criticals that these hits gave, and the tests of those that are held or that a correction could bring back. */
function criticalSteps(uuid: string, actor: ActorSource, cards: OldCard[], hits: Step[], rests: number): Step[] {
  const cardOf = (id?: string): OldCard | undefined => cards.find(({ _id }) => _id === id);
  const attemptOf = ({ system }: Source): string | number => (system?.severity === "final" ? "escape" : rests);
  const originOf = (message: string): Origin => cardOf(message)?.origin ?? { message };

  const ofHits = hits.flatMap(({ kind, id, cause, message }) => {
    const key = idFrom(id, "critical");
    const wasGiven = flagOf<Fields>(cardOf(message) ?? {}, "criticalsGiven")?.[key] === true;
    const step = kind === "hit" && givingStep(actor, cards, key, wasGiven);
    return step ? { ...step, hit: cause, follows: id } : [];
  });
  // These have been given, though their chat cards were never updated. They must not be given again.
  const unrecorded = cards
    .filter(({ _id, system }) => system.state === "drawn" && !ofHits.some(({ id }) => id === _id))
    .flatMap(({ _id }) => givingStep(actor, cards, _id) ?? []);

  const held = (actor.items ?? []).filter(({ type }) => type === "critical");
  const tests = held.flatMap((item) => {
    const { tested, treatableFrom = 0 } = oldValuesOf<OldItem>(item) ?? {};
    const test = idFrom(`${uuid}.Item.${item._id}`, String(item.system?.key), attemptOf(item));
    const hasFailed = treatableFrom > rests || fateOf(item) === "dead";
    if (!hasFailed && tested !== test && !cardOf(test)) return [];
    return treatmentSteps(actor, item, originOf(test), attemptOf(item), hasFailed ? false : undefined);
  });
  const setAside = (flagOf<{ test: string; rests: number; card: Source }[]>(actor, "setAside") ?? []).filter(
    (each) => each?.rests === rests && cardOf(each.test) && !held.some(({ _id }) => _id === each.card._id),
  );
  const passed = setAside.flatMap(({ test, card }) =>
    treatmentSteps(actor, card, originOf(test), attemptOf(card), true),
  );

  const finals = new Set([...ofHits.map(({ id }) => id), ...setAside.map(({ card }) => card._id ?? "")]);
  const exchanges = [...finals].flatMap((final) => {
    const step = givingStep(actor, cards, idFrom(uuid, final, "severe"));
    const test = setAside.find(({ card }) => card._id === final)?.test;
    return step ? { ...step, exchanged: test ?? "-", follows: test ? idFrom("treated", final) : final } : [];
  });
  return [...ofHits, ...unrecorded, ...tests, ...passed, ...exchanges];
}

function fighterLog(uuid: string, actor: ActorSource, stored: FighterState, past: Past): FirstLog<FighterState> {
  const old = oldValuesOf<OldActor>(actor) ?? {};
  const { rests = 0, refreshes = 0 } = old;
  const health = actor.system?.health as Health;
  const rows = past.cards.flatMap((card) => rowsOf(uuid, actor, card));
  const settled = rows.filter((row): row is SettledRow => row.outcome !== null);
  const history = historyOf(old, health, settled);
  const { armor, pastFights, steps } = armorSteps(actor, old, settled, stored.armor, health.max);

  const earlier = settled.findLast(({ outcome }) => outcome.rests !== rests || outcome.refreshes !== refreshes);
  const cardsClosedUntil = Math.max(past.recoveredAt, earlier?.card.createdTime ?? 0);
  const hits = [...healthSteps(history, settled, old), ...steps];
  return {
    state: { ...stored, wounds: history.start, armor, pastFights, uses: usesOf(uuid, actor), rests, cardsClosedUntil },
    waiting: rows.flatMap(({ outcome, cause }) => (outcome ? [] : cause)),
    steps: [
      ...hits,
      ...criticalSteps(uuid, actor, past.cards, hits, rests),
      ...advanceSteps(uuid, actor, stored),
      ...rows
        .filter(({ isManual }) => isManual)
        .slice(-KEPT)
        .flatMap((row) => undoneSteps(row, health.max)),
      ...past.cards.flatMap((card) => inspiredSteps(uuid, actor, card)),
      ...past.help,
    ],
  };
}

/** What one side of a settled roll has been given, or null if its points are still due. */
function sideSteps(actor: ActorSource, card: OldCard, role: "acting" | "opposing", cause: string): Step[] | null {
  const { _id: message, system, origin } = card;
  const side = system[role] as OldSide;
  const receipt = receiptFor<Pick<OldSide, "balance" | "bought">>(actor, message, role, system.revision ?? 0);
  if (!system.awarded && !receipt) return null;
  const { balance, bought } = receipt ?? side;
  const { level = 0, price = 0 } = offerOf({ dice: facesOf(card, side.roll), level: side.level }) ?? {};
  const points = balance + (bought ? price : 0);
  const award = { ...origin, id: idFrom(cause), cause, label: side.skill.name };
  const steps: Step[] = [points > 0 ? { kind: "earned", ...award, points } : { kind: "settled", ...award }];

  const id = idFrom(message, role, (system.opposing as OldSide).roll);
  const skill = actor.items?.find(({ _id }) => _id === id);
  if (bought || skill) {
    const purchase = { ...award, id, cause: `${cause} skill`, follows: award.id, done: ["boughtSkill"] };
    // Its lineage is only needed to create the skill, which has been done.
    steps.push({ kind: "purchase", ...purchase, name: bought || (skill?.name ?? ""), level, price, lineage: [] });
  }
  // The next GM finishes a Reopen that was cut short.
  return system.reopening ? [...steps, ...steps.map((step) => undoOf(step, { automatic: true, message }))] : steps;
}

function pointsOf(step: Step): number {
  if (step.kind === "purchase") return -step.price;
  return step.kind === "earned" ? step.points : 0;
}

function fudgeLog(uuid: string, actor: ActorSource, stored: FudgeState, { cards }: Past): FirstLog<FudgeState> {
  const sides = cards.flatMap((card) =>
    (["acting", "opposing"] as const).flatMap((role) => {
      const { [role]: side, opposing, revision = 0 } = card.system;
      if (side?.actor !== uuid || !opposing?.roll) return [];
      const cause = `${card._id} ${role} ${opposing.roll} 0`;
      const { balance } = receiptFor<OldSide>(actor, card._id, role, revision) ?? side;
      return { card, cause, balance, steps: sideSteps(actor, card, role, cause) };
    }),
  );
  const given = sides.filter(({ steps }) => steps);
  const kept = given.slice(-KEPT);
  const secrets = given.slice(0, -KEPT).flatMap(({ card: { _id: id, origin }, balance: points, steps }) => {
    const skills = (steps ?? []).flatMap((step) => (step.kind === "purchase" ? step.id : []));
    return origin.readers ? { id, message: id, readers: origin.readers, points, skills } : [];
  });

  // After a hand edit, there may be too few points for a purchase when it is replayed.
  // The log then starts with enough, and a last entry takes the extra away.
  const steps = kept.flatMap((side) => side.steps ?? []);
  const before = stored.points - sum(kept.map(({ balance }) => balance));
  let [running, lacking] = [before, Math.max(-before, 0)];
  for (const step of steps) lacking = Math.max(lacking, -(running += pointsOf(step)));
  if (lacking > 0) steps.push({ kind: "points", id: idFrom("edit"), by: -lacking });
  const { lastRoll = "" } = oldValuesOf<OldActor>(actor) ?? {};
  return {
    state: { ...stored, points: before + lacking, lastRoll, secrets },
    waiting: sides.flatMap((side) => (side.steps ? [] : side.cause)),
    steps,
  };
}

/** Whether a call, a condition or a critical card may still want an answer from an actor. */
function isAsked(uuid: string, { system: { called, rows, victim, state } }: OldCard): boolean {
  if (victim) return victim.uuid === uuid && state === "drawn";
  return Boolean(called ?? rows?.some((row) => row.target === uuid && row.state === "waiting"));
}

/**
 * The log that an old actor starts with. `stored` is the state that its stored values show.
 * Its keys are fixed, so two users who both store it store it once.
 */
export function logFrom2(
  { uuid, owner }: { uuid: string; owner: string },
  actor: ActorSource,
  stored: unknown,
  past: Past,
): Record<string, Stored<unknown>> {
  const { state, waiting, steps } =
    actor.type === "fudge"
      ? fudgeLog(uuid, actor, stored as FudgeState, past)
      : fighterLog(uuid, actor, stored as FighterState, past);
  waiting.push(...past.cards.flatMap((card) => (isAsked(uuid, card) ? card._id : [])));
  const keyAt = (place: number): string => keyOf(owner, START + 1, OLD_VALUES, place);
  const run = steps.flatMap(({ done = [] }, place) => done.map((name) => `${name} ${keyAt(place)}`));
  return {
    [keyOf(owner, START, OLD_VALUES, 0)]: { kind: "start", state, waiting, repeated: [] },
    ...Object.fromEntries(steps.map((step, place) => [keyAt(place), { ...step, done: undefined }])),
    [keyAt(steps.length)]: { kind: "done", run, reversed: [] },
  };
}
