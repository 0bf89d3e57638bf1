// The rules once more, as plainly as they can be put, and with nothing imported from the system.
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

export class Fighter {
  spent = 0;
  brokenBy = null;
  /** Hits whose armor a Rest or a refresh has not restored. */
  owed = new Set();
  cards = [];
  /** Every change of health that has not been undone, with the maximum at the time. */
  log = [];
  /** What an Active Effect adds to the maximum. */
  bonus = 0;

  constructor({ uuid, owner, max, armor, shield, isOpponent }) {
    Object.assign(this, { uuid, owner, ownMax: max, worn: armor, shield, isOpponent });
  }

  get max() {
    return this.ownMax + this.bonus;
  }

  /** Plays the log from full health. A new maximum keeps the damage, and neither fells nor raises anyone. */
  get wounds() {
    let [damage, isDown, excess] = [0, false, 0];
    const healthAt = (max) => (isDown ? 0 : Math.max(max - damage, 1));
    for (const { by, max } of this.log) {
      const health = Math.min(healthAt(max) + by, max);
      excess = by > 0 ? 0 : excess + Math.max(-health, 0);
      [damage, isDown] = [max - Math.max(health, 0), health <= 0];
    }
    return { health: healthAt(this.max), excess };
  }

  get health() {
    return this.wounds.health;
  }

  get isOut() {
    return this.health === 0 || this.cards.some(({ severity }) => severity === "final");
  }

  get armorLeft() {
    return Math.max(this.worn - this.cards.filter(({ hinders }) => hinders === "armor").length - this.spent, 0);
  }

  get choices() {
    return ["take", ...(this.armorLeft ? ["armor"] : []), ...(this.shield && !this.brokenBy ? ["shield"] : [])];
  }

  choicesFor({ kind }) {
    return kind === "direct" || kind === "healing" ? ["take"] : this.choices;
  }

  /** Returns whether the hit earns a critical. */
  settle(hit, choice) {
    hit.choice = choice;
    this.owed.add(hit);
    if (choice === "armor") this.spent++;
    if (choice === "shield") this.brokenBy = hit;
    if (choice !== "take") return false;
    this.log.push({ hit, by: hit.kind === "healing" ? hit.damage : -hit.damage, max: this.max });
    return this.health === 0 ? !this.isOpponent : !hit.kind && hit.damage === 2;
  }

  undo(hit) {
    const owed = this.owed.delete(hit);
    if (owed && hit.choice === "armor") this.spent--;
    this.log = this.log.filter((change) => change.hit !== hit);
    if (this.brokenBy === hit) this.brokenBy = null;
    this.cards = this.cards.filter((card) => card.hit !== hit);
    hit.choice = null;
  }

  /** A hand edit counts as the difference that it made. */
  edit(health) {
    if (health !== this.health) this.log.push({ by: health - this.health, max: this.max });
  }

  refresh() {
    this.spent = 0;
    for (const hit of this.owed) if (hit.choice === "armor") this.owed.delete(hit);
  }

  rest() {
    this.log.push({ by: Infinity, max: this.max });
    this.refresh();
    this.owed.clear();
    this.cards = this.cards.filter(({ severity }) => severity !== "minor");
  }

  get state() {
    return {
      ...this.wounds,
      max: this.max,
      storedMax: this.ownMax,
      armor: this.armorLeft + Number(this.choices.includes("shield")),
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

  constructor({ uuid, owner }) {
    Object.assign(this, { uuid, owner });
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
