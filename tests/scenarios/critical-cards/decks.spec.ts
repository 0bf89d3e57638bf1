import { expect, test } from "../../support/table.ts";
import { answer, attack, button, TWO_DAMAGE, vitals } from "../cast.ts";
import { criticalCards, draw, held, importVehicle, loadDraw, seat, setCriticals } from "./cast.ts";

const MINOR = "Creatures: Minor";

test("a GM copies the decks and changes them", async ({ table }) => {
  const { gm, player, elaran, bandit } = await seat(table);
  const copy = async () => (await gm.settingsMenu("flex-edge.copyDecks")).click();
  const drawMinor = async (pick) => {
    await player.loadDice(10, [1]);
    await gm.run((random) => preview.loadDice([random]), pick);
    const answer = await draw(player, elaran, { other: -9 });
    await gm.run(() => CONFIG.Dice.randomUniform());
    return answer;
  };

  await test.step("a card is the same card in another language and in the world's copy", async () => {
    await gm.run(async () => {
      await game.settings.set("flex-edge", "packLanguage", "fr");
    });
    await drawMinor(0);
    await gm.run(async () => {
      await game.settings.set("flex-edge", "packLanguage", "en");
    });
    await (await gm.settingsMenu("flex-edge.copyDecks")).dblclick();
    await expect(gm.notifications).toHaveCount(2);
    await drawMinor(0);
    expect(await held(gm, elaran, "slug")).toEqual(["empty-handed", "flat-on-your-back"]);
    expect(await held(gm, elaran)).not.toContain("Empty-Handed");
  });

  await test.step("the copies lead to each other, and a second press writes nothing", async () => {
    const { links, tables, cards, shipped } = await gm.run(() => ({
      links: game.tables.contents.flatMap(({ results }) =>
        results.map(
          ({ documentUuid }) => Boolean(fromUuidSync(documentUuid)?.folder) && !documentUuid.startsWith("Compendium."),
        ),
      ),
      tables: game.tables.size,
      cards: game.items.filter(({ type }) => type === "critical").length,
      shipped: game.packs.get("flex-edge.criticals-en").index.size,
    }));
    expect({ tables, cards, links }).toEqual({ tables: 10, cards: shipped, links: Array(shipped + 4).fill(true) });
    expect((await table.cost(copy)).writes).toBe(0);
  });

  await test.step("a deck that points to a deleted card is named, until the button restores the card", async () => {
    await gm.run(async () => {
      await game.items.getName("Snagged").delete();
    });
    const { writes } = await table.cost(async () => {
      expect(await drawMinor(0)).toContain(`The deck “${MINOR}” points to “Snagged”`);
    });
    expect(writes).toBe(0);
    expect((await table.cost(copy)).writes).toBe(1);
    await gm.openTab("chat");
  });

  await test.step("an empty deck is named, and the hit stands with its critical on offer", async () => {
    await gm.run(async (name) => {
      const deck = game.tables.getName(name);
      await deck.deleteEmbeddedDocuments("TableResult", [...deck.results.keys()]);
    }, MINOR);
    expect(await drawMinor(0)).toContain(`The deck “${MINOR}” is empty`);
    await setCriticals(gm, "automatic");
    const id = await attack(gm, bandit, [elaran], TWO_DAMAGE);
    await loadDraw(gm, 1);
    await answer(player, id, elaran, "take");
    await expect(gm.notifications.filter({ hasText: `The deck “${MINOR}” is empty` })).toBeVisible();
    await expect(button(gm.card(id), /^Draw a critical/)).toBeVisible();
    expect([(await vitals(gm, elaran)).health, (await held(gm, elaran)).length]).toEqual([3, 2]);
  });

  await test.step("text results are cards with their lines and links but no secret, and weights count", async () => {
    await gm.run(async (name) => {
      const description =
        '<p>Hop.</p><section class="secret"><p>Cursed.</p></section><p>Swear: [[/damage 1]]{Ouch}</p>';
      await game.tables.getName(name).createEmbeddedDocuments("TableResult", [
        { type: "text", name: "Stubbed <i>Toe</i>", description, weight: 9, range: [1, 1] },
        { type: "text", description: "<p>Lost a hat</p>", weight: 1, range: [2, 2] },
      ]);
    }, MINOR);
    await drawMinor(0.89);
    await expect(criticalCards(player).last()).toContainText("Stubbed <i>Toe</i>");
    for (const place of [criticalCards(player).last(), await player.showSheet(elaran)]) {
      const effect = place.locator(".fe-effect", { hasText: "Hop." });
      await expect(button(effect, "Ouch")).toBeVisible();
      expect(await effect.innerText()).toMatch(/^Hop\.\nSwear:\s*Ouch$/);
    }
    expect(JSON.stringify(table.dump().messages)).not.toContain("Cursed");
    await drawMinor(0);
    await drawMinor(0.91);
    expect((await held(gm, elaran)).slice(2)).toEqual(["Stubbed <i>Toe</i>", "Lost a hat", "Lost a hat"]);
  });

  await test.step("a deleted deck falls back to the shipped one, and not to its duplicate", async () => {
    await gm.run(async (name) => {
      await game.tables.getName(name).clone({ name: "Loot" }, { save: true, addSource: true });
      await game.tables.getName(name).delete();
    }, MINOR);
    await drawMinor(0);
    expect((await held(gm, elaran)).at(-1)).toBe("Seeing Stars");
  });
});

test("every shipped card can be drawn, and each deck rolls from its own table", async ({ table }) => {
  const gm = await table.join("gm");
  const victims = [await gm.run(() => game.actors.getName("Elaran").uuid)];
  for (const slug of ["mule-cart", "airship"]) victims.push(await importVehicle(gm, slug));
  const { drawn, shipped, rolled } = await gm.run(async (uuids) => {
    const slugs = new Set();
    for (const [place, actor] of uuids.map((uuid) => fromUuidSync(uuid)).entries()) {
      const held = () => actor.items.filter(({ type }) => type === "critical");
      // The large vehicle differs from the small one in its Final card alone.
      for (const total of place === 2 ? [16] : [1, 7, 12, 16]) {
        // Held cards are left out, so the first card drawn twice is the end of the deck.
        for (let before = -1; before < slugs.size;) {
          before = slugs.size;
          preview.loadDice([{ faces: 10, result: 1 }]);
          const { system } = await game.system.api.drawCritical(actor, { other: total - 1 - held().length });
          slugs.add(system.card.system.slug);
        }
        await actor.deleteEmbeddedDocuments(
          "Item",
          held().map(({ id }) => id),
        );
      }
    }
    const decks = await game.packs.get("flex-edge.decks-en").getDocuments();
    const cards = await game.packs.get("flex-edge.criticals-en").getDocuments();
    const draws = await Promise.all(decks.map((deck) => deck.roll()));
    return {
      drawn: [...slugs],
      shipped: cards.map(({ system }) => system.slug),
      rolled: draws.map(({ results }) => results.map(({ documentUuid }) => documentUuid.includes(".Item."))),
    };
  }, victims);
  expect(new Set(drawn)).toEqual(new Set(shipped));
  expect(rolled).toEqual(Array.from({ length: 10 }, () => [true]));
});
