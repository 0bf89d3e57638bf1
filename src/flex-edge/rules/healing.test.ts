import { expect, it } from "vitest";
import { PATIENTS, suits } from "./health.ts";

it("gives medicine to creatures, and repairs to vehicles", () => {
  const suited = (isVehicle) => PATIENTS.filter((patients) => suits(patients, isVehicle));
  expect(suited(false)).toEqual(["any", "creatures"]);
  expect(suited(true)).toEqual(["any", "vehicles"]);
});
