// The API as a macro's author meets it: bare actors, in an empty world with no scene.
import { expect, type Table, test } from "../support/table.ts";
import { column } from "./page.ts";

test.use({ world: "empty" });

/** Gives each tab `cast`: actors that the player owns, with an unlinked token's if there is a scene. */
async function seatBoth(table: Table, lang: "en" | "fr" = "en") {
  const gm = await table.join("gm");
  const player = await table.join("player1", { lang });
  const uuids = await gm.run(async () => {
    const ownership = { [game.users.getName("Player 1").id]: 3 };
    const types = { hero: "character", foe: "opponent", ship: "vehicle", ada: "fudge", bob: "fudge" };
    const made = [];
    for (const [name, type] of Object.entries(types)) made.push(await Actor.create({ name, type, ownership }));
    await made[0].createEmbeddedDocuments("Item", [
      { name: "Swords", type: "skill", system: { rank: 2 } },
      { name: "Sabre", type: "gear", system: { edge: 1, armor: 1 } },
    ]);
    return made.map(({ uuid }) => uuid);
  });
  await table.settled();
  for (const seat of [gm, player]) {
    await seat.run((all) => {
      globalThis.cast = Object.fromEntries(all.map((uuid) => [fromUuidSync(uuid).name, fromUuidSync(uuid)]));
      // Every die shows its highest face.
      CONFIG.Dice.randomUniform = () => 0.001;
    }, uuids);
  }
  return { gm, player };
}

/** Each value is read as soon as its call resolves. */
async function playEveryFunction() {
  const { hero, foe, ship, ada, bob } = cast;
  const { rollTest, rollItem, resolveHit, undoHit, drawCritical, rollFudge, opposeFudge, buySkill } = game.system.api;
  const [skill, gear] = ["Swords", "Sabre"].map((name) => hero.items.getName(name));
  const seen = {};

  const tests = [
    await rollTest(hero),
    await rollTest(foe, null),
    await rollTest(ship),
    await rollTest(hero, { skill: "swords", gear: ["Sabre"], situation: "advantage" }),
    await rollTest(hero, { skill, gear, situation: "disadvantage" }),
    await rollTest(hero, { skill, vehicle: ship }),
    await rollItem(skill),
  ];
  seen.successes = tests.map(({ id }) => game.messages.get(id).system.successes);

  const blow = await rollTest(foe, { attack: true, targets: [hero] });
  const vitals = () => [hero.system.health.value, hero.system.armor.value];
  seen.hits = [];
  for (const defence of ["take", "armor"]) {
    seen.hits.push(await resolveHit(blow, hero, defence).then(vitals), await undoHit(blow, hero).then(vitals));
  }
  const riposte = await rollTest(hero, { attack: true, targets: [foe] });
  seen.settledItself = [foe.system.health.value, await undoHit(riposte, foe).then(() => foe.system.health.value)];

  const drawn = await drawCritical(ship, { disruptor: true, other: -5 });
  seen.critical = [drawn.rolls[0].total, drawn.system.state, ship.items.get(drawn.id).system.severity];
  await ship.items.get(drawn.id).delete();

  const lost = await rollFudge(ada, { opposition: 1 });
  seen.level = [lost.rolls[0].total, lost.system.success, ada.system.points, lost.system.setBy === game.user.name];
  const open = await rollFudge(ada, { skill: ada.items.getName("Do Anything") });
  await opposeFudge(open, { actor: bob, skill: "do anything" });
  const earned = ada.system.points;
  const bought = await buySkill(open, { name: "Haggle" });
  seen.opposed = [earned, ada.system.points, bought.system.level, bought === ada.items.getName("Haggle")];
  await bought.delete();
  await ada.update({ "system.points": 0 });

  seen.modes = {};
  for (const mode of ["public", "gm", "blind", "self"]) {
    const messages = [
      await rollTest(hero, { mode }),
      await rollItem(gear.uuid, { mode }),
      await rollFudge(ada, { mode }),
      await drawCritical(foe, { mode, other: -9 }),
    ];
    const audiences = messages.map(({ whisper, blind }) => {
      return [...whisper.map((id) => game.users.get(id).name), ...(blind ? ["blind"] : [])].join(", ");
    });
    seen.modes[mode] = [...new Set(audiences)];
  }
  return seen;
}

test("each function resolves once its caller holds the result, and each hook is heard", async ({ table }) => {
  const { gm, player } = await seatBoth(table);
  const hooks = column("Hooks");
  const listen = (names) => {
    globalThis.heard = {};
    const kind = (value) =>
      value?.documentName ?? (value?.localName && "element") ?? (value && Object.keys(value).sort().join(" "));
    for (const name of names) Hooks.on(name, (...given) => void (heard[name] = given.map(kind).filter(Boolean)));
  };
  for (const seat of [gm, player]) await seat.run(listen, hooks);
  const play = async (seat, name) =>
    expect(await seat.run(playEveryFunction)).toEqual({
      successes: [2, 3, 3, 6, 4, 4, 4],
      hits: [
        [3, 1],
        [5, 1],
        [5, 0],
        [5, 1],
      ],
      settledItself: [4, 5],
      critical: [6, "given", "minor"],
      level: [4, false, 1, true],
      opposed: [2, 1, 1, true],
      modes: { public: [""], gm: ["Gamemaster, Second GM"], blind: ["Gamemaster, Second GM, blind"], self: [name] },
    });

  await play(player, "Player 1");
  const settled = await gm.run(() => game.messages.filter(({ system }) => system.setBy)[0].id);
  await gm.card(settled).getByRole("button", { name: "Reopen" }).click();
  await table.settled();
  const readers = {
    "flex-edge.hitSettled": ["ChatMessage", "Actor", "damage defence"],
    "flex-edge.hitUndone": ["ChatMessage", "Actor", "damage defence"],
    "flex-edge.fudgeSettled": ["ChatMessage"],
    "flex-edge.fudgeReopened": ["ChatMessage"],
    "flex-edge.skillBought": ["ChatMessage", "Item"],
    "flex-edge.renderCard": ["ChatMessage", "element"],
  };
  expect(await gm.run(() => heard)).toEqual(readers);
  expect(await player.run(() => heard)).toEqual({
    ...readers,
    "flex-edge.preTest": ["Actor", "attack gear pool situation skill targets vehicle"],
    "flex-edge.test": ["ChatMessage", "Actor"],
    "flex-edge.preFudge": ["Actor", "level opposition skill"],
    "flex-edge.fudge": ["ChatMessage", "Actor"],
  });
  expect(await player.run(() => Object.keys(heard).sort())).toEqual(hooks.toSorted());
  await player.leave();
  await play(gm, "Gamemaster");

  await test.step("an unlinked token, on a scene that nobody views, is an actor of its own", async () => {
    const seen = await gm.run(async () => {
      const { rollTest, drawCritical, callForTest } = game.system.api;
      const scene = await Scene.create({ name: "Cellar" });
      const data = (await cast.foe.getTokenDocument()).toObject();
      const [one, two] = (await scene.createEmbeddedDocuments("Token", [data, data])).map(({ actor }) => actor);
      const { system } = await rollTest(one, { attack: true, targets: [two], skill: null });
      const { id } = await drawCritical(two);
      const call = await callForTest([one, two], { skill: cast.hero.items.getName("Swords") });
      return {
        speaks: system.actor === one.uuid,
        hurt: [cast.foe, one, two].map(({ system, items }) => [system.health.value < 5, items.has(id)].join()),
        call: [call.system.skill, call.system.called.length],
      };
    });
    expect(seen).toEqual({ speaks: true, hurt: ["false,false", "false,false", "true,true"], call: ["Swords", 2] });
  });
});

/** Gives every wrong call that was not refused in the user's language. */
async function tryWrongArguments() {
  const { hero, foe, ada, bob, gone, goneFudge, packed, stray, blow, open, lost } = cast;
  const api = game.system.api;
  const odd = { half: 1.5, NaN, list: [null], function: () => 1, symbol: Symbol("x"), bigint: 2n, stray };
  const notText = { ...odd, object: {}, bare: Object.create(null), number: 1e6 };
  const notFlag = { ...notText, word: "nonsense", blank: "" };
  const optional = { ...notFlag, true: true, false: false };
  const required = { ...optional, null: null, undefined };
  const options = { ...odd, word: "Swords", number: 2, true: true, hero };
  const absent = { gone, packed, ada };
  const option = (name, subject, key, wrong, rest = {}) => [
    `${name} ${key}`,
    (value) => api[name](subject, { ...rest, [key]: value }),
    wrong,
  ];
  const subjects = { rollTest: hero, rollItem: hero.items.getName("Swords"), drawCritical: hero, rollFudge: ada };
  const slots = [
    ...Object.keys(api)
      .filter((name) => !["rules", "showItem", "endEvening", "exportSetting"].includes(name))
      .map((name) => [`${name} subject`, api[name], required]),
    ["endEvening", api.endEvening, options],
    ["exportSetting", api.exportSetting, optional],
    ["showItem", api.showItem, { ...required, stray: hero }],
    ...Object.entries({ ...subjects, callForTest: [hero], opposeFudge: open, buySkill: lost }).map(([name, it]) => {
      return [`${name} options`, (value) => api[name](it, value), options];
    }),
    ...Object.entries(subjects).map(([name, it]) => option(name, it, "mode", { ...optional, old: "gmroll" })),
    ...["skill", "gear", "situation", "vehicle"].map((key) => option("rollTest", hero, key, { ...optional, foe })),
    option("rollTest", hero, "attack", notFlag),
    option("rollTest", hero, "targets", { ...optional, ...absent, oneWrong: [foe, ada] }),
    ["drawCritical", api.drawCritical, absent],
    ["rollFudge", api.rollFudge, { goneFudge, hero }],
    ["callForTest", (value) => api.callForTest([hero, value]), { gone, packed, null: null }],
    option("callForTest", [hero], "situation", optional),
    option("callForTest", [hero], "prompt", notText),
    option("callForTest", [hero], "skill", { ...notText, stray: hero }),
    ["resolveHit message", (value) => api.resolveHit(value, hero, "take"), { ...required, open }],
    ["resolveHit target", (value) => api.resolveHit(blow, value, "take"), { ...required, ...absent, foe }],
    ["resolveHit defence", (value) => api.resolveHit(blow, hero, value), { ...required, shield: "shield" }],
    ["undoHit target", (value) => api.undoHit(blow, value), { ...required, hero }],
    option("drawCritical", hero, "disruptor", notFlag),
    option("drawCritical", hero, "vicious", { ...optional, negative: -1 }),
    option("drawCritical", hero, "other", optional),
    option("rollFudge", ada, "skill", optional),
    option("rollFudge", ada, "opposition", { ...optional, goneFudge, hero, ada }),
    option("opposeFudge", open, "level", { ...required, ...(!game.user.isGM && { notGM: 1 }) }),
    option("opposeFudge", open, "actor", { ...required, goneFudge, hero, ada }),
    option("opposeFudge", open, "skill", optional, { actor: bob }),
    option("buySkill", lost, "name", { ...required, word: "x".repeat(101) }),
    option("buySkill", lost, "actor", { ...optional, ada }, { name: "Haggle" }),
    ["importStatblocks", api.importStatblocks, { halfSound: "Goblin: Easy\n\nName: Ogre\nHealth: -4" }],
  ];

  const faults = [];
  for (const [slot, call, values] of slots) {
    for (const [label, value] of Object.entries(values)) {
      const error = await call(value).then(
        () => new Error("it was accepted"),
        (reason) => reason,
      );
      const isRefusal = error.key && !error.key.endsWith(".failed") && !error.message.includes("[object");
      if (!isRefusal || error.message !== game.i18n.format(error.key, error.words))
        faults.push(`${slot}, given ${label}: ${error}`);
    }
  }
  return faults;
}

test("every wrong argument is refused in words, and nothing is written", async ({ table }) => {
  const { gm, player } = await seatBoth(table, "fr");
  const made = await gm.run(async () => {
    const { rollTest, rollFudge } = game.system.api;
    const documents = {
      blow: await rollTest(cast.foe, { attack: true, targets: [cast.hero] }),
      open: await rollFudge(cast.ada),
      lost: await rollFudge(cast.bob, { opposition: 4 }),
      stray: await Item.create({ name: "Swords", type: "skill" }),
      gone: await Actor.create({ name: "Gone", type: "character", ownership: { default: 3 } }),
      goneFudge: await Actor.create({ name: "Gone", type: "fudge", ownership: { default: 3 } }),
      packed: (await game.packs.get("flex-edge.characters-en").getDocuments())[0],
    };
    return Object.entries(documents).map(([name, { uuid }]) => [name, uuid]);
  });
  await table.settled();
  for (const seat of [gm, player]) {
    await seat.run(async (entries) => {
      for (const [name, uuid] of entries) cast[name] = await fromUuid(uuid);
    }, made);
  }
  await gm.run(() => Promise.all([cast.gone.delete(), cast.goneFudge.delete()]).then(Boolean));

  const { writes } = await table.cost(async () => {
    for (const seat of [gm, player]) expect(await seat.run(tryWrongArguments), seat.user).toEqual([]);
  });
  expect(writes).toBe(0);
  const refusal = await player.run(() => game.system.api.rollTest(cast.hero, "Swords").catch(({ message }) => message));
  expect(refusal).toMatch(/^Donnez les options par leur nom.*Swords/);
});
