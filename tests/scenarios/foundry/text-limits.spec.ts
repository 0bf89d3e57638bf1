import { expect, test } from "../../support/table.ts";
import { button, uuidOf } from "../cast.ts";
import { journal, messageCount, notice } from "../support.ts";

const LONG = "x".repeat(20_000);

test("a label, prompt or name of 20,000 characters is refused at once, with its limit", async ({ table }) => {
  const gm = await table.join("gm");
  const uuid = await uuidOf(gm, "Elaran");

  await test.step("by the system's functions", async () => {
    const limits = await gm.run(
      async ({ uuid, long }) => {
        const { harm, heal, callForTest, rollTest, rollFudge, importStatblocks } = game.system.api;
        const [actor, ada] = [fromUuidSync(uuid), await Actor.create({ name: "Ada", type: "fudge" })];
        CONFIG.FLEX_EDGE.purposes.lock = { label: () => "", apply: async () => {}, isApplied: () => false };
        const tries = [
          harm([actor], { amount: 1, label: long }),
          heal([actor], { amount: 1, label: long }),
          callForTest([actor], { prompt: long }),
          rollFudge(ada, { prompt: long }),
          rollTest(actor, { purpose: { kind: "lock", name: long } }),
          callForTest([actor], { skill: long }),
          importStatblocks(`Name: Rat\nHealth: 1\n\nName: ${long.slice(0, 101)}\nHealth: 2`),
        ];
        return Promise.all(tries.map((each) => each.catch(({ message }) => /(\d+) characters/.exec(message)?.[1])));
      },
      { uuid, long: LONG },
    );
    expect(limits).toEqual(["500", "500", "500", "500", "500", "100", "100"]);
    expect(await gm.run(() => Boolean(game.actors.getName("Rat")))).toBe(false);
  });

  await test.step("on a link", async () => {
    const [page] = await journal(gm, `<p>[[/test Stealth]]{${LONG}}</p>`);
    await button(page, /^x{500}$/).click();
    await notice(gm, "500 characters at most");
    await gm.closeWindow(page);
    expect(await messageCount(gm)).toBe(0);
  });

  await test.step("by Foundry's own create and update", async () => {
    const saved = await gm.run(
      async ({ uuid, long }) => {
        const [actor, ada] = [fromUuidSync(uuid), game.actors.getName("Ada")];
        const [ability] = await actor.createEmbeddedDocuments("Item", [{ type: "ability", name: "x".repeat(100) }]);
        return [
          await actor.update({ name: long }),
          await ability.update({ name: "x".repeat(101) }),
          await ability.update({ "system.description": `<p>${long}</p>` }),
          await ada.items.contents[0].update({ name: long }),
          await Item.create({ type: "gear", name: long }),
          await Actor.create({ type: "opponent", name: "Rat", items: [{ type: "skill", name: long }] }),
        ].map(Boolean);
      },
      { uuid, long: LONG },
    );
    expect(saved).toEqual([false, false, false, false, false, false]);
    await notice(gm, "5000 characters at most");
  });

  await test.step("but an import that holds a longer name still plays", async () => {
    const lengths = await gm.run(async (uuid) => {
      const data = fromUuidSync(uuid).toObject();
      const skill = Object.assign(
        data.items.find(({ type }) => type === "skill"),
        { name: "s".repeat(300) },
      );
      const actor = await Actor.create({ ...data, name: "n".repeat(300) });
      await actor.update({ name: actor.name, "system.role": "Scout" });
      const card = await game.system.api.rollTest(actor, { skill: skill.name });
      return [actor.name.length, actor.system.role, card.system.skill.name.length];
    }, uuid);
    expect(lengths).toEqual([300, "Scout", 300]);
  });
});
