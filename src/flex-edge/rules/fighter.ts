// A fighter's state, and what each entry of their log does to it. Undo leaves an entry out and replays the rest.
import type { Kind, NewEntry } from "../../foundry/log/rules/replay.ts";
import { changeHealth, healthAt, type Wounds, woundsOf } from "./health.ts";
import type { ArmorUse, Defence } from "./hit.ts";

/** The data of an entry that gives spent armor back. */
interface Refresh {
  /** The armor at that moment, kept for answering hits that still wait. */
  points: number;
  hasShield: boolean;
}

/** The data of a Rest, or of the end of a fight. */
export interface Recovered extends Refresh {
  /** The ids of the abilities whose uses come back. */
  abilities: string[];
  /** When the newest card in chat was created. The fighter's player can no longer amend or use it, or older ones. */
  newestCard: number;
}

declare module "../../foundry/log/rules/replay.ts" {
  interface EntryKinds {
    /** `max` and `points` are the victim's maximum health and armor at the time. `dealtAt` is the row's log position. */
    hit: {
      defence: Defence;
      damage: number;
      max: number;
      points: number;
      dealtAt: number;
      shield?: string;
      automatic?: boolean;
    };
    healing: { amount: number; max: number; automatic?: boolean };
    /** A patient's one healing test. */
    tended: {};
    /** Hand edits, each as the difference that it made. */
    health: { by: number; excess: number; max: number };
    armor: { by: number };
    uses: { ability: string; by: number };
    advances: { by: number; taken: number };
    advanceAwarded: {};
    /** `skill` is an id, and `rank` the rank that it reaches. At the lowest rank the skill is new, and `user` typed its name. */
    advanceSpent: { skill: string; name: string; rank: number; user?: string };
    /** `shield` marks the shield as used, by an edit of the token's bar. `repair` makes it usable again in that fight. */
    shield: { shield: string };
    repair: {};
    refresh: Refresh;
    fightEnd: Recovered;
    rest: Recovered & { byGM: boolean };
    /** One use of an ability. `uses` is how many it has in all. */
    use: { ability: string; uses: number };
    /** The ids of the Inspired effects that a test used up. */
    inspired: { effects: string[] };
    /** `round` names a combat and one of its rounds. */
    help: { round: string };
    /** The claim to the one test that a critical card may have. `attempt` names that test, and `item` is the card's id. */
    treatment: { attempt: string; item: string; name: string; purpose: "treat" | "repair" | "escape" };
  }
}

export interface FighterState {
  wounds: Wounds;
  armor: ArmorUse;
  /** The armor of the last few fights, each with the position in the log at which it ended. */
  pastFights: (ArmorUse & { points: number; endedAt: number })[];
  /** The uses spent, by the ability's id. */
  uses: Record<string, number>;
  advances: number;
  advancesTaken: number;
  rests: number;
  /** The positions in the log of the last Rest, and of the last that a GM gave. */
  restedAt: number;
  gmRestedAt: number;
  /** Cards that were created up to this time are closed to this fighter. */
  cardsClosedUntil: number;
  /** They have had their healing test since they were last hurt. */
  isTended: boolean;
  spentInspirations: string[];
  roundsHelped: string[];
  /** The latest attempts to be rid of a critical card. */
  tries: string[];
}

/** How many past fights, rounds and the like are kept, so that the state stays small. */
const REMEMBERED = 5;
const TRIES_REMEMBERED = 20;

const FRESH_ARMOR: ArmorUse = { spent: 0, shieldUsed: false };

export const UNHURT: FighterState = {
  wounds: { damage: 0, down: false, excess: 0 },
  armor: FRESH_ARMOR,
  pastFights: [],
  uses: {},
  advances: 0,
  advancesTaken: 0,
  rests: 0,
  restedAt: 0,
  gmRestedAt: 0,
  cardsClosedUntil: 0,
  isTended: false,
  spentInspirations: [],
  roundsHelped: [],
  tries: [],
};

/** The fight in which a hit was dealt, if it is over. The hit is answered with the armor that its victim had then. */
export function fightOf({ pastFights }: FighterState, dealtAt: number): FighterState["pastFights"][number] | undefined {
  return pastFights.find(({ endedAt }) => endedAt > dealtAt);
}

/** Healing, or damage if negative. Being hurt allows another healing test. */
function withHealth(state: FighterState, by: number, max: number, excess = 0): FighterState {
  const wounds = by === 0 ? state.wounds : woundsOf(changeHealth(healthAt(state.wounds, max), by));
  return {
    ...state,
    wounds: { ...wounds, excess: Math.max(wounds.excess + excess, 0) },
    isTended: state.isTended && by >= 0,
  };
}

/** A hit is taken, or shrugged off whole for one armor point or the shield. */
function withHit(state: FighterState, { defence, damage, max, points, dealtAt }: NewEntry<"hit">): FighterState | null {
  if (defence === "take") return withHealth(state, -damage, max);
  const fight = fightOf(state, dealtAt);
  const { spent, shieldUsed } = fight ?? state.armor;
  if (defence === "armor" ? spent >= (fight?.points ?? points) : shieldUsed) return null;
  const armor = defence === "armor" ? { spent: spent + 1, shieldUsed } : { spent, shieldUsed: true };
  if (!fight) return { ...state, armor };
  return { ...state, pastFights: state.pastFights.map((each) => (each === fight ? { ...fight, ...armor } : each)) };
}

/** Spent points come back when the fight is over. */
function refreshed(state: FighterState, { points, hasShield }: Refresh, endedAt: number): FighterState {
  const fight = { points, endedAt, spent: state.armor.spent, shieldUsed: state.armor.shieldUsed || !hasShield };
  return { ...state, armor: FRESH_ARMOR, pastFights: [...state.pastFights, fight].slice(-REMEMBERED) };
}

function recovered(state: FighterState, recovery: Recovered, order: number): FighterState {
  const uses = Object.entries(state.uses).filter(([id]) => !recovery.abilities.includes(id));
  const cardsClosedUntil = Math.max(state.cardsClosedUntil, recovery.newestCard);
  return { ...refreshed(state, recovery, order), uses: Object.fromEntries(uses), cardsClosedUntil };
}

function withUses(state: FighterState, ability: string, by: number): FighterState {
  return { ...state, uses: { ...state.uses, [ability]: Math.max((state.uses[ability] ?? 0) + by, 0) } };
}

type Rules = { [Of in Kind]?: (state: FighterState, entry: NewEntry<Of>, order: number) => FighterState | null };

/** Each gives the state after an entry, or null to refuse it, such as a use of an ability that has none left. */
const RULES: Rules = {
  hit: withHit,
  healing: (state, { amount, max }) => withHealth(state, amount, max),
  tended: (state) => (state.isTended ? null : { ...state, isTended: true }),
  health: (state, { by, max, excess }) => withHealth(state, by, max, excess),
  armor: (state, { by }) => ({ ...state, armor: { ...state.armor, spent: Math.max(state.armor.spent - by, 0) } }),
  shield: (state) => (state.armor.shieldUsed ? null : { ...state, armor: { ...state.armor, shieldUsed: true } }),
  repair: (state) => ({ ...state, armor: { ...state.armor, shieldUsed: false } }),
  refresh: refreshed,
  fightEnd: recovered,
  rest: (state, entry, order) => ({
    ...recovered(state, entry, order),
    wounds: UNHURT.wounds,
    isTended: false,
    rests: state.rests + 1,
    restedAt: order,
    gmRestedAt: entry.byGM ? order : state.gmRestedAt,
  }),
  use: (state, { ability, uses }) => ((state.uses[ability] ?? 0) < uses ? withUses(state, ability, 1) : null),
  uses: (state, { ability, by }) => withUses(state, ability, -by),
  advances: (state, { by, taken }) => ({
    ...state,
    advances: Math.max(state.advances + by, 0),
    advancesTaken: Math.max(state.advancesTaken + taken, 0),
  }),
  advanceAwarded: (state) => ({ ...state, advances: state.advances + 1 }),
  advanceSpent: (state) =>
    state.advances > 0 ? { ...state, advances: state.advances - 1, advancesTaken: state.advancesTaken + 1 } : null,
  inspired(state, { effects }) {
    const fresh = effects.filter((id) => !state.spentInspirations.includes(id));
    const kept = state.spentInspirations.slice(-REMEMBERED);
    return fresh.length > 0 ? { ...state, spentInspirations: [...kept, ...fresh] } : null;
  },
  treatment: (state, { attempt }) =>
    state.tries.includes(attempt) ? null : { ...state, tries: [...state.tries, attempt].slice(-TRIES_REMEMBERED) },
  help: (state, { round }) =>
    state.roundsHelped.includes(round)
      ? null
      : { ...state, roundsHelped: [...state.roundsHelped, round].slice(-REMEMBERED) },
};

/** An entry of any other kind only notes that something happened. */
export function stateAfter(state: FighterState, entry: NewEntry, order: number): FighterState | null {
  const rule = RULES[entry.kind] as
    ((state: FighterState, entry: NewEntry, order: number) => FighterState | null) | undefined;
  return rule ? rule(state, entry, order) : state;
}
