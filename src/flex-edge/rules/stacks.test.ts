import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_QUANTITY } from "./limits.ts";
import { quantityOf, stacked, stackFor } from "./stacks.ts";

const piece = (system = {}, more = {}) => ({ name: "Grenade", system: { edge: 1, quantity: 1, ...system }, ...more });

describe("a piece joins", () => {
  test.each([
    ["a stack of any size", piece({ quantity: 7, counted: true })],
    ["a stack that has run out", piece({ quantity: 0 })],
    ["its name in another letter case", piece({}, { name: "grenade" })],
    ["a stack that serves its holder's own skills", piece({ links: [{ id: "a", name: "Throwing" }] })],
    ["a stack with the system's own notes on it", piece({}, { flags: { "flex-edge": { gift: "a" } } })],
    ["a stack whose fields are in another order", { name: "Grenade", system: { quantity: 2, edge: 1 } }],
  ])("%s", (_title, held) => expect(stackFor(piece(), [held])).toBe(held));

  test("the stack in hand before the stowed one", () => {
    const held = [piece({ stowed: true }), piece()];
    expect(stackFor(piece(), held)).toBe(held[1]);
    expect(stackFor(piece(), held.slice(0, 1))).toBe(held[0]);
  });

  test("a stack with the same effect under another id", () => {
    const held = piece({}, { effects: [{ _id: "a", name: "Warm" }] });
    expect(stackFor(piece({}, { effects: [{ _id: "b", name: "Warm" }] }), [held])).toBe(held);
  });
});

describe("a piece stays apart from", () => {
  test.each([
    ["another name", piece({}, { name: "Grenades" })],
    ["another quality", piece({ edge: 2 })],
    ["another description", piece({ description: "Signed by the captain." })],
    ["another picture", piece({}, { img: "dud.svg" })],
    ["one with an effect", piece({}, { effects: [{ name: "Cursed" }] })],
    ["one that a module has marked", piece({}, { flags: { identify: { known: false } } })],
    ["a stack with no room", piece({ quantity: MAX_QUANTITY })],
  ])("%s", (_title, held) => expect(stackFor(piece(), [held])).toBeUndefined());

  test("its like if either is broken, or both", () => {
    const [whole, broken] = [piece({ broken: false }), piece({ broken: true })];
    expect([stackFor(whole, [broken]), stackFor(broken, [whole]), stackFor(broken, [broken])]).toEqual(
      Array(3).fill(undefined),
    );
  });
});

describe("a list of gear", () => {
  test("that names a dagger twice has two daggers, and a stowed spare apart", () => {
    const dagger = (stowed) => ({ name: "Dagger", system: { stowed } });
    expect(stacked([dagger(false), dagger(true), dagger(false)]).map(quantityOf)).toEqual([2, 1]);
  });

  test("keeps the total of each kind, is left as it was given, and stacks no further", () => {
    const system = fc.record({
      edge: fc.nat(1),
      broken: fc.boolean(),
      stowed: fc.boolean(),
      quantity: fc.oneof(fc.nat(4), fc.constant(MAX_QUANTITY - 1)),
    });
    const totals = (pieces) => {
      const sums = {};
      for (const {
        name,
        system: { edge, broken, stowed, quantity },
      } of pieces) {
        const kind = [name, edge, broken, stowed].join();
        sums[kind] = (sums[kind] ?? 0) + quantity;
      }
      return sums;
    };
    fc.assert(
      fc.property(fc.array(fc.record({ name: fc.constantFrom("Rope", "Coin"), system })), (pieces) => {
        const before = JSON.stringify(pieces);
        const stacks = stacked(pieces);
        expect(JSON.stringify(pieces)).toBe(before);
        expect(totals(stacks)).toEqual(totals(pieces));
        expect(stacks.every((stack) => quantityOf(stack) <= MAX_QUANTITY)).toBe(true);
        expect(stacked(stacks)).toEqual(stacks);
      }),
    );
  });
});
