import { give, spawn } from "../scenarios/cast.ts";
import { gear } from "../scenarios/flex-edge/gear/cast.ts";
import { expect } from "../support/table.ts";
import type { Club, Move } from "./club.ts";

const STOCK = { Coin: 200, Flare: 9, Idol: 1 };

const kindsOf = (counts) => Object.keys(counts).filter((name) => counts[name] > 0);

/** Random gifts, loot, undos and uses. The model is how many of each kind every holder has, even one that is deleted. */
export class GearMoves {
  holders = [];
  /** The newest loot card: its message, its holder, its takes, and how many of each kind nobody has taken. */
  offer;
  /** The first moves, so that even a short run takes loot from a deleted token and restores it. */
  #opening = [
    () => [this.offerLoot(this.holders.at(-1))],
    () => [this.deleteToken(this.offer.holder)],
    () => this.take(),
    () => [this.restoreToken(this.offer.holder)],
  ];

  constructor(readonly club: Club) {}

  async setUp(heroes) {
    const { gm } = this.club.seats;
    const items = Object.entries(STOCK).map(([name, quantity]) => gear(name, { quantity }));
    for (const { uuid } of heroes) await give(gm, uuid, ...items);
    const mules = await spawn(gm, { name: "Mule", items }, 2);
    const all = [...heroes, ...mules.map((uuid, n) => ({ name: `Mule ${n + 1}`, uuid, owners: [] }))];
    this.holders = all.map(({ name, uuid, owners }) => ({ name: name.toLowerCase(), uuid, owners, has: { ...STOCK } }));
  }

  get present() {
    return this.holders.filter(({ deleted }) => !deleted);
  }

  /** How many of each kind can be taken now. */
  get left() {
    const { holder, untaken = {} } = this.offer ?? {};
    return Object.fromEntries(Object.keys(untaken).map((name) => [name, Math.min(untaken[name], holder.has[name])]));
  }

  moves(): Move[] {
    const { club } = this;
    if (club.hasGM && this.#opening.length > 0) return this.#opening.shift()();
    if (club.hasGM && club.roll(2) === 0) return this.lootMoves();
    const holder = club.pick(this.present.filter((each) => kindsOf(each.has)[0] && club.mayAct(each)[0]));
    if (!holder) return [];
    const name = club.pick(kindsOf(holder.has));
    const [user, rival = user] = club.rivalsFor(holder);
    if (club.roll(4) === 0) return [user, rival].map((each) => this.useOne(holder, name, each));
    const receiver = club.pick(this.present.filter((other) => other !== holder));
    const gift = this.give(holder, receiver, name, user);
    // The gift crosses with a use of the stack that it joins, or of the one that it leaves.
    const [busy, spare] = club.roll(2)
      ? [receiver, receiver.has[name]]
      : [holder, holder.has[name] - gift.data.quantity];
    const other = club.mayAct(busy).find((each) => each !== user);
    return other && spare > 0 ? [gift, this.useOne(busy, name, other)] : [gift];
  }

  lootMoves(): Move[] {
    const { club, offer } = this;
    const mule = club.pick(this.holders.filter(({ owners }) => owners.length === 0));
    const kind = club.roll(8);
    if (kind < 2) return [mule.deleted ? this.restoreToken(mule) : this.deleteToken(mule)];
    if (kind === 2 && offer?.takes[0]) return [this.undoTake()];
    if (kind < 7 && kindsOf(this.left)[0]) return this.take();
    if (mule.deleted) return [this.restoreToken(mule)];
    return kindsOf(mule.has)[0] ? [this.offerLoot(mule)] : [];
  }

  deleteToken(holder): Move {
    return {
      user: "gm",
      name: `delete the token of ${holder.name}`,
      async act({ uuid }) {
        const { token } = fromUuidSync(uuid);
        const saved = JSON.stringify({ scene: token.parent.id, data: token.toObject() });
        await token.delete();
        return saved;
      },
      data: { uuid: holder.uuid },
      done: (saved) => (holder.deleted = JSON.parse(saved)),
    };
  }

  restoreToken(holder): Move {
    return {
      user: "gm",
      name: `restore the token of ${holder.name}`,
      async act({ scene, data }) {
        await game.scenes.get(scene).createEmbeddedDocuments("Token", [data], { keepId: true, isUndo: true });
      },
      data: holder.deleted,
      done: () => {
        holder.deleted = undefined;
        this.club.count("restored tokens");
      },
    };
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
    const receiver = this.present.find((other) => other !== giver);
    return giver && this.give(giver, receiver, kindsOf(giver.has)[0], giver.owners[0]);
  }

  moved(giver, receiver, name, quantity) {
    giver.has[name] -= quantity;
    receiver.has[name] += quantity;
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
        this.offer = { id, holder, untaken: { ...holder.has }, takes: [] };
      },
    };
  }

  /** One player takes some, or both click Take at once. */
  take(): Move[] {
    const { club, offer, left } = this;
    const { id, holder } = offer;
    const name = club.pick(kindsOf(left));
    const quantity = club.roll(3) === 0 ? left[name] : 1 + club.roll(left[name]);
    const done = async () => {
      const lastTake = (it) =>
        game.messages
          .get(it.id)
          .system.pieces.find((piece) => piece.name === it.name)
          .takes.at(-1);
      const taken = await club.seats.player1.run(lastTake, { id, name });
      const taker = this.holders.find(({ uuid }) => uuid === taken.taker.actor);
      offer.takes.push({ id: taken.id, name, quantity, taker });
      offer.untaken[name] -= quantity;
      this.moved(holder, taker, name, quantity);
    };
    async function act(it) {
      const selector = `#chat [data-message-id="${it.id}"] [data-flex-action=${it.action}][aria-label$="${it.name}"]`;
      document.querySelector(selector).click();
      if (it.action === "take") return;
      const box = await new Promise((resolve) =>
        Hooks.on(
          "renderApplicationV2",
          ({ element }) => element.querySelector(".fe-give") && resolve(element.quantity),
        ),
      );
      box.value = it.quantity;
      box.form.querySelector("[data-action=give]").click();
    }
    const action = quantity < left[name] ? "takeSome" : "take";
    const click = { name: `take ${quantity} ${name}`, act, data: { id, name, action, quantity } };
    const [first, second] = club.roll(2) ? ["player1", "player2"] : ["player2", "player1"];
    return [...(action === "take" ? [{ ...click, user: first }] : []), { ...click, user: second, done }];
  }

  /** It is refused if the taker has too few left. */
  undoTake(): Move {
    const { offer } = this;
    const { id, name, quantity, taker } = offer.takes.pop();
    return {
      user: "gm",
      name: `undo ${taker.name}'s take of ${quantity} ${name}`,
      act: (it) => document.querySelector(`#chat [data-take="${it.id}"]`).click(),
      data: { id },
      done: () => {
        if (taker.has[name] < quantity) return;
        offer.untaken[name] += quantity;
        this.moved(taker, offer.holder, name, quantity);
        this.club.count("undone loot");
      },
    };
  }

  /** The GM has cleared the chat log, and these messages are left. */
  cleared(left: string[]) {
    const { offer } = this;
    if (!offer || left.includes(offer.id)) return;
    expect(kindsOf(this.left)).toEqual([]);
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
    const asked = { uuids: this.present.map(({ uuid }) => uuid), names: Object.keys(STOCK) };
    const expected = this.present.map(({ has }) => Object.values(has).map((count) => (count ? [count] : [])));
    expect(await seat.page.evaluate(read, asked), `gear, as ${seat.user}`).toEqual(expected);

    const readCard = (id) =>
      [...document.querySelectorAll(`#chat [data-message-id="${id}"] [data-flex-action=take]`)].map(
        (it) => it.ariaLabel,
      );
    const offered = kindsOf(this.left).map(
      (name) => `Take ${this.left[name] > 1 ? `${this.left[name]} × ` : ""}${name}`,
    );
    if (this.offer && (await seat.page.locator(`#chat [data-message-id="${this.offer.id}"]`).count())) {
      expect(new Set(await seat.page.evaluate(readCard, this.offer.id)), `loot, as ${seat.user}`).toEqual(
        new Set(offered),
      );
    }
  }
}
