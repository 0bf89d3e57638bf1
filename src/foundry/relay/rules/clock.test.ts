import { expect, it } from "vitest";
import { Clock } from "./clock.ts";

/** A tab that reads each of the server's replies after the next of these delays. */
function tab(...delays: number[]) {
  const state = { time: 0, skew: 1_000_000, lag: 0, trips: 0 };
  const clock = new Clock({
    local: () => state.time + state.skew,
    server: () => state.time - state.lag,
    async sync() {
      state.lag = delays[state.trips++] ?? 0;
      state.time += state.lag;
    },
  });
  return { clock, state, error: () => clock.now() - state.time };
}

it("is right after a world that took twenty seconds to load", async () => {
  const { clock, state, error } = tab(20_000, 3000, 40);
  await clock.set();
  expect([error(), state.trips]).toEqual([-40, 3]);
});

it("costs a quick tab one round trip, and a slow one three", async () => {
  const tabs = [tab(40), tab(900, 900, 900, 900)];
  for (const { clock } of tabs) await clock.set();
  expect(tabs.map(({ state }) => state.trips)).toEqual([1, 3]);
});

it("loses no time when the tab freezes during a round trip", async () => {
  const { clock, error } = tab(40, 60_000);
  await clock.set();
  await clock.sync();
  expect(error()).toBe(-40);
});

it("is put right by the next round trip when the computer's clock is changed", async () => {
  const { clock, state, error } = tab(700, 700, 700, 800);
  await clock.set();
  state.skew -= 3_600_000;
  await clock.sync();
  expect(error()).toBe(-800);
});
