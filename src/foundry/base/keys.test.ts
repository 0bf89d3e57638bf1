import { expect, it } from "vitest";
import { idFrom } from "./keys.ts";

it("derives the ids that stored worlds hold", () => {
  expect(idFrom("refresh", "0123456789abcdef")).toMatchInlineSnapshot(`"wAep49AM0BbulXHM"`);
});

it("gives each key a Foundry id of its own", () => {
  const ids = Array.from({ length: 5000 }, (_, n) => idFrom("message", `Actor.${n % 50}`, Math.floor(n / 50)));
  expect(new Set([...ids, idFrom("a", "bc"), idFrom("ab", "c")]).size).toBe(5002);
  expect(ids.filter((id) => !/^[A-Za-z0-9]{16}$/.test(id))).toEqual([]);
});
