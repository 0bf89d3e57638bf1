import { ARMOR, change as update, give, ONE_DAMAGE, SHIELD, spawn, TWO_DAMAGE, uuidOf } from "../scenarios/cast.ts";
import { expect } from "../support/table.ts";
import type { Club, Move } from "./club.ts";
import { Fighter } from "./model.ts";

const ROWS_KEPT = 10;
/** Older changes may have been folded away, and the armor of older fights forgotten. */
const CHANGES_KEPT = 30;
const FIGHTS_KEPT = 4;

const isGM = (user) => user.startsWith("gm");

/** Runs in a tab. */
function readFight({ uuids, rows }) {
  const fighters = uuids.map((uuid) => {
    const { system, items, statuses } = fromUuidSync(uuid);
    const { value: health, excess, max } = system.health;
    return {
      health,
      storedHealth: system.toObject().health.value,
      excess,
      max,
      armor: system.armor.value,
      isShieldBroken: items.some((item) => item.system.shield && item.system.broken),
      cards: items
        .filter(({ type }) => type === "critical")
        .map(({ id }) => id)
        .sort((a, b) => a.localeCompare(b)),
      defeated: statuses.has("dead"),
    };
  });
  const readRow = ({ id, uuid, hasRoller }) => {
    const card = game.messages.get(id).system;
    return { state: card.rows.find(({ target }) => target === uuid).state, isClosed: hasRoller && card.isClosed("") };
  };
  return { fighters, rows: rows.map(readRow) };
}

/** Runs in a tab: what the model cannot know, which is the order of changes made at once, and the cards drawn. */
function readChance(uuids) {
  return uuids.map((uuid) => {
    const { system, items } = fromUuidSync(uuid);
    const entries = system.replay.changes.slice(-40).map(({ entry: { id, kind, message, by }, status }) => {
      return { id, kind, message, by, status };
    });
    const cards = items
      .filter(({ type }) => type === "critical")
      .map(({ id, system: { severity, hindrance, escape } }) => {
        const hit = game.messages.get(id)?.system.follows;
        return { id, severity, hinders: hindrance.kind, fate: escape.fate, hit };
      });
    return { entries, cards };
  });
}

/** Random moves of a Flex Edge fight, each made at the table and replayed in the model. */
export class FightMoves {
  fighters: Fighter[] = [];
  rows = [];
  /** The changes that the latest moves have made or may have made, each with its fighter. */
  made = [];
  /** How many cards the latest move gave each fighter, apart from those that hits earn. */
  given = new Map();
  posted = 0;

  constructor(readonly club: Club) {}

  async setUp() {
    const { gm, player1 } = this.club.seats;
    await gm.run(async () => {
      await game.settings.set("flex-edge", "criticals", "automatic");
    });
    const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
    await give(gm, elaran, { ...ARMOR, system: { armor: 2 } });
    await give(gm, thrack, ARMOR, SHIELD);
    // Both players own Thrack, so that two users can move at once with no GM.
    await update(gm, thrack, { [`ownership.${await player1.run(() => game.user.id)}`]: 3 });
    const bandits = await spawn(gm, { system: { health: { max: 6 } }, items: [ARMOR] }, 2);
    this.fighters = [
      { name: "Elaran", uuid: elaran, owners: ["player1"], max: 5, armor: 2 },
      { name: "Thrack", uuid: thrack, owners: ["player1", "player2"], max: 5, armor: 1, shield: true },
      ...bandits.map((uuid, n) => ({ name: `Bandit ${n + 1}`, uuid, owners: [], max: 6, armor: 1, isOpponent: true })),
    ].map((fighter) => new Fighter(fighter));
  }

  moves(): Move[] {
    const { club } = this;
    const able = this.fighters.filter((each) => club.mayAct(each).length > 0);
    const fighter = club.pick([...able, ...able.filter(({ isOpponent }) => !isOpponent)]);
    const [user, rival] = club.rivalsFor(fighter);
    const old = this.rows.find((row) => this.rows.length > ROWS_KEPT || this.isOld(row));
    if (old && club.hasGM) return [this.deleteCard(old)];
    const kind = club.roll(40);
    if (kind < 9 || this.rows.length < 4) return [this.post(fighter, user)];
    if (kind < 19 && rival) {
      club.count("races on one actor");
      const moves = [user, rival].map((each) => this.change(fighter, each));
      return moves.map((move) => ({ ...move, mayLose: moves[0].claim !== moves[1].claim && move.wantsArmor }));
    }
    if (kind < 29) return [this.change(fighter, user)];
    if (kind < 30) return [this.overstep(club.pick(this.rows))];
    if (kind < 31) return [this.edit(fighter, user)];
    if (kind < 32) return [this.toggleEffect(fighter, user)];
    if (kind < 34) return [this.rest(fighter, user)];
    if (kind < 36 && club.hasGM) return [kind < 35 ? this.endFight() : this.kill(fighter)];
    return [this.tend(fighter, user)];
  }

  isOld({ victim, dealtAt }) {
    const fights = victim.fights.filter(({ endedAt }) => endedAt >= dealtAt);
    return victim.since(dealtAt).length > CHANGES_KEPT || fights.length > FIGHTS_KEPT;
  }

  waitingOn(fighter) {
    return this.rows.filter((row) => row.victim === fighter && fighter.stateOf(row) === "waiting");
  }

  /** A move that makes one change to a fighter. */
  logged(fighter, change, move): Move {
    const made = { fighter, change, isSure: false };
    this.made.push(made);
    // Of two answers to one row, only the accepted one may count.
    return { ...move, name: `${move.name}, ${fighter.name}`, done: () => (made.isSure = true) };
  }

  /** An answer to a hit, an undo or an edit of the bar. */
  change(fighter, user) {
    const { club } = this;
    const kind = club.roll(10);
    const row = club.pick(this.waitingOn(fighter).filter((each) => !this.isOld(each)));
    const recent = fighter.since(-4).filter((each) => each.counts && each.kind !== "repair");
    const undoable = club.pick(recent.filter((each) => fighter.mayUndo(each, isGM(user))));
    if (row && kind < 6) return this.settle(row, user, club.pick(fighter.choicesFor(row)));
    return undoable && kind < 8 ? this.undo(fighter, undoable, user) : this.editBar(fighter, user);
  }

  settle(row, user, choice) {
    const { id, victim } = row;
    const move = this.logged(victim, victim.answer(row, choice), {
      user,
      name: `${choice} on ${row.kind} ${row.amount} ${id}`,
      act: (it) => game.system.api.resolveHit(it.id, fromUuidSync(it.uuid), it.choice),
      data: { id, uuid: victim.uuid, choice },
      claim: `answer ${id}`,
    });
    return { ...move, wantsArmor: choice !== "take" };
  }

  /** From its card, or from the sheet's recent changes. */
  undo(fighter, change, user): Move {
    const card = this.rows.includes(change.row) && this.club.roll(2) === 0 && change.row.id;
    return {
      user,
      name: `undo ${change.kind} ${change.row?.id ?? change.by} ${card ? "on its card" : "on the sheet"}, ${fighter.name}`,
      act(it) {
        const { undoHit, undoChange } = game.system.api;
        return it.card ? undoHit(it.card, fromUuidSync(it.uuid)) : undoChange(fromUuidSync(it.uuid), it.id);
      },
      data: { uuid: fighter.uuid, id: change.id, card },
      claim: `undo ${change.id}`,
      done: () => fighter.undo(change),
    };
  }

  editBar(fighter, user) {
    const by = this.club.pick([-2, -1, 1, 2]);
    return this.logged(
      fighter,
      { kind: "health", by, max: fighter.max },
      {
        user,
        name: `${by} in the bar`,
        act: async (it) => {
          await fromUuidSync(it.uuid).modifyTokenAttribute("health", it.by, true, true);
        },
        data: { uuid: fighter.uuid, by },
      },
    );
  }

  /** A hand edit counts as the difference that it made. */
  edit(fighter, user) {
    const values = Array.from({ length: fighter.ownMax + 1 }, (_, value) => value);
    const value = this.club.pick(
      values.filter((each) => each !== fighter.health && each !== fighter.state.storedHealth),
    );
    return this.logged(
      fighter,
      { kind: "health", by: value - fighter.health, max: fighter.max },
      {
        user,
        name: `set health to ${value}`,
        act: async (it) => {
          await fromUuidSync(it.uuid).update({ "system.health.value": it.value });
        },
        data: { uuid: fighter.uuid, value },
      },
    );
  }

  /** A stranger answers a row, or its owner answers one that does not wait. */
  overstep(row): Move {
    const { id, victim } = row;
    const waits = victim.stateOf(row) === "waiting";
    if (waits && victim.owners.includes("player2")) return this.editBar(victim, "player2");
    return {
      user: waits ? "player2" : "player1",
      name: `overstep on ${id}, ${victim.name}`,
      act: (it) => game.system.api.resolveHit(it.id, fromUuidSync(it.uuid), "take"),
      data: { id, uuid: victim.uuid },
      isForbidden: true,
    };
  }

  /** Each kind of card comes in turn, so that a short run meets them all. */
  post(fighter, user): Move {
    const kind = ["attack", "volley", "healing", "harm", "direct", "attack"][this.posted++ % 6];
    const isOver = this.fighters.some(({ isOut }) => isOut) || !this.club.hasGM;
    const victim = this.club.pick(this.fighters.filter((other) => other !== fighter && !other.isDead));
    if (kind === "volley" && !isOver) return this.volley();
    if (kind !== "attack" && kind !== "volley") return this.deal(fighter, user, kind);
    return victim && !fighter.isDead ? this.attack([fighter], [victim], user) : this.deal(fighter, user, "harm");
  }

  addRow(row) {
    const { victim, kind, roller } = row;
    const dealtAt = victim.changes.length;
    Object.assign(row, { dealtAt, waitsSince: dealtAt, rolledAt: roller?.changes.length });
    const hasNoChoice = victim.isOpponent && victim.choicesFor(row).length === 1;
    row.settlesItself = kind === "healing" || (hasNoChoice && !roller?.isOut);
    this.rows.push(row);
  }

  /** Harm or healing, from the GM or the victim's owner. */
  deal(victim, user, kind): Move {
    const amount = 1 + this.club.roll(3);
    return {
      user,
      name: `${kind} ${amount}, ${victim.name}`,
      async act(it) {
        const call = game.system.api[it.kind === "healing" ? "heal" : "harm"];
        return (await call([fromUuidSync(it.uuid)], { amount: it.amount, direct: it.kind === "direct" })).id;
      },
      data: { uuid: victim.uuid, kind, amount },
      isForbidden: victim.isDead,
      done: (id) => this.addRow({ id, victim, amount, kind }),
    };
  }

  /** The opponents attack one character each. */
  volley(): Move {
    const sides = [true, false].map((side) => this.fighters.filter(({ isOpponent }) => isOpponent === side));
    return this.attack(...sides, "gm");
  }

  attack(attackers, victims, user): Move {
    const amounts = victims.map(() => 1 + this.club.roll(2));
    const roller = attackers.length === 1 ? attackers[0] : undefined;
    return {
      user,
      name: `attack for ${amounts.join()} on ${victims.map(({ name }) => name).join()}`,
      async act({ sides, faces }) {
        // A hook fixes the pool, so that the loaded dice fit it whatever hinders the attacker.
        const hook = Hooks.on("flex-edge.preTest", (_actor, test) => void (test.pool = { check: 3, edge: 0 }));
        preview.loadDice(faces.map((result) => ({ faces: 6, result })));
        const [actors, targets] = sides.map((uuids) => uuids.map((uuid) => fromUuidSync(uuid)));
        const { rollTest, rollVolley } = game.system.api;
        const rolled = actors[1] ? rollVolley(actors, { targets }) : rollTest(actors[0], { attack: true, targets });
        return (await rolled.finally(() => Hooks.off("flex-edge.preTest", hook))).id;
      },
      data: {
        sides: [attackers, victims].map((side) => side.map(({ uuid }) => uuid)),
        faces: amounts.flatMap((amount) => (amount > 1 ? TWO_DAMAGE : ONE_DAMAGE)),
      },
      done: (id) =>
        victims.forEach((victim, place) => this.addRow({ id, victim, roller, amount: amounts[place], kind: "attack" })),
    };
  }

  /** Whatever the card has done stays done. */
  deleteCard({ id }): Move {
    return {
      user: "gm",
      name: `delete ${id}`,
      act: async (it) => {
        await game.messages.get(it.id).delete();
      },
      data: { id },
      done: () => (this.rows = this.rows.filter((row) => row.id !== id)),
    };
  }

  /** The GM has cleared the chat log, and these messages are left. */
  cleared(left: string[]) {
    const waiting = this.fighters.flatMap((fighter) => this.waitingOn(fighter)).map(({ id }) => id);
    expect(left).toEqual(expect.arrayContaining(waiting));
    // A card may also wait for the critical that it has earned.
    const earning = this.rows.filter(({ victim, answer }) => answer?.counts && victim.earnsCritical(answer));
    const mayStay = [...waiting, ...earning.map(({ id }) => id)];
    expect(this.rows.map(({ id }) => id).filter((id) => left.includes(id) && !mayStay.includes(id))).toEqual([]);
    this.rows = this.rows.filter(({ id }) => left.includes(id));
  }

  toggleEffect(fighter, user): Move {
    return {
      user,
      name: `toggle an effect on the maximum, ${fighter.name}`,
      async act({ uuid }) {
        const actor = fromUuidSync(uuid);
        const effect = { name: "Vigor", changes: [{ key: "system.health.max", mode: 2, value: "2" }] };
        await (actor.effects.getName("Vigor")?.delete() ?? actor.createEmbeddedDocuments("ActiveEffect", [effect]));
      },
      data: { uuid: fighter.uuid },
      done: () => (fighter.bonus = fighter.bonus ? 0 : 2),
    };
  }

  call(fighter, user, method): Move {
    const act = (it) => fromUuidSync(it.uuid).system[it.method]();
    return { user, name: method, act, data: { uuid: fighter.uuid, method } };
  }

  rest(fighter, user): Move {
    const isHit = !isGM(user) && this.waitingOn(fighter).some(({ kind }) => kind !== "healing");
    const move = this.logged(fighter, fighter.recovery("rest", isGM(user)), this.call(fighter, user, "rest"));
    return { ...move, isForbidden: isHit || fighter.isDead };
  }

  endFight(): Move {
    const fighters = this.fighters.filter(() => this.club.roll(3) > 0);
    const made = fighters.map((fighter) => ({ fighter, change: fighter.recovery("fightEnd"), isSure: true }));
    this.made.push(...made);
    return {
      user: "gm",
      name: `end a fight of ${fighters.map(({ name }) => name).join()}`,
      async act({ uuids }) {
        const { id: sceneId, tokens } = game.scenes.active;
        const fighting = tokens.filter(({ actor }) => uuids.includes(actor?.uuid));
        const combat = await getDocumentClass("Combat").create({ scene: sceneId, round: 1 });
        const combatants = fighting.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId }));
        await combat.createEmbeddedDocuments("Combatant", combatants);
        await combat.delete();
      },
      data: { uuids: fighters.map(({ uuid }) => uuid) },
    };
  }

  /** The GM gives a Final card whose escape test has failed. */
  kill(fighter): Move {
    const item = { name: "The end", type: "critical", system: { severity: "final", escape: { fate: "dead" } } };
    return {
      user: "gm",
      name: `kill ${fighter.name}`,
      act: async (it) => {
        await fromUuidSync(it.uuid).createEmbeddedDocuments("Item", [it.item]);
      },
      data: { uuid: fighter.uuid, item },
      done: () => this.given.set(fighter, 1),
    };
  }

  tend(fighter, user): Move {
    const kind = this.club.pick(["refresh", "repair", "draw", "remove"]);
    const { uuid, name, cards } = fighter;
    const needsGM = cards.some(({ severity }) => severity === "final");
    if (needsGM && !this.club.hasGM) return this.editBar(fighter, user);
    if (cards.length > 0 && (kind === "remove" || cards.length > 2 || needsGM)) {
      return {
        user: needsGM ? "gm" : user,
        name: `remove the cards of ${name}`,
        act: async (it) => {
          await fromUuidSync(it.uuid).deleteEmbeddedDocuments("Item", it.ids);
        },
        data: { uuid, ids: cards.map(({ id }) => id) },
        done: () => (fighter.cards = []),
      };
    }
    if (fighter.brokenBy) {
      if (fighter.fightOf().shieldUsed) this.made.push({ fighter, change: { kind: "repair" }, isSure: true });
      return { ...this.call(fighter, user, "repairShields"), done: () => (fighter.brokenBy = null) };
    }
    if (kind !== "draw")
      return this.logged(fighter, fighter.recovery("refresh"), this.call(fighter, user, "refreshArmor"));
    return {
      user,
      name: `draw a critical, ${name}`,
      act: async (it) => {
        await game.system.api.drawCritical(fromUuidSync(it.uuid));
      },
      data: { uuid },
      done: () => this.given.set(fighter, 1),
    };
  }

  /** Brings the model up to date with the latest moves, and with what they have set off. */
  async catchUp() {
    const { club, fighters } = this;
    for (const row of this.rows.filter(({ settlesItself, victim }) => settlesItself && club.mayAct(victim)[0])) {
      row.settlesItself = false;
      this.made.push({ fighter: row.victim, change: row.victim.answer(row, "take"), isSure: true });
    }
    const found = await club.seats.player1.page.evaluate(
      readChance,
      fighters.map(({ uuid }) => uuid),
    );
    for (const [place, fighter] of fighters.entries()) {
      const made = this.made.filter((each) => each.fighter === fighter);
      this.takeChanges(fighter, made, found[place].entries);
      this.takeCards(fighter, found[place].cards);
    }
    this.made = [];
    this.given.clear();
  }

  takeChanges(fighter, made, entries) {
    const counts = ({ id }) => entries.some((entry) => entry.id === id && entry.status === "applied");
    for (const entry of entries.filter(
      ({ id, kind }) => !fighter.seen.has(id) && !["undo", "critical"].includes(kind),
    )) {
      // Two answers to one row share an id.
      if (fighter.seen.has(entry.id) || (entry.status !== "applied" && counts(entry))) continue;
      fighter.seen.add(entry.id);
      const fits = ({ change: { id, kind, row, by } }) =>
        !id && kind === entry.kind && (row ? row.id === entry.message : kind !== "health" || by === entry.by);
      const match = made.find((each) => fits(each) && each.isSure) ?? made.find(fits);
      expect(match, `the move behind ${fighter.name}'s ${JSON.stringify(entry)}`).toBeDefined();
      fighter.add(Object.assign(match.change, { id: entry.id }));
    }
    const lost = made.filter(({ isSure, change }) => isSure && !change.id);
    expect(
      lost.map(({ change }) => change.kind),
      `the lost changes of ${fighter.name}`,
    ).toEqual([]);
    fighter.replay();
  }

  /** The model knows which hits earn a card. Which one comes up is the dice's say. */
  takeCards(fighter, held) {
    const hasGM = this.club.hasGM;
    fighter.cards = fighter.cards.filter(({ change }) => !change || change.counts);
    const fresh = held.filter(({ id }) => !fighter.cards.some((card) => card.id === id));
    const isRace = this.club.history.at(-1).split(fighter.name).length > 2;
    const due = fighter.changes.filter(({ row, counts, isJudged }) => hasGM && row && counts && !isJudged);
    for (const change of fighter.changes) change.isJudged = change.counts && (hasGM || change.isJudged);
    for (const change of due) {
      const card = fresh.find(({ hit }) => hit === change.row.id);
      // The GM's tab may judge a hit before the change that crossed with it has arrived.
      if (!isRace) expect(Boolean(card), `a card for ${change.row.id}`).toBe(fighter.earnsCritical(change));
      if (!card) continue;
      expect.soft(change.choice, "only a hit that is taken earns a card").toBe("take");
      card.change = change;
    }
    const others = fresh.filter(({ change }) => !change);
    expect(others, `the other new cards of ${fighter.name}`).toHaveLength(this.given.get(fighter) ?? 0);
    fighter.cards.push(...fresh);
    for (const _ of fresh) this.club.count("criticals");
  }

  async check(seat) {
    const uuids = this.fighters.map(({ uuid }) => uuid);
    const rows = this.rows.map(({ id, victim, roller }) => ({ id, uuid: victim.uuid, hasRoller: Boolean(roller) }));
    expect(await seat.page.evaluate(readFight, { uuids, rows }), `the fight, as ${seat.user}`).toEqual({
      fighters: this.fighters.map(({ state }) => state),
      rows: this.rows.map((row) => ({
        state: row.victim.stateOf(row),
        isClosed: row.roller?.isDoneSince(row.rolledAt) ?? false,
      })),
    });
  }
}
