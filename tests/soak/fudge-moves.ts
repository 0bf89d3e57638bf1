import { expect } from "../support/table.ts";
import type { Club, Move } from "./club.ts";
import { Fudger, settleFudge } from "./model.ts";

/** Random moves of Roll for Fudge, each made at the table and replayed in the model. */
export class FudgeMoves {
  fudgers: Fudger[] = [];
  bought = 0;

  constructor(readonly club: Club) {}

  async setUp() {
    for (const owner of ["player1", "player2"]) {
      const id = await this.club.seats[owner].run(() => game.user.id);
      const create = async (user) =>
        (await Actor.create({ name: user, type: "fudge", system: { points: 20 }, ownership: { [user]: 3 } })).uuid;
      this.fudgers.push(new Fudger({ uuid: await this.club.seats.gm.run(create, id), owners: [owner] }));
    }
  }

  moves(): Move[] {
    const actor = this.club.pick(this.fudgers);
    const { roll } = actor;
    if (roll && !roll.settled && this.club.hasGM && this.club.roll(8)) return this.oppose(roll);
    return roll && this.club.roll(2) ? this.buy(roll) : [this.act(actor)];
  }

  /** With no GM, the player rolls against a level. */
  act(actor): Move {
    const { name, level } = this.club.pick(actor.skills.slice(-4));
    const opposition = this.club.hasGM ? undefined : this.club.roll(3) - 1;
    return {
      user: actor.owners[0],
      name: `roll ${name}`,
      act: async (it) => (await game.system.api.rollFudge(fromUuidSync(it.uuid), it.options)).id,
      data: { uuid: actor.uuid, options: { skill: name, opposition } },
      done: async (id) => {
        const [dice, opposing] = await this.diceOf(id);
        actor.lastRoll = id;
        actor.roll = { id, actor, dice, level };
        if (opposition !== undefined) settleFudge(actor.roll, null, opposing, opposition);
      },
    };
  }

  diceOf(id) {
    const read = (card) => game.messages.get(card).rolls.map(({ dice }) => dice[0].results.map(({ result }) => result));
    return this.club.seats.player1.page.evaluate(read, id);
  }

  oppose(roll): Move[] {
    const { club } = this;
    const opponent = club.roll(2) ? this.fudgers.find((other) => other !== roll.actor) : null;
    return club.rivalsFor(opponent ?? { owners: [] }).map((user) => {
      const { name: skill, level } = opponent ? club.pick(opponent.skills) : { level: club.roll(5) - 1 };
      return {
        user,
        name: `oppose ${roll.id} at ${level}`,
        act: ({ id, uuid, ...it }) =>
          game.system.api.opposeFudge(id, uuid ? { actor: fromUuidSync(uuid), skill: it.skill } : { level: it.level }),
        data: { id: roll.id, uuid: opponent?.uuid, skill, level },
        claim: `oppose ${roll.id}`,
        done: async () => settleFudge(roll, opponent, (await this.diceOf(roll.id))[1], level),
      };
    });
  }

  buy(roll): Move[] {
    const { actor } = roll;
    const price = actor.priceOn(roll);
    return this.club.rivalsFor(actor).map((user) => {
      const name = `Knack ${++this.bought}`;
      return {
        user,
        name: `buy ${name} on ${roll.id}`,
        act: async (it) => {
          await game.system.api.buySkill(it.id, { name: it.name });
        },
        data: { id: roll.id, name },
        ...(price === undefined ? { isForbidden: true } : { claim: `buy ${roll.id}` }),
        done: () => {
          actor.points -= price;
          actor.skills.push({ name, level: roll.level + 1 });
          roll.bought = true;
          this.club.count("purchases");
        },
      };
    });
  }

  /** The GM has cleared the chat log, and these messages are left. */
  cleared(left: string[]) {
    for (const actor of this.fudgers.filter(({ roll }) => roll && !left.includes(roll.id))) {
      const { roll } = actor;
      expect([roll.settled, actor.priceOn(roll)], "a cleared roll waited for nothing").toEqual([true, undefined]);
      actor.roll = null;
    }
  }

  async check(seat) {
    const read = (uuids) =>
      uuids.map((uuid) => {
        const { system, items } = fromUuidSync(uuid);
        return { points: system.points, skills: items.map((skill) => `${skill.name} ${skill.system.level}`).sort() };
      });
    const uuids = this.fudgers.map(({ uuid }) => uuid);
    const expected = this.fudgers.map(({ state }) => state);
    expect(await seat.page.evaluate(read, uuids), `Roll for Fudge, as ${seat.user}`).toEqual(expected);
  }
}
