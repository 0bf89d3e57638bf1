// `npm run screenshots`: plays short scenes in the preview with loaded dice, and writes the pictures in `docs/images/`.
import { fileURLToPath } from "node:url";
import type { Locator } from "@playwright/test";
import { fixChance } from "./company.ts";
import { ARMOR, attack, button, change, give, SHIELD, spawn, uuidOf } from "../scenarios/cast.ts";
import { draw, loadDraw } from "../scenarios/critical-cards/cast.ts";
import { EXAMPLE, roll } from "../scenarios/roll-for-fudge/cast.ts";
import { onPaper, printFrom } from "../scenarios/tools/print/cast.ts";
import { setSkin } from "../scenarios/support.ts";
import { expect, type Seat, test } from "../support/table.ts";

/** The whole page shows the map, which compresses far less than a sheet. */
const MOST_BYTES = { part: 250_000, page: 650_000 };
/** The time of day would change every picture of a card. */
const STILL = ".message-timestamp, #tooltip, #notifications, #chat-notifications, .scrolling-text { display: none }";

const pathOf = (name: string): string => fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url));

/** Takes the whole page, or the smallest part of it that holds all these things. */
async function shoot(seat: Seat, name: string, ...things: Locator[]): Promise<void> {
  await seat.page.addStyleTag({ content: STILL });
  await seat.page.mouse.move(0, 0);
  await seat.run(() => document.querySelector<HTMLElement>(":focus")?.blur());
  await seat.settled();
  const boxes = await Promise.all(things.map((thing) => thing.evaluate((shown) => shown.getBoundingClientRect())));
  const [x, y] = [Math.min(...boxes.map(({ left }) => left)), Math.min(...boxes.map(({ top }) => top))];
  const width = Math.max(...boxes.map(({ right }) => right)) - x;
  const height = Math.max(...boxes.map(({ bottom }) => bottom)) - y;
  const path = pathOf(name);
  const picture = await seat.page.screenshot({ path, clip: things.length > 0 ? { x, y, width, height } : undefined });
  expect(picture.length, `the size of ${name}.png`).toBeLessThan(MOST_BYTES[things.length > 0 ? "part" : "page"]);
}

/** Opens a sheet, and moves or resizes it as a user would. */
async function place(seat: Seat, uuid: string, position: object): Promise<Locator> {
  const sheet = await seat.showSheet(uuid);
  await seat.run((given) => void fromUuidSync(given.uuid).sheet.setPosition(given.position), { uuid, position });
  return sheet;
}

test("a fight", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const elaran = await uuidOf(gm, "Elaran");
  const skarn = await gm.run(() => canvas.scene.tokens.getName("Skarn the Foreman").actor.uuid);
  const sheet = await place(player, elaran, { left: 604, top: 76 });
  await shoot(player, "character", sheet);

  await give(gm, elaran, { ...ARMOR, name: "Leather Armor", sort: 1e7 });
  await player.target(player.tokens.and(player.page.getByLabel(/^Goblin Hauler/)).first());
  await player.loadDice(6, [5, 2, 6, 6]);
  await button(sheet, /^Archery,/).click();
  await table.settled();
  const hit = await attack(gm, skarn, [elaran], [6, 3, 2]);
  await table.settled();
  await shoot(player, "table");

  await give(gm, elaran, SHIELD);
  await table.settled();
  await shoot(player, "hit", player.card(hit));

  await loadDraw(gm, 6);
  const critical = await draw(gm, elaran, { vicious: 2 });
  await table.settled();
  await player.card(critical).scrollIntoViewIfNeeded();
  await shoot(player, "critical", player.card(critical));
});

test("an opponent", async ({ table }) => {
  const gm = await table.join("gm", { theme: "dark" });
  await shoot(gm, "opponent", await place(gm, await uuidOf(gm, "Skarn the Foreman"), { top: 40, height: "auto" }));
});

test("a volley, and the party after it", async ({ table }) => {
  const gm = await table.join("gm", { theme: "dark" });
  const party = [await uuidOf(gm, "Elaran"), await uuidOf(gm, "Thrack")];
  await give(gm, party[1], ARMOR);
  const items = [{ type: "gear", name: "Blaster", system: { weapon: true } }];
  const troopers = await spawn(gm, { name: "Trooper", prototypeToken: {}, items }, 3);
  await gm.loadDice(6, [5, 2, 1, 6, 5, 6, 1, 3, 4]);
  const volley = await gm.run(
    async (uuids) => {
      const [attackers, targets] = uuids.map((side) => side.map((uuid) => fromUuidSync(uuid)));
      return (await game.system.api.rollVolley(attackers, { targets })).id;
    },
    [troopers, party],
  );
  await setSkin(gm, "space");
  await shoot(gm, "volley", gm.card(volley));

  await change(gm, party[0], { "system.health.value": 3, "system.advances": 1 });
  await gm.run((uuid) => fromUuidSync(uuid).toggleStatusEffect("shaken").then(Boolean), party[0]);
  await loadDraw(gm, 8);
  await draw(gm, party[1]);
  await button(await gm.openTab("actors"), "The party").click();
  await expect(gm.windows).toContainText("Thrack");
  await setSkin(gm, "modern");
  await shoot(gm, "party", gm.windows);
});

test("Roll for Fudge", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const ada = await gm.run(async () => {
    const skill = (name, level, ...lineage) => ({ type: "fudgeSkill", name, system: { level, key: name, lineage } });
    const root = "Do Anything";
    const items = [
      skill(root, 0),
      skill("Climb", 1, root),
      skill("Rooftops", 2, "Climb", root),
      skill("Haggle", 1, root),
    ];
    const system = { points: 8, description: "<p>A courier who has never once used the stairs.</p>" };
    return (await Actor.create({ name: "Ada", type: "fudge", ownership: { default: 3 }, system, items })).uuid;
  });
  await table.settled();
  await roll(player, ada, EXAMPLE, { skill: "Haggle" });
  await table.settled();
  await gm.loadDice("f", [1, 0, -1, 1]);
  await button(gm.cards.last(), /^Fair/).click();
  await table.settled();
  await player.cards.last().getByRole("textbox").fill("Fish prices");
  const { x, y } = await player.cards.last().boundingBox();
  await player.page.addStyleTag({
    content: ".application { box-shadow: none } #sidebar { border-color: transparent }",
  });
  await shoot(
    player,
    "fudge",
    await place(player, ada, { left: x - 508, top: Math.min(y, 200), height: "auto" }),
    player.cards.last(),
  );
});

test("the tools", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await fixChance(player, 4);
  await button(await player.openTab("actors"), "Make a character").click();
  await button(player.windows, "Surprise me").click();
  await shoot(player, "creation", player.windows);

  await gm.tool("flexEdgeForecast").click();
  await shoot(gm, "forecast", gm.windows);
  await gm.closeWindow(gm.windows);

  await button(await gm.openTab("actors"), "Build a fight").click();
  await gm.windows.getByRole("radio", { name: "Boss" }).check();
  await shoot(gm, "build", gm.windows);
  await gm.closeWindow(gm.windows);

  await button(await gm.openTab("actors"), "Paste a statblock or setting").click();
  const box = gm.windows.getByRole("textbox");
  await box.fill(await box.getAttribute("placeholder"));
  await expect(gm.windows.locator(".fe-reading")).toHaveCount(2);
  await shoot(gm, "statblocks", gm.windows);
});

test("on paper", async ({ table }) => {
  const gm = await table.join("gm");
  await give(gm, await uuidOf(gm, "Thrack"), ARMOR, SHIELD);
  const party = await gm.run(() =>
    ["Elaran", "Thrack", "Skarn the Foreman"].map((name) => game.actors.getName(name).uuid),
  );
  await gm.headerControl(await gm.showSheet(party[0]), "Print");
  const rules = await printFrom(gm, "Add the rules card");
  const html = await gm.run(async (uuids) => {
    const decks = await game.packs.get("flex-edge.decks-en").getDocuments();
    const creatures = decks.filter(({ name }) => name.startsWith("Creatures"));
    return game.system.api.printable([...uuids.map((uuid) => fromUuidSync(uuid)), ...creatures]);
  }, party);
  await onPaper(gm, html, async (page) => {
    // Two sheets side by side: the index cards with the rules, and a few cards of each tier.
    await page.evaluate((printed) => {
      const [deck, ...others] = document.querySelectorAll(".sheet");
      const some = Object.entries({ minor: 3, major: 3, severe: 2, final: 1 }).flatMap(([tier, count]) =>
        [...document.querySelectorAll(`.${tier}`)].slice(0, count),
      );
      const index = others.at(-1);
      index.append(new DOMParser().parseFromString(printed, "text/html").querySelector(".rules"));
      deck.replaceChildren(...some);
      document.body.replaceChildren(index, deck);
      document.body.style.display = "flex";
    }, rules);
    await page.setViewportSize({ width: 1540, height: 1054 });
    const picture = await page.screenshot({ path: pathOf("print") });
    expect(picture.length, "the size of print.png").toBeLessThan(MOST_BYTES.page);
  });
});
