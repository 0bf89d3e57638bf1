import { clickTogether, give, spawn } from "../scenarios/cast.ts";
import { gear, gift } from "../scenarios/flex-edge/gear/cast.ts";
import { expect } from "../support/table.ts";
import type { Club } from "./club.ts";

const STOCK = { Coin: 40, Flare: 3, Idol: 1 };
/** A gift's note, giver, receiver and line. A cut after any of them leaves the next GM to finish. */
const WRITES = 4;

/** Random gifts and loot. The model is how many of each kind every holder has, so no total can change. */
export class GearMoves {
  holders = [];
  /** The newest loot card: its message, its holder, and how many of each kind it still offers. */
  offer;

  constructor(readonly club: Club) {}

  async setUp(heroes) {
    const { gm } = this.club.seats;
    const items = Object.entries(STOCK).map(([name, quantity]) => gear(name, { quantity }));
    for (const { uuid } of heroes) await give(gm, uuid, ...items);
    const mules = (await spawn(gm, { name: "Mule", items }, 2)).map((uuid) => ({ uuid, owner: "gm" }));
    this.holders = [...heroes, ...mules].map(({ uuid, owner }) => ({ uuid, owner, has: { ...STOCK } }));
  }

  async move() {
    const { club, offer } = this;
    const giver = club.pick(this.holders.filter(({ has }) => Object.values(has).some(Boolean)));
    const kind = club.roll(6);
    if (kind < 3) return this.give(giver);
    if (offer && Object.values(offer.left).some(Boolean) && kind < 5) return this.take();
    const mule = this.holders.find(({ owner, has }) => owner === "gm" && Object.values(has).some(Boolean));
    return mule ? this.offerLoot(mule) : this.give(giver);
  }

  moved(giver, receiver, name, quantity) {
    giver.has[name] -= quantity;
    receiver.has[name] += quantity;
    const { holder, left } = this.offer ?? {};
    if (holder === giver && left[name]) left[name] = Math.min(left[name], giver.has[name]);
  }

  /** It gives more than half, so that a second try of the same gift must be refused. */
  async give(giver) {
    const { club } = this;
    const receiver = club.pick(this.holders.filter((other) => other !== giver));
    const name = club.pick(Object.keys(STOCK).filter((each) => giver.has[each] > 0));
    const quantity = giver.has[name] - club.roll(Math.ceil(giver.has[name] / 2));
    const ask = (seat) => gift(seat, giver.uuid, name, receiver.uuid, quantity);
    await club.request(club.mayAct(giver), ["give"], WRITES, ask);
    this.moved(giver, receiver, name, quantity);
    club.tally.gifts++;
  }

  async offerLoot(holder) {
    const { gm2 } = this.club.seats;
    const sheet = await gm2.showSheet(holder.uuid);
    await sheet.locator("[data-action=offerLoot]").dispatchEvent("click");
    const newest = () => gm2.run(() => game.messages.contents.findLast(({ type }) => type === "loot")?.id);
    await expect.poll(async () => [undefined, this.offer?.id].includes(await newest())).toBe(false);
    await gm2.run(async (uuid) => (await fromUuidSync(uuid).sheet.close()).id, holder.uuid);
    this.offer = { id: await newest(), holder, left: { ...holder.has } };
    await this.take();
  }

  /** Both players click at once. */
  async take() {
    const { club, offer } = this;
    const name = club.pick(Object.keys(STOCK).filter((each) => offer.left[each] > 0));
    const quantity = offer.left[name];
    const label = `Take ${quantity > 1 ? `${quantity} × ` : ""}${name}`;
    const buttons = ["player1", "player2"].map((user) => club.seats[user].card(offer.id).getByLabel(label));
    await clickTogether(...buttons);
    const taker = ({ id, wanted }) =>
      game.messages.get(id).system.pieces.find((piece) => piece.name === wanted).taker.actor;
    const takenBy = () => club.seats.player1.run(taker, { id: offer.id, wanted: name });
    await expect.poll(takenBy).not.toBe("");
    await club.table.settled();
    const winner = await takenBy();
    this.moved(
      offer.holder,
      this.holders.find(({ uuid }) => uuid === winner),
      name,
      quantity,
    );
    offer.left[name] = 0;
    club.tally.loot++;
  }

  /** Each kind is one stack, or none. */
  async check(seat, made) {
    const read = ({ uuids, names }) =>
      uuids.map((uuid) =>
        names.map((name) =>
          fromUuidSync(uuid)
            .items.filter((item) => item.name === name)
            .map(({ system }) => system.quantity),
        ),
      );
    const found = await seat.run(read, { uuids: this.holders.map(({ uuid }) => uuid), names: Object.keys(STOCK) });
    const expected = this.holders.map(({ has }) => Object.values(has).map((count) => (count ? [count] : [])));
    expect(found, `gear as ${seat.user} after ${made} moves`).toEqual(expected);
  }
}
