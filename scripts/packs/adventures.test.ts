// Holds the chances that the adventures state to the forecast of the built actors: run `npm run build` first.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { PACK_LANGUAGES } from "../../src/common/rules/languages.ts";
import { sensibleOrder, TARGETINGS } from "../../src/tools/forecast/rules/fight.ts";
import { forecastFight } from "../../src/tools/forecast/rules/forecast.ts";
import { fudgeOdds } from "../../src/roll-for-fudge/rules/score.ts";
import { readPack } from "./read.ts";

const flag = (document) => document.flags["flex-edge"];
const bySlug = (actors, slug) => actors.find(({ system }) => system.slug === slug);
const owned = (actor, type) => actor.items.filter((item) => item.type === type).map(({ system }) => system);
const best = (numbers) => Math.max(0, ...numbers);
const copies = (count, fighter) => Array(count).fill(fighter);

/** A shipped actor as the forecast counts it, with its best attack. */
function fighterOf(actor) {
  const gear = owned(actor, "gear");
  const linkedEdge = ({ slug }) =>
    gear.filter(({ links }) => links.some((link) => link.slug === slug)).reduce((sum, { edge }) => sum + edge, 0);
  const attacks = owned(actor, "skill").filter(({ combat }) => combat);
  const { health, level } = actor.system;
  return {
    health: health.max,
    armor: best(gear.map(({ armor }) => armor)) + Number(gear.some(({ shield }) => shield)),
    check: 2,
    edge:
      actor.type === "character"
        ? best(attacks.map((skill) => skill.rank + linkedEdge(skill)))
        : level + best(gear.filter(({ weapon }) => weapon).map(({ edge }) => edge)),
    attacks: actor.system.attacks ?? 1,
  };
}

/** In whole percent, rounded down: if the foes gang up, then if they spread. A page never promises 100. */
function chances(party, foes) {
  return TARGETINGS.map((targeting) => forecastFight({ party, foes: sensibleOrder({ foes }), targeting })).map(
    ({ win }) => Math.min(99, Math.floor(100 * win)),
  );
}

function textOf({ journal }, slug) {
  return journal[0].pages.find((page) => flag(page).page === slug).text.content;
}

/** The numbers in each row of a page's table. */
function tableOf(adventure, slug) {
  const rows = textOf(adventure, slug).split("<tbody>")[1].split("</tbody>")[0].split("<tr>").slice(1);
  return rows.map((row) => row.match(/\d+/g).map(Number));
}

describe.each(PACK_LANGUAGES)("in %s", async (language) => {
  const read = async (name) => (await readPack(`${name}-${language}`)).documents;
  const [characters, starters, others] = await Promise.all(["characters", "adventure", "more-adventures"].map(read));
  const fighters = (actors, slugs) => slugs.split(" ").map((slug) => fighterOf(bySlug(actors, slug)));
  const space = others.find((adventure) => flag(adventure).slug === "halfpenny");
  const crew = fighters(characters, "bex tally koss ilu nim");
  const [riveter, boss] = fighters(space.actors, "riveter night-shift");

  test("the starter is alone in its pack, so a macro that takes the first adventure gets it", () => {
    expect(starters.map((adventure) => flag(adventure).slug)).toEqual(["starter"]);
  });

  test.each([
    [2, 1, 0],
    [3, 2, 0],
    [4, 4, 1],
    [5, 4, 2],
  ])("%i ready characters win the starter's fights as often as it says", (size, haulers, eels) => {
    const [starter] = starters;
    const party = fighters(characters, "elaran thrack pimm isaude noor").slice(0, size);
    const [hauler, foreman, eel, troll] = fighters(starter.actors, "goblin-hauler goblin-foreman mill-eel mother-silt");
    const scaled = { ...troll, health: troll.health + size * bySlug(starter.actors, "mother-silt").system.scaling };
    const stated = Number(/(\d+)\s?%/.exec(textOf(starter, "start"))[1]);
    const found = [
      ...chances(party, [...copies(haulers, hauler), foreman]),
      ...chances(party, [...copies(eels, eel), scaled]),
    ];
    expect(Math.min(...found)).toBeGreaterThanOrEqual(stated);
  });

  test("the hold's table is the forecast against two riveters each", () => {
    const rows = [3, 4, 5].map((size) => [size, 2 * size, ...chances(crew.slice(0, size), copies(2 * size, riveter))]);
    expect(tableOf(space, "hold")).toEqual(rows);
  });

  test("the reactor's table is the forecast against the boss, unhurt and at 3 health", () => {
    const foes = { 3: [{ ...boss, attacks: 2 }], 4: [boss], 5: [boss, ...copies(4, riveter)] };
    const rows = [3, 4, 5].map((size) => {
      const party = crew.slice(0, size);
      const hurt = party.map((member) => ({ ...member, health: 3 }));
      return [size, ...chances(party, foes[size]), ...chances(hurt, foes[size])];
    });
    expect(tableOf(space, "reactor")).toEqual(rows);
  });

  const theatre = others.find((adventure) => flag(adventure).slug === "understudies");

  test("the Roll for Fudge adventure states the true odds", () => {
    const percents = [0, 1, 2].flatMap((level) =>
      [-1, 0, 1, 2].map((opposingLevel) => Math.round(100 * fudgeOdds({ level, opposingLevel }))),
    );
    expect(Array.from(textOf(theatre, "start").matchAll(/(\d+)\s?%/g), ([, stated]) => Number(stated))).toEqual(
      percents,
    );
  });

  test("its cast could have bought their skills: each is one rung above the one that it grew from", () => {
    for (const actor of theatre.actors) {
      const [root, ...grown] = owned(actor, "fudgeSkill");
      expect(root).toMatchObject({ key: "do-anything", level: 0, lineage: [] });
      expect(grown.map(({ level }) => level)).toEqual(grown.map(({ lineage }) => lineage.length));
    }
  });

  test("the station has its map, and everyone whom four players meet, each on a square of their own", () => {
    const { placements, party, map } = flag(space.scenes[0]);
    expect(readFileSync(map.replace("systems/flex-edge/", "dist/"), "utf8")).not.toMatch(/<text|<image|href="(?!#)/);
    const slugs = placements.map(({ actor }) => space.actors.find(({ _id }) => _id === actor).system.slug);
    expect(slugs).toEqual(["second-notice", ...copies(8, "riveter"), "cashier", "night-shift"]);
    const spots = [...placements, ...party];
    expect(new Set(spots.map(({ x, y }) => `${x},${y}`)).size).toBe(spots.length);
  });
});
