import { expect, it } from "vitest";
import { Requests } from "./requests.ts";

/** A tab that is the writer, on a clock that stands at `now`, and whose timers never fire. */
function tabAt(now) {
  const served = [];
  const requests = new Requests({
    now: () => now,
    after: () => () => {},
    hearAll: async () => {},
    post() {},
    run: (task) => void task(),
    serve: async (body) => served.push(body),
  });
  return { requests, served };
}

it("never begins a stale request, even if word of its withdrawal was lost", () => {
  const { requests, served } = tabAt(20_000);
  requests.hear({ id: "a", at: 11_000, body: "stale" }, "player", false);
  requests.hear({ id: "b", at: 13_000, body: "fresh" }, "player", false);
  expect(served).toEqual(["fresh"]);
});

it("takes an answer from a GM, and from nobody else", async () => {
  const { requests } = tabAt(0);
  const outcome = requests.ask("a", "question");
  requests.hear({ answers: "a", reply: "a player's" }, "player", false);
  requests.hear({ answers: "a", reply: "the GM's" }, "gm", true);
  expect(await outcome).toEqual({ reply: "the GM's" });
});
