import { give, spawn } from "../scenarios/cast.ts";
import { gear } from "../scenarios/flex-edge/gear/cast.ts";
import { expect } from "../support/table.ts";
import type { Club, Move } from "./club.ts";

const STOCK = { Coin: 200, Flare: 9, Idol: 1 };

const kindsOf = (counts) => Object.keys(counts).filter((name) => counts[name] > 0);

/** Random gifts, loot and uses. The model is how many of each kind every holder has. */
export class GearMoves {
  holders = [];
  /** The newest loot card: its message, its holder, and how many of each kind it still offers. */
  offer;
  #offers = 0;

  constructor(readonly club: Club) {}

  async setUp(heroes) {
    const { gm } = this.club.seats;
    const items = Object.entries(STOCK).map(([name, quantity]) => gear(name, { quantity }));
    for (const { uuid } of heroes) await give(gm, uuid, ...items);
    const mules = await spawn(gm, { name: "Mule", items }, 2);
    const all = [...heroes, ...mules.map((uuid, n) => ({ name: `Mule ${n + 1}`, uuid, owners: [] }))];
    this.holders = all.map(({ name, uuid, owners }) => ({ name: name.toLowerCase(), uuid, owners, has: { ...STOCK } }));
  }

  moves(): Move[] {
    const { club, offer } = this;
    const holder = club.pick(this.holders.filter((each) => kindsOf(each.has)[0] && club.mayAct(each)[0]));
    if (!holder) return [];
    const name = club.pick(kindsOf(holder.has));
    const [user, rival = user] = club.rivalsFor(holder);
    const kind = club.roll(10);
    if (kind < 2) return [user, rival].map((each) => this.useOne(holder, name, each));
    if (kind < 7 || !club.hasGM) {
      const receiver = club.pick(this.holders.filter((other) => other !== holder));
      const gift = this.give(holder, receiver, name, user);
      // The gift crosses with a use of the stack that it joins, or of the one that it leaves.
      const [busy, spare] = club.roll(2)
        ? [receiver, receiver.has[name]]
        : [holder, holder.has[name] - gift.data.quantity];
      const other = club.mayAct(busy).find((each) => each !== user);
      return other && spare > 0 ? [gift, this.useOne(busy, name, other)] : [gift];
    }
    if (offer && kindsOf(offer.left)[0]) return this.take();
    return holder.owners.length === 0 ? [this.offerLoot(holder)] : [];
  }

  useOne(holder, name, user): Move {
    return {
      user,
      name: `use one ${name} of ${holder.name}`,
      act: (it) =>
        fromUuidSync(it.uuid)
          .items.find((held) => held.name === it.name && held.system.quantity)
          .system.changeQuantity(-1),
      data: { uuid: holder.uuid, name },
      claim: holder.has[name] === 1 ? `the last ${name}` : undefined,
      done: () => holder.has[name]--,
    };
  }

  /** With no GM, a player can give only between their own actors. */
  give(giver, receiver, name, user): Move {
    const quantity = 1 + this.club.roll(giver.has[name]);
    return {
      user,
      name: `give ${quantity} ${name} from ${giver.name} to ${receiver.name}`,
      async act(it) {
        const item = fromUuidSync(it.from).items.find((held) => held.name === it.name && held.system.quantity);
        await game.system.api.giveGear(item, fromUuidSync(it.to), { quantity: it.quantity });
      },
      data: { from: giver.uuid, to: receiver.uuid, name, quantity },
      isForbidden: !this.club.hasGM && !receiver.owners.includes(user),
      done: () => this.moved(giver, receiver, name, quantity),
    };
  }

  /** A gift that a player asks of the GM's tab. */
  playersGift(): Move | undefined {
    const giver = this.holders.find(({ owners, has }) => owners[0] && kindsOf(has)[0]);
    const receiver = this.holders.find((other) => other !== giver);
    return giver && this.give(giver, receiver, kindsOf(giver.has)[0], giver.owners[0]);
  }

  moved(giver, receiver, name, quantity) {
    giver.has[name] -= quantity;
    receiver.has[name] += quantity;
    const { holder, left } = this.offer ?? {};
    if (holder === giver) left[name] = Math.min(left[name], giver.has[name]);
    this.club.count("gifts and loot");
  }

  offerLoot(holder): Move {
    return {
      user: "gm",
      name: `offer the loot of ${holder.name}`,
      async act({ uuid }) {
        const sheet = await fromUuidSync(uuid).sheet.render(true);
        sheet.element.querySelector("[data-action=offerLoot]").click();
        await sheet.close({ animate: false });
      },
      data: { uuid: holder.uuid },
      done: async () => {
        const id = await this.club.seats.gm.run(
          () => game.messages.contents.findLast(({ type }) => type === "loot").id,
        );
        this.offer = { id, holder, left: { ...holder.has } };
      },
    };
  }

  /** Both players click at once. */
  take(): Move[] {
    const { club, offer } = this;
    const { id, holder, left } = offer;
    const name = club.pick(kindsOf(left));
    const quantity = Math.min(left[name], holder.has[name]);
    if (quantity === 0) {
      this.offer = undefined;
      return [];
    }
    const act = (it) => document.querySelector(`#chat [data-message-id="${it.id}"] [aria-label$="${it.name}"]`).click();
    const done = async () => {
      const takerOf = (it) =>
        game.messages.get(it.id).system.pieces.find((piece) => piece.name === it.name).taker.actor;
      const winner = await club.seats.player1.run(takerOf, { id, name });
      this.moved(
        holder,
        this.holders.find(({ uuid }) => uuid === winner),
        name,
        quantity,
      );
      left[name] = 0;
    };
    const click = { name: `take ${name}`, act, data: { id, name } };
    return [
      { ...click, user: "player1" },
      { ...click, user: "player2", done },
    ];
  }

  /** The GM has cleared the chat log, and these messages are left. */
  cleared(left: string[]) {
    const { offer } = this;
    if (!offer || left.includes(offer.id)) return;
    expect(kindsOf(offer.left).filter((name) => offer.holder.has[name] > 0)).toEqual([]);
    this.offer = undefined;
  }

  /** Each kind is one stack, or none. */
  async check(seat) {
    const read = ({ uuids, names }) =>
      uuids.map((uuid) =>
        names.map((name) =>
          fromUuidSync(uuid)
            .items.filter((item) => item.name === name && item.system.quantity > 0)
            .map(({ system }) => system.quantity),
        ),
      );
    const asked = { uuids: this.holders.map(({ uuid }) => uuid), names: Object.keys(STOCK) };
    const expected = this.holders.map(({ has }) => Object.values(has).map((count) => (count ? [count] : [])));
    expect(await seat.page.evaluate(read, asked), `gear, as ${seat.user}`).toEqual(expected);
  }
}
