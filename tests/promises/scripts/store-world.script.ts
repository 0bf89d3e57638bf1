import { readdirSync, writeFileSync } from "node:fs";
import { answer, attack, ONE_DAMAGE, spawn, uuidOf } from "../../scenarios/cast.ts";
import { BLANKS, call, PLUSES, roll, seatAll } from "../../scenarios/roll-for-fudge/cast.ts";
import { expect, test } from "../../support/table.ts";
import { promisedNames } from "../names.ts";
import { lacking } from "../states.ts";
import { campaign, criticals, fight, fudge, tools } from "./play.ts";

const WORLDS = new URL("../worlds/", import.meta.url);
const HOOK = { type: "gear", name: "Hook", system: { weapon: true, vicious: 2, disruptor: true } };

test.use({ brandNew: true });

function set(gm, settings: object): Promise<void> {
  return gm.run(async (given) => {
    for (const [key, value] of Object.entries(given)) await game.settings.set("flex-edge", key, value);
  }, settings);
}

/** The GM's own decks, of two cards each at most, and an Item of each other type. */
async function fillSidebar(table, gm): Promise<void> {
  await (await gm.settingsMenu("flex-edge.copyDecks")).click();
  await expect(gm.notifications).toHaveCount(1);
  await table.settled();
  await gm.openTab("chat");
  await gm.run(async () => {
    for (const deck of game.tables.filter((each) => /^(creature|vehicle)/.test(each.getFlag("flex-edge", "deck")))) {
      const cut = deck.results.contents.slice(2);
      await deck.deleteEmbeddedDocuments(
        "TableResult",
        cut.map(({ id }) => id),
      );
      await Item.deleteDocuments(cut.map(({ documentUuid }) => fromUuidSync(documentUuid).id));
    }
    for (const type of ["skill", "gear", "ability", "fudgeSkill"]) await Item.create({ name: `Spare ${type}`, type });
  });
}

test("play at the table, and store the result as the next world", async ({ table }) => {
  const { gm, one, two, ada, bob } = await seatAll(table);
  await set(gm, { games: "both", autoSettle: "off", partySize: 3 });
  await fillSidebar(table, gm);
  const [elaran, thrack] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  const bandits = await spawn(gm, { system: { scaling: 1 }, items: [HOOK] }, 2);
  const doomed = await spawn(gm, { name: "Doomed" }, 3);
  const cart = await gm.run(
    async (crew) => (await Actor.create({ name: "Cart", type: "vehicle", system: { crew } })).uuid,
    [elaran],
  );
  await table.settled();

  const cast = { table, gm, one, two, elaran, thrack, ada, bob, bandits, doomed, cart };
  for (const act of [fight, criticals, fudge, tools, campaign]) await test.step(act.name, () => act(cast));
  const unfinished = await roll(two, bob, BLANKS);
  await roll(one, ada, BLANKS);
  await set(gm, { criticals: "automatic", defaultOpposition: "good", skin: "modern", houseRules: { health: 6 } });

  // The GM's tab closes between a card and its points. A hit is then taken, whose card a GM has yet to note it on.
  const id = await attack(gm, bandits[0], [thrack], ONE_DAMAGE);
  await table.settled();
  await gm.loadDice("f", PLUSES);
  const opposing = () => call(gm, "opposeFudge", unfinished, { level: 0 }).catch(() => "cut short");
  await Promise.all([table.cut("gm", { when: "after", write: 1 }), opposing()]);
  await expect.poll(() => two.run(() => Boolean(game.users.activeGM))).toBe(false);
  await answer(two, id, thrack, "take");
  await table.settled();

  const world = table.dump();
  expect(lacking(world, promisedNames())).toEqual([]);
  // One document a line.
  const collections = Object.entries(world).map(
    ([name, documents]) => `"${name}": [\n${documents.map((each) => JSON.stringify(each)).join(",\n")}\n]`,
  );
  const file = new URL(`${readdirSync(WORLDS).length + 1}.json`, WORLDS);
  writeFileSync(file, `{\n${collections.join(",\n")}\n}\n`, { flag: "wx" });
});
