import { expect, test } from "../../../support/table.ts";
import { button, clickTogether } from "../../cast.ts";

const DRAFT = {
  name: "Ida",
  role: "Hunter",
  species: "Elf",
  skills: ["Archery", "Stealth", "Cooking", "Lore"],
  best: 0,
  belongings: ["Longbow", "Rope", "Pot", "Map"],
};

const named = (table, name) => table.dump().actors.filter((actor) => actor.name === name);

function sendDraft(player, draft) {
  return player.run(async (given) => {
    const whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
    return (await ChatMessage.create({ type: "draft", system: { draft: given }, whisper })).id;
  }, draft);
}

async function openCreation(seat) {
  await button(await seat.openTab("actors"), "Make a character").click();
  await seat.openTab("chat");
  return seat.window("Make a character");
}

test("a player's draft is checked, declined, revised and accepted once", async ({ table }) => {
  const player = await table.join("player1");
  const form = await openCreation(player);
  const box = (label) => form.getByLabel(label, { exact: true });
  const name = "<i>Ida</i>";

  await test.step("the screen names each fault, and keeps what was typed", async () => {
    await box("Skill 1").fill("Archery");
    await box("Skill 2").fill("archery");
    await box("Belonging 1").fill("Longbow");
    await button(form, "Send to the GM").click();
    await expect(player.notifications.last()).toContainText("Name: This cannot be blank.");
    await expect(box("Skill 2")).toHaveAccessibleDescription("This is in the list twice.");
    await expect(form).toContainText(/Weapon\s+for Archery/);
    expect((await table.writes()).filter(({ type }) => type !== "User")).toEqual([]);

    await box("Name").fill(name);
    await box("Skill 2").fill("Stealth");
    await box("Belonging 2").fill("Cloak (+1 Edge die when hiding)");
    await box("Give the 2 to skill 2").check();
    await box("Space").check();
    await button(form, "Surprise me: Role").click();
    await expect(box("Role")).not.toHaveValue("");
    await expect(box("Species")).toHaveValue("");
    await button(form, "Surprise me").click();
    await expect(box("Belonging 4")).not.toHaveValue("");
    await button(form, "Send to the GM").dblclick({ delay: 0 });
    await expect(player.cards).toHaveText([/<i>Ida<\/i>.*Waiting for the GM/s]);
    await expect(player.cards.locator(".fe-card button")).toHaveCount(0);
  });

  const [gm, gm2, other] = [await table.join("gm"), await table.join("gm2"), await table.join("player2")];
  await button(gm2.cards.last(), "Decline").click();
  await button(player.cards.last(), "Change it and send again").click();
  expect(named(table, name)).toEqual([]);
  await expect(box("Name")).toHaveValue(name);
  await button(form, "Send to the GM").click();
  await expect(form).toHaveCount(0);
  // Sent again a second time, it replaces the one that waits.
  await button(player.cards.first(), "Change it and send again").click();
  await button(form, "Send to the GM").click();
  await expect(form).toHaveCount(0);
  await table.settled();
  await expect(gm.cards).toHaveText([/Declined/, /Waiting.*in place of Elaran/s]);
  await expect(other.cards).toHaveCount(0);

  await clickTogether(...[gm, gm2].map((seat) => button(seat.cards.last(), "Accept")));
  await expect(player.window(name)).toBeVisible();
  await table.settled();
  expect(named(table, name)).toHaveLength(1);
  const made = await player.run(() => {
    const { name, isOwner, items } = game.user.character;
    const [skills, gear] = ["skill", "gear"].map((type) => items.filter((item) => item.type === type));
    return {
      name,
      isOwner,
      ranks: skills.map(({ system }) => system.rank),
      combat: skills[0].system.combat,
      gear: gear.slice(0, 2).map(({ system }) => [system.weapon, system.edge, items.get(system.links[0].id).name]),
      squares: new Set(canvas.scene.tokens.map(({ x, y }) => `${x},${y}`)).size,
    };
  });
  const gear = [
    [true, 0, "Archery"],
    [false, 1, "Stealth"],
  ];
  expect(made).toEqual({ name, isOwner: true, ranks: [1, 2, 1, 1], combat: true, gear, squares: 6 });

  await test.step("the GM's client checks a draft again", async () => {
    const card = gm.card(await sendDraft(player, { ...DRAFT, skills: [...DRAFT.skills, "Swords"] }));
    await expect(card).toContainText("This draft breaks the rules of creation.");
    expect((await table.cost(() => button(card, "Accept").click())).writes).toBe(0);
    await expect(gm.notifications.last()).toContainText("Skills: This is not what the creation screen sends.");
  });

  await test.step("whoever may create actors skips the GM", async () => {
    await gm.run(async () => {
      await game.users.getName("Player 2").update({ permissions: { ACTOR_CREATE: true } });
    });
    await table.settled();
    const own = await openCreation(other);
    await own.getByLabel("Name", { exact: true }).fill("Bo");
    await button(own, "Surprise me").click();
    await button(own, "Create").click();
    await expect(other.window("Bo")).toBeVisible();
    expect(await other.run(() => [game.user.character.name, game.user.character.isOwner])).toEqual(["Bo", true]);
    await expect(other.cards).toHaveCount(0);
  });
});

test("a draft is neither lost nor doubled when the GM's tab closes after any write", async ({ table }) => {
  const player = await table.join("player1");
  const id = await sendDraft(player, DRAFT);
  for (const write of ["actor", "assignment", "token"]) {
    const gm = await table.join("gm");
    if (write === "assignment") {
      await button(gm.card(id), "Decline").click();
      await expect(gm.notifications.last()).toContainText("Ida has been created already.");
    }
    const cut = table.cut("gm", { when: "after", write: 1 });
    await button(gm.card(id), "Accept").click();
    await cut;
  }
  const gm = await table.join("gm");
  expect((await table.cost(() => button(gm.card(id), "Accept").click())).writes).toBe(1);
  await expect(player.card(id)).toContainText("Accepted");
  expect(named(table, "Ida")).toHaveLength(1);
  await expect(player.token("Ida")).toHaveCount(1);
  expect(await player.run(() => game.user.character.name)).toBe("Ida");
});
