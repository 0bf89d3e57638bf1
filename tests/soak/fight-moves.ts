import { answer, ARMOR, attack, change, give, SHIELD, spawn, uuidOf } from "../scenarios/cast.ts";
import { expect } from "../support/table.ts";
import type { Club } from "./club.ts";
import { Fighter } from "./model.ts";

const CARDS_KEPT = 12;

/** Random moves of a Flex Edge fight, each made at the table and replayed in the model. */
export class FightMoves {
  fighters: Fighter[] = [];
  hits = [];
  drawn = new Set();
  /** How many cards with rows were posted. Each kind comes in turn, so that a short run meets them all. */
  posted = 0;

  constructor(readonly club: Club) {}

  async setUp() {
    const { gm } = this.club.seats;
    await gm.run(async () => {
      await game.settings.set("flex-edge", "criticals", "automatic");
    });
    const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
    await give(gm, elaran, { ...ARMOR, system: { armor: 2 } });
    await give(gm, thrack, ARMOR, SHIELD);
    const bandits = await spawn(gm, { system: { health: { max: 6 } }, items: [ARMOR] }, 2);
    this.fighters = [
      new Fighter({ uuid: elaran, owner: "player1", max: 5, armor: 2 }),
      new Fighter({ uuid: thrack, owner: "player2", max: 5, armor: 1, shield: true }),
      ...bandits.map((uuid) => new Fighter({ uuid, owner: "gm", max: 6, armor: 1, isOpponent: true })),
    ];
  }

  move() {
    const { club } = this;
    const fighter = club.pick(this.fighters);
    const hit = club.pick(this.hits);
    const kind = club.roll(25);
    if (kind < 5 || this.posted < 5 || !hit) return this.post(fighter);
    if (kind < 6) return this.overstep(hit);
    if (kind < 15) return hit.choice ? this.undo(hit) : this.settle(hit);
    if (kind < 16) return this.draw(fighter);
    if (kind < 19) return this.edit(fighter);
    if (kind < 21) return this.toggleEffect(fighter);
    return kind < 22 ? this.deleteCard(hit) : this.tend(fighter);
  }

  seatOf(fighter) {
    return this.club.seats[this.club.pick(this.club.mayAct(fighter))];
  }

  async post(fighter) {
    const kind = ["attack", "volley", "healing", "harm", "direct", "attack"][this.posted++ % 6];
    await (kind === "attack" ? this.attack(fighter) : kind === "volley" ? this.volley() : this.deal(fighter, kind));
    if (this.hits.length > CARDS_KEPT) await this.deleteCard(this.hits[0]);
  }

  /** Harm or healing, from the GM or the victim's owner. */
  async deal(victim, kind) {
    const damage = 1 + this.club.roll(3);
    const id = await this.seatOf(victim).run(
      async (given) => {
        const call = game.system.api[given.kind === "healing" ? "heal" : "harm"];
        return (await call([fromUuidSync(given.uuid)], { amount: given.damage, direct: given.kind === "direct" })).id;
      },
      { uuid: victim.uuid, kind, damage },
    );
    const hit = { id, victim, damage, kind };
    this.hits.push(hit);
    if (kind === "healing" || (victim.isOpponent && victim.choicesFor(hit).length === 1))
      await this.takeCards(victim, victim.settle(hit, "take"), hit);
  }

  /** The opponents attack one character each. */
  async volley() {
    const [attackers, victims] = [true, undefined].map((side) =>
      this.fighters.filter((each) => each.isOpponent === side),
    );
    const damages = victims.map(() => 1 + this.club.roll(2));
    const id = await this.seatOf(attackers[0]).run(
      async (given) => {
        const hook = Hooks.on("flex-edge.preTest", (_actor, test) => void (test.pool = { check: 3, edge: 0 }));
        preview.loadDice(given.faces.map((result) => ({ faces: 6, result })));
        const [actors, targets] = given.sides.map((uuids) => uuids.map((uuid) => fromUuidSync(uuid)));
        const message = await game.system.api.rollVolley(actors, { targets });
        Hooks.off("flex-edge.preTest", hook);
        return message.id;
      },
      {
        sides: [attackers, victims].map((side) => side.map(({ uuid }) => uuid)),
        faces: damages.flatMap((damage) => (damage > 1 ? [5, 5, 6] : [5, 1, 1])),
      },
    );
    this.hits.push(...victims.map((victim, place) => ({ id, victim, damage: damages[place] })));
  }

  async attack(by) {
    const victim = this.club.pick(this.fighters.filter((other) => other !== by));
    const seat = this.seatOf(by);
    const damage = 1 + this.club.roll(2);
    // A hook fixes the pool, so that the loaded dice fit it whatever hinders the attacker.
    await seat.run(
      () => void Hooks.once("flex-edge.preTest", (_actor, test) => void (test.pool = { check: 3, edge: 0 })),
    );
    const hit = { id: await attack(seat, by.uuid, [victim.uuid], damage > 1 ? [5, 5, 6] : [5, 1, 1]), victim, damage };
    this.hits.push(hit);
    if (!by.isOut && victim.isOpponent && victim.choices.length === 1)
      await this.takeCards(victim, victim.settle(hit, "take"), hit);
  }

  /** Whatever the card has done stays done, and so does a critical whose message goes with it. */
  async deleteCard(hit) {
    this.hits = this.hits.filter((other) => other.id !== hit.id);
    const ids = [hit.id, ...hit.victim.cards.filter((card) => card.hit === hit).map(({ id }) => id)];
    const { gm2 } = this.club.seats;
    await gm2.settled();
    await gm2.run(async (given) => {
      for (const id of given) await game.messages.get(id)?.delete();
    }, ids);
    this.club.tally.deletions++;
  }

  async edit(fighter) {
    fighter.edit(this.club.roll(fighter.max + 1));
    await change(this.seatOf(fighter), fighter.uuid, { "system.health.value": fighter.health });
    this.club.tally.edits++;
  }

  async toggleEffect(fighter) {
    fighter.bonus = fighter.bonus ? 0 : 2;
    await this.seatOf(fighter).run(async (uuid) => {
      const actor = fromUuidSync(uuid);
      const effect = { name: "Vigor", changes: [{ key: "system.health.max", mode: 2, value: "2" }] };
      await (actor.effects.getName("Vigor")?.delete() ?? actor.createEmbeddedDocuments("ActiveEffect", [effect]));
    }, fighter.uuid);
    this.club.tally.effects++;
  }

  async settle(hit) {
    const { id, victim } = hit;
    const ask = (seat, choice) => answer(seat, id, victim.uuid, choice);
    const choice = await this.club.request(this.club.mayAct(victim), victim.choicesFor(hit), 2, ask);
    await this.takeCards(victim, victim.settle(hit, choice), hit);
  }

  async undo(hit) {
    const { id, victim } = hit;
    await this.club.request(this.club.mayAct(victim), ["undo"], 1, (seat) => answer(seat, id, victim.uuid, "undo"));
    victim.undo(hit);
  }

  overstep({ id, victim, choice }) {
    const stranger = victim.owner === "player1" ? "player2" : "player1";
    return this.club.refused(stranger, (seat) => answer(seat, id, victim.uuid, choice ? "undo" : "take"));
  }

  async draw(fighter) {
    await this.seatOf(fighter).run(async (uuid) => {
      await game.system.api.drawCritical(fromUuidSync(uuid));
    }, fighter.uuid);
    await this.takeCards(fighter, true);
  }

  /** The model knows how many cards a move draws. Which ones came up is the dice's say, read from the chat. */
  async takeCards(fighter, earned, hit?) {
    const { gm } = this.club.seats;
    await gm.settled();
    const posted = await gm.run(() =>
      game.messages
        .filter(({ type }) => type === "critical")
        .map(({ id, system: { card } }) => {
          return { id, severity: card.system.severity, hinders: card.system.hindrance.kind };
        }),
    );
    const fresh = posted.filter(({ id }) => !this.drawn.has(id));
    expect(fresh).toHaveLength(Number(earned));
    for (const card of fresh) {
      this.drawn.add(card.id);
      fighter.cards.push({ ...card, hit });
    }
  }

  async tend(fighter) {
    const seat = this.seatOf(fighter);
    const call = (method) =>
      seat.run(({ uuid, name }) => fromUuidSync(uuid).system[name](), { uuid: fighter.uuid, name: method });
    const kind = this.club.pick(["rest", "refresh", "repair", "remove"]);
    if (kind === "refresh") {
      fighter.refresh();
      await call("refreshArmor");
    } else if (kind === "repair") {
      fighter.brokenBy = null;
      await call("repairShields");
    } else if (kind === "remove") {
      const ids = fighter.cards.splice(0).map(({ id }) => id);
      const remove = async (given) => {
        await fromUuidSync(given.uuid).deleteEmbeddedDocuments("Item", given.ids);
      };
      if (ids.length > 0) await seat.run(remove, { uuid: fighter.uuid, ids });
    } else {
      fighter.rest();
      await call("rest");
    }
  }
}
