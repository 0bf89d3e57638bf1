// The rules once more, as plainly as they can be put, and with nothing imported from the system.
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** The changes that give armor back. */
const REFRESHES = ["refresh", "fightEnd", "rest"];

export class Fighter {
  /** Every change, oldest first. One that is undone stays, and is marked. */
  changes = [];
  cards = [];
  /** The ids of the entries that stand behind the changes. */
  seen = new Set();
  /** The hit that broke the shield, until that is mended. */
  brokenBy = null;
  /** What an Active Effect adds to the maximum. */
  bonus = 0;

  constructor({ name, uuid, owners, max, armor, shield = false, isOpponent = false }) {
    Object.assign(this, { name, uuid, owners, ownMax: max, worn: armor, shield, isOpponent });
    this.replay();
  }

  get max() {
    return this.ownMax + this.bonus;
  }

  /** A new maximum keeps the damage, and neither fells nor raises anyone. */
  healthAt(max) {
    return this.isDown ? 0 : Math.max(max - this.damage, 1);
  }

  get health() {
    return this.healthAt(this.max);
  }

  get isDead() {
    return this.cards.some(({ fate }) => fate === "dead");
  }

  get isOut() {
    return this.health === 0 || this.cards.some(({ severity }) => severity === "final");
  }

  get points() {
    return Math.max(this.worn - this.cards.filter(({ hinders }) => hinders === "armor").length, 0);
  }

  /** Plays every change that is not undone, from full health. */
  replay() {
    Object.assign(this, { damage: 0, isDown: false, excess: 0, fights: [{ spent: 0, endedAt: Infinity }] });
    for (const [place, change] of this.changes.entries()) {
      const counted = change.counts;
      change.counts = !change.isUndone && !change.isReplaced && this.#apply(change, place);
      change.leavesDown = this.isDown;
      if (change.choice === "shield" && change.counts && !counted) this.brokenBy = change;
      if (this.brokenBy === change && !change.counts) this.brokenBy = null;
    }
  }

  /** Returns false for a claim on armor that is not there. */
  #apply({ kind, by, max, choice, row, points, hasShield }, place) {
    const fight = this.fightOf(row);
    if (choice === "armor") return fight.spent < (fight.points ?? points) && ++fight.spent > 0;
    if (choice === "shield") return !fight.shieldUsed && (fight.shieldUsed = true);
    if (kind === "repair") fight.shieldUsed = false;
    if (REFRESHES.includes(kind)) {
      Object.assign(fight, { endedAt: place, points, shieldUsed: fight.shieldUsed || !hasShield });
      this.fights.push({ spent: 0, endedAt: Infinity });
    }
    if (by) {
      const health = Math.min(this.healthAt(max) + by, max);
      this.excess = by > 0 ? 0 : this.excess + Math.max(-health, 0);
      [this.damage, this.isDown] = [max - Math.max(health, 0), health <= 0];
    }
    return true;
  }

  /** A hit is answered with the armor of the fight in which it was dealt. With no row, it is the present fight. */
  fightOf(row) {
    return row ? this.fights.find(({ endedAt }) => endedAt >= row.dealtAt) : this.fights.at(-1);
  }

  armorFor(row) {
    const { points = this.points, spent, shieldUsed } = this.fightOf(row);
    return { left: Math.max(points - spent, 0), hasShield: this.shield && !this.brokenBy && !shieldUsed };
  }

  choicesFor(row) {
    const { left, hasShield } = this.armorFor(row);
    if (row.kind === "direct" || row.kind === "healing") return ["take"];
    return ["take", ...(left ? ["armor"] : []), ...(hasShield ? ["shield"] : [])];
  }

  /** The change that an answer to a row would be. */
  answer(row, choice) {
    const kind = row.kind === "healing" ? "healing" : "hit";
    const by = choice !== "take" ? 0 : kind === "healing" ? row.amount : -row.amount;
    return { kind, row, choice, by, max: this.max, points: this.points };
  }

  /** The change that a refresh, the end of a fight or a Rest would be. */
  recovery(kind, byGM = true) {
    const by = kind === "rest" ? Infinity : 0;
    return { kind, byGM, by, max: this.max, points: this.points, hasShield: this.armorFor().hasShield };
  }

  add(change) {
    const { row, kind } = change;
    if (row?.answer) row.answer.isReplaced = true;
    if (row) row.answer = change;
    if (kind === "rest" || kind === "fightEnd") this.cards = this.cards.filter(({ severity }) => severity !== "minor");
    this.changes.push(change);
  }

  undo(change) {
    change.isUndone = true;
    if (change.row) change.row.waitsSince = this.changes.length;
  }

  /** The changes that have come since a place in the list. */
  since(place) {
    return this.changes.slice(place);
  }

  /** After a Rest, only the GM can undo what came before it. */
  mayUndo(change, isGM) {
    const hasRested = this.since(this.changes.indexOf(change)).some(({ kind }) => kind === "rest");
    return change.kind !== "rest" && change.kind !== "fightEnd" && (isGM || !hasRested);
  }

  /** The GM's Rest closes a hit that waits, and any Rest closes a healing. */
  stateOf(row) {
    if (row.answer?.counts) return "applied";
    const closes = ({ kind, byGM }) => kind === "rest" && (byGM || row.kind === "healing");
    return this.isDead || this.since(row.waitsSince).some(closes) ? "closed" : "waiting";
  }

  /** A test closes to its roller once they have rested or ended a fight. */
  isDoneSince(place) {
    return this.since(place).some(({ kind }) => kind === "rest" || kind === "fightEnd");
  }

  earnsCritical({ kind, choice, row, leavesDown }) {
    if (kind !== "hit" || choice !== "take") return false;
    return leavesDown ? !this.isOpponent : row.kind === "attack" && row.amount === 2;
  }

  get state() {
    const { left, hasShield } = this.armorFor();
    return {
      health: this.health,
      storedHealth: this.healthAt(this.ownMax),
      excess: this.excess,
      max: this.max,
      armor: left + Number(hasShield),
      isShieldBroken: this.brokenBy !== null,
      cards: this.cards.map(({ id }) => id).sort((a, b) => a.localeCompare(b)),
      defeated: this.isOut,
    };
  }
}

const LADDER_COSTS = { 1: 1, 2: 3, 3: 6, 4: 10 };

export class Fudger {
  /** Enough to buy from the start. */
  points = 20;
  skills = [{ name: "Do Anything", level: 0 }];
  lastRoll = null;

  constructor({ uuid, owners }) {
    Object.assign(this, { uuid, owners });
  }

  earn(dice, failed) {
    this.points += sum(dice) === -4 ? 2 : Number(failed);
  }

  /** Undefined if this roll sells nothing now. */
  priceOn(roll) {
    const price = 4 - sum(roll.dice) + LADDER_COSTS[roll.level + 1];
    return roll.settled && !roll.bought && this.lastRoll === roll.id && price <= this.points ? price : undefined;
  }

  get state() {
    return { points: this.points, skills: this.skills.map(({ name, level }) => `${name} ${level}`).sort() };
  }
}

export function settleFudge(roll, opponent, dice, level) {
  const margin = sum(roll.dice) + roll.level - sum(dice) - level;
  roll.settled = true;
  roll.actor.earn(roll.dice, margin <= 0);
  opponent?.earn(dice, margin > 0);
  if (opponent) opponent.lastRoll = roll.id;
}
