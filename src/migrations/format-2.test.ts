import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stateAfter, UNHURT } from "../flex-edge/rules/fighter.ts";
import { healthAt, wound, woundsOf } from "../flex-edge/rules/health.ts";
import { keyOf, Log } from "../foundry/log/rules/replay.ts";
import { idFrom } from "../foundry/base/keys.ts";
import { stateAfter as pointsAfter, UNPLAYED } from "../roll-for-fudge/rules/points.ts";
import { historyFrom1, woundsAfter } from "./format-1.ts";
import { actorFrom2, actorsOn, cardFrom2, helpFrom2, itemFrom2, logFrom2, oldValuesOf } from "./format-2.ts";

const worldOf = (format: number) => JSON.parse(readFileSync(`tests/promises/worlds/${format}.json`, "utf8"));
const named = (world, name: string) => world.actors.find((actor) => actor.name === name);
const cardWith = (world, outcome: string) =>
  world.messages.find(({ system }) => system.hits?.some((hit) => hit.outcome.id && hit.outcome.defence === outcome));

/** Loads a world as a client does, and replays one actor's log with some entries added. */
function open(stored, name: string, ...added) {
  const world = structuredClone(stored);
  const actor = named(world, name);
  const uuid = `Actor.${actor._id}`;
  actor.items.forEach(itemFrom2);
  actorFrom2(actor, "dead");
  world.messages.forEach(cardFrom2);
  const cards = world.messages
    .map((message) => ({
      ...message,
      system: oldValuesOf(message),
      createdTime: message._stats.createdTime,
      origin: { message: message._id, ...(message.whisper.length > 0 && { readers: message.whisper }) },
    }))
    .filter((card) => card.system && actorsOn(card).includes(uuid));
  actor.system.health = { excess: 0, ...actor.system.health };
  const { points, armor } = actor.system;
  const isFudge = actor.type === "fudge";
  const state = isFudge
    ? { ...UNPLAYED, points }
    : { ...UNHURT, armor: { spent: armor?.spent ?? 0, shieldUsed: false } };
  const entries = logFrom2({ uuid, owner: "a" }, actor, state, { cards, recoveredAt: 0, help: [] });
  for (const [place, entry] of added.entries()) entries[keyOf("a", 9, "", place)] = { id: `new${place}`, ...entry };
  const log = new Log(entries, isFudge ? pointsAfter : stateAfter);
  return { log, health: isFudge ? 0 : healthAt(log.state.wounds, actor.system.health.max).value };
}

const undo = (card) => ({ kind: "undo", target: card.system.hits[0].outcome.id });

describe.each([1, 2])("the stored world of format %i", (format) => {
  const world = worldOf(format);
  const characters = world.actors.filter(({ type }) => type === "character");

  it("leaves each character's health and armor as stored, and honours every entry", () => {
    for (const { name, system } of characters) {
      const { log, health } = open(world, name);
      expect([health, log.state.armor.spent], name).toEqual([system.health.value, system.armor?.spent ?? 0]);
      expect(log.changes.filter(({ status }) => status === "refused")).toEqual([]);
    }
  });

  it("answers each settled row with its outcome's id, and closes no other", () => {
    for (const { name, _id } of characters) {
      const { log } = open(world, name);
      for (const { _id: card, system } of world.messages) {
        for (const { source, outcome } of system.hits?.filter(({ target }) => target === `Actor.${_id}`) ?? []) {
          const cause = source ? `${card} ${source}` : card;
          if (outcome.id) expect(log.answer(cause)?.entry.id).toBe(outcome.id);
          expect(log.isClosed(cause, 0)).toBe(false);
        }
      }
    }
  });

  it("gives health back when a hit is undone, and no armor that has come back already", () => {
    expect(open(world, "Elaran", undo(cardWith(world, "take"))).health).toBe(5);
    expect(open(world, "Elaran", undo(cardWith(world, "armor"))).log.state.armor.spent).toBe(0);
  });

  it("gives back armor and a shield that were used in this fight", () => {
    const midFight = structuredClone(world);
    named(midFight, "Elaran").system.armor = { spent: 1, refreshes: 0 };
    expect(open(midFight, "Elaran").log.state.armor).toEqual({ spent: 1, shieldUsed: true });
    const undone = open(midFight, "Elaran", undo(cardWith(world, "armor")), undo(cardWith(world, "shield")));
    expect(undone.log.state.armor).toEqual({ spent: 0, shieldUsed: false });
  });

  it("takes once a hit whose card lags, and still owes it the steps that follow a hit", () => {
    const [{ message }] = named(world, "Thrack").flags["flex-edge"].receipts;
    const { log } = open(world, "Thrack");
    expect(log.isDone("afterHit", log.answer(message))).toBe(false);
    const elaran = open(world, "Elaran").log;
    expect(elaran.isDone("afterHit", elaran.answer(cardWith(world, "take")._id))).toBe(true);
  });

  it("keeps Fudge Points and the last roll, whatever was edited by hand, and gives no point twice", () => {
    for (const points of [0, 1, 20]) {
      const edited = structuredClone(world);
      for (const name of ["Ada", "Bob"]) {
        const { system } = named(edited, name);
        system.points = points;
        const { log } = open(edited, name);
        expect(log.state).toMatchObject({ points, lastRoll: system.lastRoll });
        expect(log.changes.filter(({ status }) => status !== "applied")).toEqual([]);
      }
    }
    const [{ message }] = named(world, "Bob").flags["flex-edge"].receipts;
    const { log } = open(world, "Bob");
    expect(log.answer(`${message} acting 1 0`).entry).toMatchObject({ kind: "earned", points: 1 });
    expect(log.start.waiting, "two hidden rolls wait for Reveal").toHaveLength(2);
  });

  it("takes back the points and the skill of a Reopen that was cut short", () => {
    const cut = structuredClone(world);
    Object.assign(cut.messages.find(({ system }) => system.acting?.bought).system, { reopening: true, revision: 4 });
    const { log } = open(cut, "Ada");
    expect([log.state.points, log.applied("purchase")]).toEqual([4, []]);
  });

  it("lets nobody try a failed treatment again before a Rest", () => {
    const { system } = named(world, "Elaran").items.find(({ type }) => type === "critical");
    expect(open(world, "Elaran").log.state.tries).toContain(`${system.key} 0`);
  });

  it("takes back a hit's critical with that hit", () => {
    const struck = structuredClone(world);
    const hit = cardWith(world, "take");
    const _id = idFrom(hit.system.hits[0].outcome.id, "critical");
    named(struck, "Elaran").items.push({ _id, type: "critical", name: "Bruise", system: { key: _id } });
    expect(open(struck, "Elaran").log.answer(_id).entry.card.name).toBe("Bruise");
    expect(open(struck, "Elaran", undo(hit)).log.lastAnswer(_id).status).toBe("undone");
  });

  it("converts a card once, however often it is loaded", () => {
    const messages = structuredClone(world.messages);
    messages.forEach(cardFrom2);
    const once = structuredClone(messages);
    messages.forEach(cardFrom2);
    expect(messages).toEqual(once);
  });
});

it("keeps a healing test and a Rest, and closes the cards from before that Rest", () => {
  const world = worldOf(2);
  expect(open(world, "Scout").log.state.isTended).toBe(true);
  const volley = world.messages.find(({ type }) => type === "volley");
  expect(open(world, "Medic").log.state).toMatchObject({ rests: 1, cardsClosedUntil: volley._stats.createdTime });
  expect(open(world, "Medic", undo(volley)).health).toBe(5);
});

it("counts an ability's spent uses for the actor who spent them, and not for a copy", () => {
  const world = worldOf(2);
  const medic = named(world, "Medic");
  const { _id, system } = medic.items.find(({ type }) => type === "ability");
  Object.assign(system, { spent: 1, spentBy: `Actor.${medic._id}.Item.${_id}` });
  expect(open(world, "Medic").log.state.uses).toEqual({ [_id]: 1 });
  medic._id = "copy";
  expect(open(world, "Medic").log.state.uses).toEqual({});
});

it("counts a defeated mark as set by hand on someone whose health was never written", () => {
  const isByHand = (max: number) => {
    const actor = { system: { health: { value: 3 }, history: { max } }, effects: [{ statuses: ["dead"] }] };
    actorFrom2(actor, "dead");
    return actor.effects[0].flags?.["flex-edge"].byHand === true;
  };
  expect([isByHand(0), isByHand(5)]).toEqual([true, false]);
});

it("keeps the help of a combat's present round, unless it was struck out", () => {
  const help = [
    { helper: "earlier", round: 1, message: "a", struck: false },
    { helper: "struck", round: 2, message: "b", struck: true },
    { helper: "now", round: 2, message: "c", struck: false },
  ];
  expect(helpFrom2({ _id: "fight", round: 2, flags: { "flex-edge": { help } } })).toMatchObject([
    ["now", { round: "fight 2", cause: "c help" }],
  ]);
});

it("undoes a hit of format 1 as it was undone then, and not past a Rest", () => {
  const hit = fc.record({ damage: fc.integer({ min: 1, max: 4 }), isRested: fc.boolean() });
  fc.assert(
    fc.property(fc.array(hit, { minLength: 1, maxLength: 8 }), fc.nat(9), (given, lost) => {
      const hits = given.map((each, place) => ({ ...each, id: `hit${place}` }));
      const healthLess = (damage: number) => wound({ value: 5, max: 5, excess: 0 }, Math.max(damage, 0));
      const history = historyFrom1({ start: woundsOf(healthLess(lost)), changes: [] }, hits, 5);
      expect(healthAt(woundsAfter(history), 5)).toEqual(healthLess(lost));
      for (const { id, damage, isRested } of hits) {
        const without = { ...history, changes: history.changes.filter((change) => change.id !== id) };
        expect(healthAt(woundsAfter(without), 5)).toEqual(healthLess(isRested ? lost : lost - damage));
      }
    }),
  );
});
