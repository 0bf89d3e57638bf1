// The rules once more, as plainly as they can be put, and with nothing imported from the system.
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

export class Fighter {
  excess = 0;
  spent = 0;
  brokenBy = null;
  /** Hits whose cost a Rest or a refresh has not restored. */
  owed = new Set();
  cards = [];

  constructor({ uuid, owner, max, armor, shield, isOpponent }) {
    Object.assign(this, { uuid, owner, max, health: max, worn: armor, shield, isOpponent });
  }

  get armorLeft() {
    return Math.max(this.worn - this.cards.filter(({ hinders }) => hinders === "armor").length - this.spent, 0);
  }

  get choices() {
    return ["take", ...(this.armorLeft ? ["armor"] : []), ...(this.shield && !this.brokenBy ? ["shield"] : [])];
  }

  /** Returns whether the hit earns a critical. */
  settle(hit, choice) {
    hit.choice = choice;
    this.owed.add(hit);
    if (choice === "armor") this.spent++;
    if (choice === "shield") this.brokenBy = hit;
    if (choice !== "take") return false;
    this.excess += Math.max(hit.damage - this.health, 0);
    this.health = Math.max(this.health - hit.damage, 0);
    return this.health === 0 ? !this.isOpponent : hit.damage === 2;
  }

  undo(hit) {
    const owed = this.owed.delete(hit);
    if (owed && hit.choice === "armor") this.spent--;
    if (owed && hit.choice === "take") {
      const offExcess = Math.min(hit.damage, this.excess);
      this.excess -= offExcess;
      this.health = Math.min(this.health + hit.damage - offExcess, this.max);
    }
    if (this.brokenBy === hit) this.brokenBy = null;
    this.cards = this.cards.filter((card) => card.hit !== hit);
    hit.choice = null;
  }

  heal(amount) {
    this.health = Math.min(this.health + amount, this.max);
    this.excess = 0;
  }

  refresh() {
    this.spent = 0;
    for (const hit of this.owed) if (hit.choice === "armor") this.owed.delete(hit);
  }

  rest() {
    this.heal(this.max);
    this.refresh();
    this.owed.clear();
    this.cards = this.cards.filter(({ severity }) => severity !== "minor");
  }

  get state() {
    return {
      health: this.health,
      excess: this.excess,
      armor: this.armorLeft + Number(this.choices.includes("shield")),
      cards: this.cards.map(({ id }) => id).sort((a, b) => a.localeCompare(b)),
      defeated: this.health === 0 || this.cards.some(({ severity }) => severity === "final"),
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
