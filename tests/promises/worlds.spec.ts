import { readdirSync, readFileSync } from "node:fs";
import { button, vitals } from "../scenarios/cast.ts";
import { expect, type Seat, type Table, test } from "../support/table.ts";
import { promisedNames } from "./names.ts";
import { cardIn, lacking, purchaseIn } from "./states.ts";

const FOLDER = new URL("worlds/", import.meta.url);
const WORLDS = readdirSync(FOLDER)
  .sort((a, b) => Number.parseInt(a) - Number.parseInt(b))
  .map((file) => ({ file, world: JSON.parse(readFileSync(new URL(file, FOLDER), "utf8")) }));

/** The fields of formats 1 and 2 that a log has replaced. `changedStates` checks what they stood for. */
const REPLACED = new RegExp(
  [
    "pieces.\\d+.taker|history|rests|armor.refreshes|lastRoll",
    "breakage|spent|spentBy|lastCard|tested|treatableFrom",
    "hits.\\d+.(aimed|changes|outcome)|lastSource|tended|inspirations|rules is gone",
    "awarded|reopening|(acting|opposing).balance|state: \\w+ is now undefined|rows is gone|rows.\\d+.state",
  ]
    .map((fields) => `\\.system\\.(${fields})\\b`)
    .join("|"),
);

/** Runs in the page. Gives the path of each stored value that the loaded world lacks or has changed. */
function changedValues(json: string): string[] {
  function differences(stored, loaded, path) {
    if (typeof stored !== "object" || !stored) return stored === loaded ? [] : [`${path}: ${stored} is now ${loaded}`];
    if (typeof loaded !== "object" || !loaded) return [`${path} is gone`];
    if (Array.isArray(stored) && stored.length !== loaded.length) return [`${path} has another length`];
    return Object.entries(stored).flatMap(([key, value]) => differences(value, loaded[key], `${path}.${key}`));
  }
  // What a document works with must be what it has stored, too.
  function prepared(stored, document, path) {
    const items = (stored.items ?? []).flatMap((item) => {
      return prepared(item, document?.items.get(item._id), `${path}.items.${item._id}`);
    });
    return [...(stored.system ? differences(stored.system, document?.system, `${path}.system`) : []), ...items];
  }

  const { settings, ...collections } = JSON.parse(json);
  const documents = Object.entries(collections).flatMap(([name, all]) =>
    all.flatMap((stored) => {
      const [document, path] = [game[name].get(stored._id), `${name}.${stored._id}`];
      const deltas = (stored.tokens ?? []).flatMap(({ _id, delta, actorLink }) =>
        delta && !actorLink ? prepared(delta, document?.tokens.get(_id)?.actor, `${path}.tokens.${_id}.actor`) : [],
      );
      return [...differences(stored, document?.toObject(), path), ...prepared(stored, document, path), ...deltas];
    }),
  );
  const values = settings.flatMap(({ key, value }) =>
    differences(JSON.parse(value), game.settings.get(...key.split(".")), key),
  );
  // V14 itself moves a scene's color and image to its levels, and an effect's changes to its `system`.
  const moved = /^scenes\.\w+\.background(Color)?\b|\.effects\.\d+\.changes\b/;
  return [...documents, ...values].filter((change) => game.release.generation < 14 || !moved.test(change));
}

/** Runs in the page. Names each old row or Fudge roll that no longer stands as it was stored. */
function changedStates(json: string): string[] {
  return JSON.parse(json).flatMap(({ _id, type, system: stored }) => {
    const card = game.messages.get(_id).system;
    const rows = (stored.hits ?? []).filter(({ aimed, outcome }) => aimed && outcome);
    const isKept = ({ source = "", target, outcome }) => {
      const row = card.rows.find((each) => each.source === source && each.target === target);
      if (!outcome.id) return ["waiting", "missed"].includes(row.state);
      return row.change?.entry.id === outcome.id && row.outcome.defence === outcome.defence;
    };
    const asked = type === "condition" ? (stored.rows ?? []) : [];
    const isWhole =
      rows.every(isKept) &&
      asked.every(({ state }, place) => card.rows[place].state === state) &&
      ("awarded" in stored ? card.awarded === stored.awarded : true);
    return isWhole ? [] : `${type} ${_id}`;
  });
}

/** Runs in the page. What each actor's log comes to, and how each card stands. */
function standing() {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
  const actors = [...game.actors, ...tokens.map(({ actor }) => actor)].map(({ uuid, system }) => {
    const { health, armor, points, advances, isOut, replay } = system;
    const uses = replay.state.uses ?? {};
    return [uuid, { health: health?.value, armor: armor?.value, points, advances, isOut, uses }];
  });
  const cards = game.messages.map(({ id, system }) => [
    id,
    [system.state, system.awarded, system.hits && system.rows.map(({ state }) => state)].join(),
  ]);
  return Object.fromEntries([...actors, ...cards]);
}

/** Runs in the page. Names the rolls that lost their class or total, and the cards and sheets that are not drawn. */
async function faultsOnScreen(): Promise<string[]> {
  const faults = [];
  for (const message of game.messages) {
    for (const [place, json] of message.toObject().rolls.entries()) {
      const [stored, roll] = [JSON.parse(json), message.rolls[place]];
      if (roll?.constructor.name !== stored.class || roll.total !== stored.total) faults.push(`roll of ${message.id}`);
    }
    if (message.type === "base" || !message.isContentVisible) continue;
    const card = (await message.renderHTML()).querySelector(".fe-card");
    if (!card?.textContent.trim() || /undefined|NaN|FLEXEDGE/.test(card.textContent)) faults.push(`card ${message.id}`);
  }

  const unlinked = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink));
  const actors = [...game.actors, ...unlinked.map(({ actor }) => actor)];
  const items = [...game.items, ...actors.flatMap((actor) => actor.items.contents)];
  // Each sheet is drawn in full, but laying out so many would take most of the test's time.
  document.body.style.display = "none";
  for (const each of [...actors, ...items]) {
    if (!each.testUserPermission(game.user, "LIMITED")) continue;
    const { element } = await each.sheet.render({ force: true });
    if (!element.matches(".flex-edge") || !element.querySelector("input")) faults.push(`sheet of ${each.uuid}`);
    await each.sheet.close({ animate: false });
  }
  document.body.style.display = "";
  return faults;
}

/** `rewritten` are the ids of the cards that a closed tab left behind their actors. */
async function expectWhole(seat: Seat, world, rewritten: string[]): Promise<void> {
  const messages = world.messages.filter(({ _id }) => !rewritten.includes(_id));
  const changed = await seat.run(changedValues, JSON.stringify({ ...world, messages }));
  const isLost = (change: string): boolean => !REPLACED.test(change) && !/\._stats\.|\.flex-edge\.writer:/.test(change);
  expect(changed.filter(isLost), `${seat.user}'s values`).toEqual([]);
  expect(await seat.run(changedStates, JSON.stringify(messages)), `${seat.user}'s cards`).toEqual([]);
  expect(await seat.run(faultsOnScreen), `${seat.user}'s screen`).toEqual([]);
}

async function worldWrites(table: Table): Promise<number> {
  return (await table.writes()).filter(({ type }) => type !== "User").length;
}

test("the newest stored world has every type, setting and state", () => {
  expect(lacking(WORLDS.at(-1).world, promisedNames()), "To store a new one, run: npm run promise:world").toEqual([]);
});

for (const { file, world } of WORLDS) {
  test.describe(`stored world ${file}`, () => {
    test.use({ world, brandNew: true });

    const idOf = (type, state) => cardIn(world, type, state)._id;
    const targetOf = (state) => cardIn(world, "test", state).system.hits[0].target;
    const unfinished = [idOf("test", "interrupted"), idOf("fudge", "interrupted")];

    async function healthGained(table: Table, seat: Seat, state: string, label: string | RegExp): Promise<number> {
      const before = (await vitals(seat, targetOf(state))).health;
      await button(seat.card(idOf("test", state)), label).click();
      await table.settled();
      return (await vitals(seat, targetOf(state))).health - before;
    }

    test("opens whole, and play goes on @both", async ({ table }) => {
      test.slow();
      const player = await table.join("player1");
      await expectWhole(player, world, unfinished);
      expect(table.dump(), "a player's visit changes nothing").toEqual(world);
      const shown = await player.run(standing);

      await (await table.join("gm")).leave();
      const writes = await worldWrites(table);
      const gm = await table.join("gm2");
      expect(await worldWrites(table), "the second GM finds nothing left to do").toBe(writes);
      // A GM's tab adds the answers to a call's stored line. From format 3 on, it also gives the points of the cut roll.
      const finished = structuredClone(world);
      const cutRoll = cardIn(world, "fudge", "interrupted");
      if (!("awarded" in cutRoll.system)) {
        const { actor } = cutRoll.system.acting;
        finished.actors.find(({ _id }) => actor === `Actor.${_id}`).system.points++;
        shown[actor].points++;
        delete shown[cutRoll._id];
      }
      await expectWhole(gm, finished, [...unfinished, idOf("call", "posted")]);
      const { _id: answer, system: answered } = cardIn(world, "test", "answer");
      const answerOf = ([call, actor]) => game.messages.get(call).system.answerOf(actor)?.id;
      expect(await gm.run(answerOf, [idOf("call", "posted"), answered.actor])).toBe(answer);
      expect(await gm.run(standing), "what was stored is what the player was shown").toMatchObject(shown);

      expect(await healthGained(table, player, "taken", "Undo")).toBe(1);
      expect(await healthGained(table, player, "waiting", /^Take it/)).toBe(-1);
      await expect(button(gm.card(idOf("test", "interrupted")), "Undo")).toBeVisible();
      await expect(player.card(idOf("test", "amended")).locator(".fe-die.struck")).toHaveText(["5", "6", "6"]);

      await player.slot(1).click();
      await expect(player.cards.last()).toContainText("Stealth");
      const seen = await gm.run(
        async ([open, victim]) => {
          const message = game.messages.get(open);
          await game.system.api.opposeFudge(message, { level: -3 });
          const drawn = await game.system.api.drawCritical(fromUuidSync(victim), { other: -20 });
          return { awarded: message.system.awarded, fromOwnDeck: Boolean(game.items.getName(drawn.system.card.name)) };
        },
        [idOf("fudge", "open"), targetOf("taken")],
      );
      expect(seen).toEqual({ awarded: true, fromOwnDeck: true });

      await test.step("Reopen takes back an old purchase, and gives back its price", async () => {
        const purchase = purchaseIn(world);
        const buyer = () =>
          gm.run(({ actor, bought }) => {
            const { system, items } = fromUuidSync(actor);
            return { points: system.points, knows: Boolean(items.getName(bought)) };
          }, purchase);
        const { points } = await buyer();
        await button(gm.card(purchase.id), "Reopen").click();
        await table.settled();
        expect(await buyer()).toEqual({ points: points - purchase.balance, knows: false });
      });
    });

    // The rest is about a migration, which the newest format does not need.
    if (world === WORLDS.at(-1).world) return;

    test("a player plays before any GM, and one GM finishes what others were cut off from", async ({ table }) => {
      test.slow();
      const player = await table.join("player1");
      expect(await healthGained(table, player, "taken", "Undo")).toBe(1);
      expect(await healthGained(table, player, "waiting", /^Take it/)).toBe(-1);
      expect(await worldWrites(table), "each click is one write").toBe(2);
      const shown = await player.run(standing);

      // A GM's first write claims the relay. The tokens, the actors and the cards follow.
      for (const [user, write] of [
        ["gm", 3],
        ["gm2", 8],
      ] as const) {
        const cut = table.cut(user, { when: "after", write });
        await Promise.all([cut, table.join(user).catch(() => "cut short")]);
        expect(await player.run(standing)).toMatchObject(shown);
      }
      const isStored = ({ system }) => system.outcomes !== undefined;
      expect(table.dump().messages.some(isStored), "the cuts came before the cards").toBe(false);
      const gm = await table.join("gm");
      await table.settled();
      expect(await gm.run(standing)).toMatchObject(shown);
      expect(
        table
          .dump()
          .messages.filter(({ type }) => type === "test")
          .every(isStored),
      ).toBe(true);
      expect(await healthGained(table, player, "waiting", "Undo")).toBe(1);
    });
  });
}

test.describe("what format 2 left behind", () => {
  const world = structuredClone(WORLDS[1].world);
  const [medic, scout] = ["Medic", "Scout"].map((name) => world.actors.find((actor) => actor.name === name));
  const ability = medic.items.find(({ type }) => type === "ability");
  Object.assign(ability.system, { uses: 2, spent: 1, spentBy: `Actor.${medic._id}.Item.${ability._id}` });
  const stack = medic.items.find(({ flags }) => flags?.["flex-edge"]?.gift);
  const person = ({ _id, name }) => ({ actor: `Actor.${_id}`, name });
  const gift = { id: "halfDoneGift0000", item: `Actor.${medic._id}.Item.${stack._id}`, quantity: 1, data: stack };
  stack.flags["flex-edge"].gift = `takeOff ${gift.id}`;
  world.settings.find(({ key }) => key === "flex-edge.giftsUnderWay").value = JSON.stringify([
    { ...gift, giver: person(medic), receiver: person(scout) },
  ]);
  const loot = world.messages.find(({ type }) => type === "loot");
  const [club] = loot.system.pieces;
  loot.system.pieces.push({ ...club, id: "taken", item: "", holder: club.taker, name: "Ring", taker: person(scout) });
  test.use({ world, brandNew: true });

  test("an old loot card says who took what, and the rest can be taken", async ({ table }) => {
    const gm = await table.join("gm");
    await expect(gm.card(loot._id)).toContainText("Taken by Scout");
    await expect(button(gm.card(loot._id), /^Take/)).toHaveCount(1);
    await button(gm.card(loot._id), "Take Club").click();
    await button(gm.window("Who takes Club?"), "Elaran").click();
    await expect(gm.card(loot._id)).toContainText("Taken by Elaran");
    await table.settled();
    expect(await gm.run((uuid) => fromUuidSync(uuid) ?? null, club.item)).toBeNull();
  });

  test("a gift that was half done arrives, and old actors and tokens come in as they were @both", async ({ table }) => {
    const gm = await table.join("gm");
    await table.settled();
    const held = ({ items }) => items.find(({ name }) => name === stack.name).system.quantity;
    const stored = (actor) => table.dump().actors.find(({ _id }) => _id === actor._id);
    expect([held(stored(medic)), held(stored(scout))]).toEqual([held(medic), held(scout) + 1]);

    const token = world.scenes[0].tokens.find(({ delta }) => delta?.system?.health?.value === 7);
    const seen = await gm.run(async (json) => {
      const { medic, scout, token, ability } = JSON.parse(json);
      const actor = game.actors.get(medic._id);
      await actor.system.rest();
      await actor.importFromJSON(JSON.stringify(medic));
      const copy = await Actor.create(scout);
      const [pasted] = await game.scenes.active.createEmbeddedDocuments("Token", [token]);
      const before = [copy.system.health.value, copy.system.state.isTended, pasted.actor.system.health.value];
      for (const each of [copy, pasted.actor]) await each.modifyTokenAttribute("health", -1, true);
      const after = [copy, pasted.actor].map(({ system }) => system.health.value);
      return { usesLeft: actor.items.get(ability._id).system.usesLeft, before, after };
    }, JSON.stringify({ medic, scout, token, ability }));
    expect(seen).toEqual({ usesLeft: 1, before: [4, true, 7], after: [3, 6] });
  });
});
