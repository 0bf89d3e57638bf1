import { expect, test } from "vitest";
import { isolate } from "./text.ts";

test("a Latin name comes back as it is", () => {
  expect(isolate("Épée d’Aria (2): 3 successes")).toBe("Épée d’Aria (2): 3 successes");
});

test("an Arabic or Hebrew name is kept apart from the number after it, and from the next name", () => {
  expect(isolate("رمي السهام · חרב: 2")).toBe("\u2068رمي السهام\u2069 · \u2068חרב\u2069: 2");
});

test("a name that passes through two sentences is isolated once", () => {
  expect(isolate(`${isolate("سيف")} 2`)).toBe("\u2068سيف\u2069 2");
});
