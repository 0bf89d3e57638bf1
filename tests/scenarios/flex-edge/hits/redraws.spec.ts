import { expect, test } from "../../../support/table.ts";
import { attack, change, ONE_DAMAGE, spawn, uuidOf } from "../../cast.ts";
import { countRedraws } from "../../redraws.ts";

test("a change to one actor redraws only the cards that depend on it", async ({ table }) => {
  const gm = await table.join("gm");
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  const [bandit, bystander] = await spawn(gm, {}, 2);
  for (const target of [elaran, thrack, thrack, elaran, thrack]) await attack(gm, bandit, [target], ONE_DAMAGE);

  const hurt = (uuid) => countRedraws(gm, () => change(gm, uuid, { "system.health.value": 3 }));
  expect([await hurt(elaran), await hurt(thrack), await hurt(bystander)]).toEqual([2, 3, 0]);
});
