import { expect, type Seat, test } from "../../../support/table.ts";
import { ARMOR, button, change, give, SHIELD, spawn, uuidOf } from "../../cast.ts";
import { cardsPerPage, onPaper, overflowing, printable, printFrom } from "./cast.ts";

const [INDEX, PLAYING, WHOLE] = [
  [94.5, 132],
  [63, 88],
  [189, 264],
];

const create = (gm: Seat, type: string, data: object): Promise<string> =>
  gm.run(async (given) => (await CONFIG[given.type].documentClass.create(given.data)).uuid, { type, data });

const deck = (gm: Seat, key: string, lang = "en"): Promise<string> =>
  gm.run(
    async (given) => {
      const decks = await game.packs.get(`flex-edge.decks-${given.lang}`).getDocuments();
      return decks.find((each) => each.getFlag("flex-edge", "deck") === given.key).uuid;
    },
    { key, lang },
  );

/** A combat of every token on the scene. */
const fightOfAll = (gm: Seat): Promise<string> =>
  gm.run(async () => {
    const scene = game.scenes.active;
    const combat = await Combat.create({ scene: scene.id });
    const combatants = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    return combat.uuid;
  });

async function expectPages(page, size: number[], cards: number[]): Promise<void> {
  for (const format of ["A4", "Letter"] as const) expect(await cardsPerPage(page, format, size), format).toEqual(cards);
  expect(await overflowing(page)).toEqual([]);
}

const textOf = (seat: Seat, html: string): Promise<string> =>
  seat.run((page) => new DOMParser().parseFromString(page, "text/html").body.textContent.replace(/\s+/g, " "), html);

test("characters, decks and a fight print at their true size on A4 and Letter @both", async ({ table }) => {
  const gm = await table.join("gm");
  const elaran = await uuidOf(gm, "Elaran");

  await test.step("a sheet prints its odds under the house rules, without conditions, and the rules card", async () => {
    await give(gm, elaran, ARMOR, SHIELD);
    await gm.run(async (uuid) => {
      await game.settings.set("flex-edge", "houseRules", { checkOn: 4 });
      await fromUuidSync(uuid).toggleStatusEffect("shaken");
    }, elaran);
    await gm.headerControl(await gm.showSheet(elaran), "Print");
    await onPaper(gm, await printFrom(gm, "Add the rules card"), async (page) => {
      await expect(page.locator(".row", { hasText: "No skill" })).toHaveText(/50%\s*75%\s*88%/);
      for (const [track, count] of Object.entries({ health: 5, armor: 1, shield: 1 }))
        await expect(page.locator(`.${track} .box`)).toHaveCount(count);
      await expect(page.locator(".rules")).toHaveText(
        /House rules: Check dice succeed on 4\+.*12–15 Severe.*Squidhead Games.*CC BY-SA 4\.0/s,
      );
      await expectPages(page, INDEX, [2]);
    });
  });

  await test.step("five actors of both games take two pages", async () => {
    const others = [await uuidOf(gm, "Thrack"), await uuidOf(gm, "Skarn the Foreman")];
    for (const type of ["fudge", "vehicle"]) others.push(await create(gm, "Actor", { name: type, type }));
    await onPaper(gm, await printable(gm, elaran, elaran, ...others), async (page) => {
      await expect(page.locator(".ladder")).toHaveText(/\+4\s*Legendary\s*10.*−3\s*Terrible/s);
      await expect(page.locator(".rules")).toHaveCount(0);
      await expectPages(page, INDEX, [4, 1]);
    });
  });

  await test.step("two decks print nine to a page, each page followed by its mirrored backs", async () => {
    const minor = await deck(gm, "creature-minor");
    const count = (await gm.run(async (uuid) => (await fromUuid(uuid)).results.size, minor)) + 1;
    await gm.headerControl(await gm.showSheet(minor), "Print");
    await onPaper(gm, await printFrom(gm, "Creatures: Final", /backs/), async (page) => {
      const sheets = [...Array(Math.floor(count / 9)).fill(9), count % 9].filter(Boolean);
      await expectPages(
        page,
        PLAYING,
        sheets.flatMap((cards) => [cards, cards]),
      );
      const [front, back] = await Promise.all([0, 1].map((side) => page.locator(".final").nth(side).boundingBox()));
      expect(front.x + front.width + back.x).toBeCloseTo(page.viewportSize().width, 0);
    });
  });

  await test.step("a fight is one page, on which like foes share their dice and each has its own boxes", async () => {
    const [hurt] = await spawn(gm, { prototypeToken: {} }, 3);
    await change(gm, hurt, { "system.health.value": 3 });
    await onPaper(gm, await printable(gm, await fightOfAll(gm)), async (page) => {
      const bandits = page.locator(".foe", { hasText: "Bandit" });
      await expect(bandits).toHaveCount(1);
      await expect(bandits.locator(".health .box")).toHaveCount(15);
      await expect(bandits.locator(".crossed")).toHaveCount(2);
      await expectPages(page, WHOLE, [1]);
    });
  });

  await test.step("the fight window prints the foes that it proposes, with the health that it shows", async () => {
    await gm.run(() => game.combats.contents[0].delete().then(Boolean));
    await button(await gm.openTab("actors"), "Build a fight").click();
    const foe = gm.window("The fight").locator("li.fe-new").first();
    const [count, name] = (await foe.locator(".fe-title").textContent()).split(" × ");
    const health = Number(await foe.getByRole("img", { name: /^Health/ }).textContent());
    await button(gm.window("The fight"), "Print").click();
    await onPaper(gm, await printFrom(gm), async (page) => {
      await expect(page.locator(".foe > h2").first()).toContainText(name);
      await expect(page.locator(".foe").first().locator(".health .box")).toHaveCount(Number(count) * health);
      await expectPages(page, WHOLE, [1]);
    });
  });

  await test.step("under a route prefix, every font and picture is asked for there", async () => {
    const asked: string[] = [];
    const { origin } = new URL(gm.page.url());
    await gm.page.route("**/vtt/**", async (route) => {
      asked.push(route.request().url());
      await route.fulfill({ response: await route.fetch({ url: route.request().url().replace("/vtt/", "/") }) });
    });
    await gm.run(() => history.pushState(null, "", "/vtt/game"));
    const html = await printable(gm, elaran);
    await gm.run(() => history.back());
    await gm.page.unrouteAll({ behavior: "wait" });
    expect(html).toContain(`<base href="${origin}/vtt/">`);
    for (const ending of ["fonts.css", ".woff2", ".svg"])
      expect(
        asked.some((url) => url.endsWith(ending)),
        ending,
      ).toBe(true);
  });
});

test("users' text stays text on every kind of page, and long text continues with no word lost", async ({ table }) => {
  const gm = await table.join("gm");
  const name = `<b>"Bold"</b> & <img src=x>`;
  const words = Array.from({ length: 700 }, (_, index) => `w${index}`);
  const long = words.join(" ");
  const items = ["skill", "gear", "ability"].map((type) => ({ type, name }));
  const critical = { type: "critical", name, system: { flavor: name, effect: `${name} [[/damage 2]]{Ouch}` } };
  const img = "https://pictures.example/face.png";
  const system = { description: `<p>${long}</p><section class="secret">A traitor</section>` };
  const results = [
    { type: "document", name, documentUuid: await create(gm, "Item", critical), range: [1, 1] },
    { type: "text", name: "x".repeat(100), description: `<p>${long}</p>`, range: [2, 3], weight: 2 },
  ];
  const ability = { type: "ability", name: "Speech", system: { description: `<p>${long}</p>` } };
  await spawn(gm, { name, system: { tactics: name, health: { max: 300 } }, items: [...items, ability] });
  for (let kind = 0; kind < 8; kind++) await spawn(gm, { name: `Kind ${kind}`, items });
  const documents = {
    character: await create(gm, "Actor", {
      name,
      type: "character",
      system: { ...system, role: name },
      items: [...items, critical],
    }),
    fudge: await create(gm, "Actor", { name, type: "fudge", system, items: [{ type: "fudgeSkill", name }] }),
    deck: await create(gm, "RollTable", { name, results }),
    fight: await fightOfAll(gm),
  };

  for (const [kind, uuid] of Object.entries(documents)) {
    await test.step(kind, async () => {
      await onPaper(gm, await printable(gm, uuid), async (page) => {
        const text = (await page.locator(".body").allTextContents()).join(" ");
        expect(text).toContain(name);
        expect(text).not.toMatch(/traitor|\[\[/);
        expect(text.match(/\bw\d+/g)).toEqual(words);
        await expect(page.locator("img[src=x], script, b:text-is('\"Bold\"')")).toHaveCount(0);
        await expect(page.locator(".continues footer").first()).toHaveText("Continues on the next");
        expect(await overflowing(page)).toEqual([]);
      });
    });
  }

  await test.step("a picture from another site is replaced", async () => {
    const html = await gm.run(
      (given) => game.system.api.printable(new Actor.implementation({ name: "Far", type: "character", img: given })),
      img,
    );
    expect(html).not.toContain(img);
    expect(html).toContain('<img src="systems/flex-edge/art/');
  });
});

test("a player prints only what they may read, and a bad call says why", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const [elaran, skarn] = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Skarn the Foreman")];
  const card = await create(gm, "Item", { type: "critical", name: "Curse", system: { effect: "Turns to stone" } });
  const results = [{ type: "document", name: "Curse", documentUuid: card, range: [1, 1] }];
  const open = await create(gm, "RollTable", { name: "Open", results, ownership: { default: 2 } });
  const closed = await create(gm, "RollTable", { name: "Closed", results });
  const [lurker] = await spawn(gm, { name: "Lurker" });
  await gm.run((uuid) => fromUuidSync(uuid).token.update({ hidden: true }).then(Boolean), lurker);
  await change(gm, skarn, { "ownership.default": 1 });
  const fight = await fightOfAll(gm);
  await table.settled();

  await test.step("the party page", async () => {
    await button(await player.openTab("actors"), "The party").click();
    await button(player.windows, "Print").click();
    expect(await textOf(player, await printFrom(player))).toMatch(/Elaran.*Archery/);
  });

  await test.step("a fight names the foes in sight, and a table does not give away its Items", async () => {
    const text = await textOf(player, await printable(player, fight, open));
    expect(text).toMatch(/Curse.*Skarn the Foreman/);
    expect(text).not.toMatch(/Lurker|Attack|stone/);
    expect(await textOf(gm, await printable(gm, fight, open))).toMatch(/stone.*Lurker/);
  });

  await test.step("refusals", async () => {
    expect(await printable(player, elaran, skarn)).toMatch(/^You may not read “Skarn the Foreman”/);
    expect(await printable(player, closed)).toMatch(/^You may not read “Closed”/);
    expect(await printable(gm)).toMatch(/^There is nothing to print/);
    expect(await printable(gm, card)).toMatch(/^“Curse” cannot be printed/);
    expect(await printable(gm, await create(gm, "RollTable", { name: "New" }))).toMatch(/^“New” is empty/);
    expect(await printable(gm, await create(gm, "Combat", {}))).toMatch(/^“The fight” is empty/);
    await gm.run((uuid) => fromUuidSync(uuid).delete().then(Boolean), card);
    expect(await printable(gm, open)).toMatch(/^The deck “Open” points to “Curse”, which no longer exists/);
    await expect(gm.page.locator("iframe")).toHaveCount(0);
  });
});
