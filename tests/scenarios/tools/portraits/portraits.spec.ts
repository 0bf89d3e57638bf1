import { expect, test } from "../../../support/table.ts";

const OWN = "systems/flex-edge/art/gear/knapsack.svg";

test("the table has its map, and new actors get pictures that suit them", async ({ table }) => {
  const gm = await table.join("gm");
  const short = (path) => path.replace(/^.*\/art\/|\.svg$/g, "");
  /** The portrait and the token of each actor of this name. */
  const pictures = (name) =>
    table
      .dump()
      .actors.filter((actor) => actor.name === name)
      .map(({ img, prototypeToken }) => [...new Set([img, prototypeToken.texture.src].map(short))].join(" and "));
  const create = (...actors) => gm.run((data) => Actor.createDocuments(data).then(() => {}), actors);
  const update = (name, changes) =>
    gm.run(
      (given) =>
        game.actors
          .getName(given.name)
          .update(given.changes)
          .then(() => {}),
      { name, changes },
    );

  await test.step("the map shows on the demo table, and after a fresh import", async () => {
    const board = gm.page.locator("#scene");
    await expect(board).toHaveCSS("background-image", /maps\/starter\.svg/);
    await gm.run(async () => {
      await canvas.scene.delete();
      const adventures = await game.packs.get("flex-edge.adventure-en").getDocuments();
      await adventures.find(({ flags }) => flags["flex-edge"].slug === "starter").import({ dialog: false });
    });
    await expect(gm.tokens).toHaveCount(5);
    await expect(board).toHaveCSS("background-image", /maps\/starter\.svg/);
  });

  await test.step("elves who are pasted together differ from Elaran and from each other", async () => {
    const elf = "Name: Ida\nRole: Ranger\nSpecies: Elf\nSkills: Archery 2";
    await gm.run((text) => game.system.api.importStatblocks(text).then(() => {}), `${elf}\n\n${elf}`);
    expect(pictures("Ida")).toEqual(["character/elf-helmet", "character/robin-hood-hat"]);
  });

  await test.step("each type goes by its name, and a given picture stays", async () => {
    await create(
      { type: "opponent", name: "Araignée géante" },
      { type: "vehicle", name: "Old Bus" },
      { type: "fudge", name: "Pip the Cook" },
      { type: "character", name: "Own", img: OWN },
      { type: "opponent", name: "Troll", prototypeToken: { texture: { src: OWN } } },
    );
    expect(["Araignée géante", "Old Bus", "Pip the Cook", "Own", "Troll"].flatMap(pictures)).toEqual([
      "opponent/long-legged-spider",
      "vehicle/bus",
      "character/cook",
      "gear/knapsack",
      "opponent/troll and gear/knapsack",
    ]);
    expect(
      (await gm.page.request.get(new URL("/systems/flex-edge/art/vehicle/bus.svg", gm.page.url()).href)).ok(),
    ).toBe(true);
  });

  await test.step("a chosen picture follows the first role, onto the scene, and no later one", async () => {
    await create({ type: "character", name: "Bo" });
    await gm.run(async () => {
      const token = await game.actors.getName("Bo").getTokenDocument({ x: 0, y: 0 });
      await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
    });
    for (const role of ["Pilot", "Wizard"])
      for (const name of ["Bo", "Own"]) await update(name, { "system.role": role });
    await table.settled();
    expect(["Bo", "Own"].flatMap(pictures)).toEqual(["character/plane-pilot", "gear/knapsack"]);
    expect(short(await gm.run(() => canvas.scene.tokens.getName("Bo").texture.src))).toBe("character/plane-pilot");
  });
});
