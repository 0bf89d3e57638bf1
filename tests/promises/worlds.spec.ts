import { readdirSync, readFileSync } from "node:fs";
import { button, vitals } from "../scenarios/cast.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { promisedNames } from "./names.ts";
import { cardIn, lacking } from "./states.ts";

const FOLDER = new URL("worlds/", import.meta.url);
const WORLDS = readdirSync(FOLDER)
  .sort((a, b) => Number.parseInt(a) - Number.parseInt(b))
  .map((file) => ({ file, world: JSON.parse(readFileSync(new URL(file, FOLDER), "utf8")) }));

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
  // Formats 1 and 2 noted a gift in a setting while it was being moved.
  const values = settings
    .filter(({ key }) => key !== "flex-edge.giftsUnderWay")
    .flatMap(({ key, value }) => differences(JSON.parse(value), game.settings.get(...key.split(".")), key));
  // V14 itself moves a scene's color and image to its levels, and an effect's changes to its `system`.
  const moved = /^scenes\.\w+\.background(Color)?\b|\.effects\.\d+\.changes\b/;
  return [...documents, ...values].filter((change) => game.release.generation < 14 || !moved.test(change));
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
  for (const document of [...actors, ...items]) {
    if (!document.testUserPermission(game.user, "LIMITED")) continue;
    const { element } = await document.sheet.render({ force: true });
    if (!element.matches(".flex-edge") || !element.querySelector("input")) faults.push(`sheet of ${document.uuid}`);
    await document.sheet.close({ animate: false });
  }
  return faults;
}

async function expectWhole(seat: Seat, world): Promise<void> {
  expect(await seat.run(changedValues, JSON.stringify(world)), `${seat.user}'s values`).toEqual([]);
  expect(await seat.run(faultsOnScreen), `${seat.user}'s screen`).toEqual([]);
}

test("the newest stored world has every type, setting and state", () => {
  expect(lacking(WORLDS.at(-1).world, promisedNames()), "To store a new one, run: npm run promise:world").toEqual([]);
});

for (const { file, world } of WORLDS) {
  test.describe(`stored world ${file}`, () => {
    test.use({ world, brandNew: true });

    test("opens whole, and play goes on @both", async ({ table }) => {
      const idOf = (type, state) => cardIn(world, type, state)._id;
      const targetOf = (state) => cardIn(world, "test", state).system.hits[0].target;
      const player = await table.join("player1");
      await expectWhole(player, world);
      expect(table.dump(), "a player's visit changes nothing").toEqual(world);

      const gm = await table.join("gm");
      const unfinished = [idOf("test", "interrupted"), idOf("fudge", "interrupted")];
      expect(
        (await table.writes()).filter(({ type }) => type !== "User"),
        "the GM's arrival only finishes what was cut short",
      ).toMatchObject(unfinished.map((id) => ({ action: "update", type: "ChatMessage", ids: [id] })));
      await expectWhole(gm, { ...world, messages: world.messages.filter(({ _id }) => !unfinished.includes(_id)) });

      const healthGained = async (seat, state, label) => {
        const before = (await vitals(gm, targetOf(state))).health;
        await button(seat.card(idOf("test", state)), label).click();
        await table.settled();
        return (await vitals(gm, targetOf(state))).health - before;
      };
      expect(await healthGained(player, "taken", "Undo")).toBe(1);
      expect(await healthGained(player, "waiting", /^Take it/)).toBe(-1);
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
    });
  });
}
