import type { Club } from "./club.ts";
import { Fudger, settleFudge } from "./model.ts";

/** Calls a function of the API on a card, with any `actor` given by UUID. Gives the refusal's message, or "done". */
function call(seat, name, id, options) {
  return seat.run(
    (given) => {
      const actor = given.options.actor && fromUuidSync(given.options.actor);
      const asked = game.system.api[given.name](game.messages.get(given.id), { ...given.options, actor });
      return asked.then(
        () => "done",
        (error) => error.message,
      );
    },
    { name, id, options },
  );
}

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
      this.fudgers.push(new Fudger({ uuid: await this.club.seats.gm.run(create, id), owner }));
    }
  }

  move() {
    const actor = this.club.pick(this.fudgers);
    const { roll } = actor;
    if (roll && !roll.settled && this.club.roll(8)) return this.oppose(roll);
    return roll && this.club.roll(2) ? this.buy(roll) : this.act(actor);
  }

  async act(actor) {
    const { name, level } = this.club.pick(actor.skills.slice(-4));
    const dice = Array.from({ length: 4 }, () => this.club.roll(3) - 1);
    const seat = this.club.seats[actor.owner];
    const roll = async ({ uuid, skill, faces }) => {
      preview.loadDice(faces.map((result) => ({ faces: "f", result })));
      return (await game.system.api.rollFudge(fromUuidSync(uuid), { skill })).id;
    };
    actor.lastRoll = await seat.run(roll, { uuid: actor.uuid, skill: name, faces: dice });
    actor.roll = { id: actor.lastRoll, actor, dice, level };
  }

  async oppose(roll) {
    const opponent = this.club.roll(2) ? this.fudgers.find((other) => other !== roll.actor) : null;
    const choices = opponent
      ? opponent.skills.map(({ name, level }) => ({ level, options: { actor: opponent.uuid, skill: name } }))
      : [-1, 0, 1, 2, 3].map((level) => ({ level, options: { level } }));
    const ask = (seat, { options }) => call(seat, "opposeFudge", roll.id, options);
    const { level } = await this.club.request(this.club.mayAct(opponent ?? { owner: "gm" }), choices, 2, ask);

    const { gm } = this.club.seats;
    await gm.settled();
    const faces = (id) =>
      game.messages
        .get(id)
        .rolls.slice(1)
        .flatMap(({ dice }) => dice[0].results.map(({ result }) => result));
    settleFudge(roll, opponent, await gm.run(faces, roll.id), level);
  }

  async buy(roll) {
    const { actor } = roll;
    const price = actor.priceOn(roll);
    const ask = (seat, name = "Refused") => call(seat, "buySkill", roll.id, { name });
    if (price === undefined) return this.club.refused(actor.owner, ask);

    this.bought++;
    const name = await this.club.request(
      this.club.mayAct(actor),
      [`Knack ${this.bought}`, `Trick ${this.bought}`],
      3,
      ask,
    );
    actor.points -= price;
    actor.skills.push({ name, level: roll.level + 1 });
    roll.bought = true;
  }
}
