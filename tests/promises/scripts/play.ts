// The play that fills a stored world. Each act goes through the buttons or the API, as at a table.
import {
  answer,
  ARMOR,
  attack,
  button,
  change,
  give,
  ONE_DAMAGE,
  SHIELD,
  spawn,
  TWO_DAMAGE,
} from "../../scenarios/cast.ts";
import { draw, tryCard } from "../../scenarios/critical-cards/cast.ts";
import { unfold } from "../../scenarios/support.ts";
import { BLANKS, call, EXAMPLE, MINUSES, PLUSES, roll } from "../../scenarios/roll-for-fudge/cast.ts";

const HIDDEN = ["gm", "blind", "self"];
const SURVIVAL = { skill: "Survival", gear: [] };

/** Clicks a card's button, and waits for all that follows. */
async function press({ table }, seat, message: string, action: string, more = ""): Promise<void> {
  await table.settled();
  const card = seat.card(message.replace("ChatMessage.", ""));
  const control = card.locator(`[data-flex-action="${action}"]${more}`).first();
  if (!(await control.isVisible())) await unfold(card);
  await control.click();
  await table.settled();
}

function lastId(seat): Promise<string> {
  return seat.run(() => game.messages.contents.at(-1).id);
}

async function closeWindows(seat): Promise<void> {
  await seat.run(() => Promise.all([...game.actors].map(({ sheet }) => sheet.close())).then(Boolean));
}

export async function fight(cast): Promise<void> {
  const { gm, one, elaran, bandits, cart } = cast;
  await give(gm, elaran, ARMOR, SHIELD, { type: "gear", name: "Charm", system: { edge: 2 } });
  await gm.toggleCombat("Elaran", gm.token("Bandit").first());
  await gm.tracker("startCombat");
  for (const choices of [["take"], ["armor"], ["shield"], ["take", "undo"]]) {
    const id = await attack(gm, bandits[0], [elaran], ONE_DAMAGE);
    for (const choice of choices) await answer(one, id, elaran, choice);
  }
  await gm.endCombat();
  await gm.toggleCombat("Thrack", "Elaran");
  await gm.tracker("rollAll");
  await gm.tracker("startCombat");
  await gm.openTab("chat");

  await attack(gm, bandits[0], [elaran], ONE_DAMAGE);
  await attack(one, elaran, [bandits[0]], [1, 2, 3], SURVIVAL);
  await attack(one, elaran, [], ONE_DAMAGE, { ...SURVIVAL, attack: false });
  await one.loadDice(6, ONE_DAMAGE);
  await call(one, "rollTest", elaran, { skill: "Survival", vehicle: cart });
  const area = await attack(one, elaran, bandits, ONE_DAMAGE, SURVIVAL);
  await press(cast, gm, area, "area");
  await answer(gm, area, bandits[1], "take");

  const amended = await attack(one, elaran, [], [1, 5, 3], { ...SURVIVAL, attack: false });
  await gm.loadDice(6, [6, 6]);
  await button(one.card(amended), /^Add Charm/).click();
  await press(cast, gm, amended, "strikeGear");
  await press(cast, gm, amended, "situation", '[data-situation="disadvantage"]');
  for (const mode of HIDDEN) await attack(one, elaran, [bandits[0]], ONE_DAMAGE, { ...SURVIVAL, mode });
}

export async function criticals(cast): Promise<void> {
  const { table, gm, one, two, elaran, thrack, bandits, cart, doomed } = cast;
  const drawn = async (seat, victim, die, options = {}) => {
    await seat.loadDice(10, [die]);
    const id = await draw(seat, victim, options);
    await table.settled();
    return id;
  };

  await gm.tool("drawCritical").click();
  await gm.window("Draw a critical").getByLabel("Victim").selectOption("large");
  await button(gm.window("Draw a critical"), "Draw").click();
  for (const isUndone of [false, true]) {
    const id = await attack(gm, bandits[0], [thrack], TWO_DAMAGE);
    await answer(two, id, thrack, "take");
    if (!isUndone) continue;
    await gm.loadDice(10, [4]);
    await press(cast, gm, id, "drawCritical");
    await answer(two, id, thrack, "undo");
  }

  for (const faces of [
    [5, 1],
    [1, 1],
  ]) {
    await tryCard(two, two.card(await drawn(one, elaran, 8)), /^Treat/, "Thrack: No skill", faces);
    await table.settled();
  }
  await drawn(one, cart, 2);
  for (const mode of HIDDEN) await drawn(two, thrack, 1, { mode });
  const limp = { severity: "major", hindrance: { kind: "check" } };
  await give(gm, bandits[1], { type: "critical", name: "Limp", system: limp });
  await attack(gm, bandits[1], [], [5, 1]);

  for (const [place, faces] of [TWO_DAMAGE, ONE_DAMAGE, null].entries()) {
    const id = await drawn(gm, doomed[place], 10, { other: 9 });
    if (faces) await tryCard(gm, gm.card(id), /^Escape test/, "Doomed", faces);
    await table.settled();
  }
}

export async function fudge(cast): Promise<void> {
  const { gm, one, two, ada, bob } = cast;
  for (const opposition of [2, 3]) await roll(one, ada, [...MINUSES, ...BLANKS], { opposition });
  const opposed = await roll(one, ada, EXAMPLE, { opposition: bob });
  await gm.loadDice("f", PLUSES);
  await press(cast, two, opposed, "answer");
  await call(one, "buySkill", opposed, { name: "Haggle" });
  await press(cast, gm, await roll(two, bob, [...BLANKS, ...PLUSES], { opposition: 0 }), "reopen");
  await roll(two, bob, BLANKS, { opposition: ada });
  for (const mode of HIDDEN) await roll(two, bob, [...BLANKS, ...PLUSES], { opposition: 0, mode });
}

export async function tools(cast): Promise<void> {
  const { table, gm, one, two, elaran, thrack } = cast;
  await gm.run(
    (uuids) =>
      game.system.api
        .callForTest(
          uuids.map((uuid) => fromUuidSync(uuid)),
          { skill: "Stealth", prompt: "Hush" },
        )
        .then(Boolean),
    [elaran, thrack],
  );
  await press(cast, one, await lastId(gm), "answer");

  await change(gm, elaran, { "system.advances": 1 });
  await button(await gm.showSheet(elaran), "Award an advance").click();
  const sheet = await one.showSheet(elaran);
  await button(sheet, "Raise Tracking to 2").click();
  await table.settled();
  const row = sheet.locator("[data-item-id]").filter({ has: one.page.getByText("Stealth", { exact: true }) });
  await row.last().dragTo(one.slot(1), { sourcePosition: { x: 30, y: 12 } });

  const drafts = [
    ["Make a character", "Cole", "decline"],
    ["Make a character", "Dara"],
    ["Make a Roll for Fudge character", "Eve", "accept"],
  ];
  for (const [make, name, verdict] of drafts) {
    await button(await two.openTab("actors"), make).click();
    const form = two.window(make);
    await form.getByLabel("Name", { exact: true }).fill(name);
    if (make === "Make a character") await button(form, "Surprise me").click();
    await button(form, "Send to the GM").click();
    await form.waitFor({ state: "detached" });
    await table.settled();
    if (verdict) await press(cast, gm, await lastId(gm), verdict);
  }
  await two.openTab("chat");
  for (const seat of [gm, one, two]) await closeWindows(seat);
}

/** Harm, healing, help, conditions, abilities, volleys, gifts and loot, among actors of their own. */
export async function campaign(cast): Promise<void> {
  const { table, gm, two } = cast;
  const club = { type: "gear", name: "Club", system: { weapon: true } };
  const raiders = await spawn(gm, { name: "Raider", system: { attacks: 2 }, items: [club] }, 2);
  await gm.run(async (uuids) => {
    const { harm, heal, rollTest, rollItem, rollVolley, resolveHit, giveGear, callForTest } = game.system.api;
    const items = [
      { type: "skill", name: "Medicine", system: { heals: true } },
      { type: "gear", name: "Flare", system: { quantity: 3 } },
      { type: "ability", name: "Rally", system: { uses: 2, description: "<p>[[/condition inspired]]</p>" } },
    ];
    const [medic, scout] = await Actor.createDocuments([
      { name: "Medic", type: "character", items },
      { name: "Scout", type: "character" },
    ]);
    const load = (...faces) => preview.loadDice(faces.map((result) => ({ faces: 6, result })));
    await resolveHit(await harm([medic, scout], { amount: 3, direct: true, label: "Rockfall" }), scout, "take");
    await heal([scout], { amount: 1 });
    load(5, 1, 1);
    await rollTest(medic, { skill: "Medicine", targets: [scout] });
    await scout.toggleStatusEffect("shaken");
    await rollTest(scout, { helper: medic, targets: [] });
    await callForTest([medic, scout], { needs: 2, damage: 1 });
    await rollItem(medic.items.getName("Rally"));
    await giveGear(medic.items.getName("Flare"), scout, { quantity: 1 });
    load(5, 1, 1, 5, 1, 1, 1, 1, 1, 5, 1, 1);
    const volley = await rollVolley(
      uuids.map((uuid) => fromUuidSync(uuid)),
      { targets: [medic, scout] },
    );
    await resolveHit(volley, medic, "take");
    await game.system.api.showItem(medic.items.getName("Flare"));
    await game.system.api.importSetting("# Reed Marsh\n\n## Skills\n- Punting\n\n## Gear\n- Eel spear (+1, weapon)");
    await game.system.api.endEvening({ title: "The first evening" });
    await medic.system.rest();
    await game.settings.set("flex-edge", "party", { leftOut: [], allies: [medic.uuid] });
  }, raiders);

  await change(gm, raiders[0], { "system.health.value": 0 });
  const sheet = await gm.showSheet(raiders[0]);
  await button(sheet, "Offer loot").click();
  await gm.closeWindow(sheet);
  await table.settled();
  await two.target(two.token("Raider").last());
  await two.say("/condition exposed");
  await two.target(two.token("Raider").last());
  await table.settled();
}
