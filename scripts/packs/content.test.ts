// What the built packs promise to a table: run `npm run build` first.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { PACK_LANGUAGES } from "../../src/common/rules/languages.ts";
import { DECKS, severityOfDeck } from "../../src/critical-cards/rules/decks.ts";
import { DIFFICULTIES, difficultyOf } from "../../src/flex-edge/rules/opponent.ts";
import { forecastFight } from "../../src/tools/forecast/rules/forecast.ts";
import { PACK_TYPES } from "./documents.ts";
import { readPack } from "./read.ts";

const flag = (document) => document.flags["flex-edge"];
const bySlug = (documents, slug) => documents.find(({ system }) => system.slug === slug);
const owned = (actor, type) => actor.items.filter((item) => item.type === type).map(({ system }) => system);
const valuesOf = (documents, field) => new Set(documents.map(({ system }) => system[field]));
const isProtected = (actor) => owned(actor, "gear").some(({ armor, shield }) => armor || shield);
const isNasty = ({ vicious, disruptor }) => vicious > 0 || disruptor;

const EXAMPLE_SKILLS = `swords bows magic sneaking intimidation engineering healing diplomacy riding piloting shooting
  hacking fixing-things navigation`.split(/\s+/);
const LEAST_CARDS = [12, 12, 8, 1, 8, 8, 6, 1, 1];
const HINDRANCE_WORDS = {
  en: { check: "One Check die fewer", edge: "One Edge die fewer", armor: "One armor point fewer" },
  fr: { check: "Un dé de Test de moins", edge: "Un dé d’Atout de moins", armor: "Un point d’armure de moins" },
};

describe.each(PACK_LANGUAGES)("in %s", async (language) => {
  const read = async (name) => [name, (await readPack(`${name}-${language}`)).documents];
  const packs = Object.fromEntries(await Promise.all(Object.keys(PACK_TYPES).map(read)));
  const { characters, opponents, vehicles, skills, gear, abilities, criticals, decks, rules, adventure } = packs;

  test("the example skills and at least 16 more, with combat skills marked", () => {
    expect(EXAMPLE_SKILLS.filter((slug) => !bySlug(skills, slug))).toEqual([]);
    expect(skills.length).toBeGreaterThanOrEqual(30);
    const combat = EXAMPLE_SKILLS.filter((slug) => bySlug(skills, slug).system.combat);
    expect(combat).toEqual(["swords", "bows", "magic", "shooting"]);
  });

  test("gear covers every quality, both armors, shields, and weapons that worsen criticals", () => {
    expect(gear.length).toBeGreaterThanOrEqual(30);
    expect(valuesOf(gear, "edge")).toEqual(new Set([0, 1, 2, 3]));
    expect(valuesOf(gear, "armor")).toEqual(new Set([0, 1, 2]));
    expect(valuesOf(gear, "shield")).toContain(true);
    expect(valuesOf(gear, "disruptor")).toContain(true);
    expect(gear.filter(({ system }) => system.weapon && isNasty(system)).length).toBeGreaterThanOrEqual(8);
  });

  test("each of three settings has ten opponents or more, of every difficulty and level", () => {
    const settings = new Set(opponents.map(({ folder }) => folder));
    expect(settings.size).toBe(3);
    for (const setting of settings) {
      const some = opponents.filter(({ folder }) => folder === setting);
      expect(some.length).toBeGreaterThanOrEqual(10);
      expect(new Set(some.map(({ system }) => difficultyOf(system.health.max)))).toEqual(new Set(DIFFICULTIES));
      expect(valuesOf(some, "level")).toEqual(new Set([0, 1, 2, 3]));
    }
  });

  test("every opponent has a weapon and tactics; the harder ones worsen criticals, and some are Durable", () => {
    for (const opponent of opponents) {
      const weapons = owned(opponent, "gear").filter(({ weapon }) => weapon);
      expect(weapons, opponent.name).not.toEqual([]);
      expect(opponent.system.tactics).toMatch(/^[^<]{20,}$/);
      if (opponent.system.health.max >= 8) expect(weapons.some(isNasty), opponent.name).toBe(true);
    }
    expect(opponents.filter(({ system }) => system.durable > 0).length).toBeGreaterThanOrEqual(3);
  });

  test("every opponent of Hard or above has an ability, and a dozen more are rewards", () => {
    const hard = opponents.filter(({ system }) => ["hard", "veryHard"].includes(difficultyOf(system.health.max)));
    expect(hard.filter((opponent) => owned(opponent, "ability").length === 0).map(({ name }) => name)).toEqual([]);
    const held = new Set(opponents.flatMap((opponent) => owned(opponent, "ability")).map(({ slug }) => slug));
    expect(abilities.filter(({ system }) => !held.has(system.slug)).length).toBeGreaterThanOrEqual(12);
  });

  test.each([
    ["a Basic weapon", { edge: 3, armor: 0 }],
    ["Basic armor", { edge: 2, armor: 1 }],
  ])("each setting has a boss that, unscaled, holds four new characters with %s under 70%%", (_, kit) => {
    const party = Array(4).fill({ health: 5, check: 2, ...kit });
    const chanceAgainst = (opponent) => {
      const best = (field) =>
        Math.max(...owned(opponent, "gear").map((piece) => (piece.weapon || field === "armor") * piece[field]));
      const { health, level, attacks } = opponent.system;
      const boss = { health: health.max, armor: best("armor"), check: 2, edge: level + best("edge"), attacks };
      return forecastFight({ party, foes: [boss], targeting: "focus" }).win;
    };
    for (const setting of new Set(opponents.map(({ folder }) => folder))) {
      const some = opponents.filter(({ folder }) => folder === setting);
      expect(Math.min(...some.map(chanceAgainst))).toBeLessThan(0.7);
    }
  });

  test("ten ready characters are legal at creation", () => {
    expect(characters).toHaveLength(10);
    for (const character of characters) {
      const belongings = owned(character, "gear");
      expect(character.system.health).toEqual({ value: 5, max: 5 });
      expect(owned(character, "skill").map(({ rank }) => rank)).toEqual([2, 1, 1, 1]);
      expect(belongings).toHaveLength(4);
      const worth = belongings.reduce((sum, { edge, armor, shield }) => sum + edge + armor + Number(shield), 0);
      expect(worth, character.name).toBeLessThanOrEqual(1);
    }
  });

  test("Elaran and Thrack are as published", () => {
    const [elaran, thrack] = [bySlug(characters, "elaran"), bySlug(characters, "thrack")];
    const slugs = ({ items }) => items.map(({ system }) => system.slug).join(" ");
    expect(slugs(elaran)).toBe(
      "archery survival stealth tracking longbow quiver-of-arrows hunting-knife cloak-of-elvenkind",
    );
    expect(slugs(thrack)).toBe("swords fighting intimidation gambling sword dice good-luck-charm knife");
    const linked = ({ links }) => links.filter(({ id }) => id).map(({ slug }) => slug);
    expect(owned(elaran, "gear").map((piece) => [piece.edge, ...linked(piece)])).toEqual([
      [0, "archery"],
      [0, "archery"],
      [0],
      [1, "stealth"],
    ]);
  });

  test("at least 8 vehicles, small and large", () => {
    expect(vehicles.length).toBeGreaterThanOrEqual(8);
    expect(bySlug(vehicles, "mule-cart").system).toMatchObject({ size: "small", health: { value: 5, max: 5 } });
    expect(bySlug(vehicles, "galleon").system).toMatchObject({ size: "large", health: { value: 12, max: 12 } });
  });

  test.each([
    ["characters", { actorLink: true, disposition: 1, displayBars: 50 }],
    ["opponents", { actorLink: false, disposition: -1, displayBars: 40 }],
    ["vehicles", { actorLink: true, disposition: 0, displayBars: 50 }],
  ])("%s carry their token settings", (pack, token) => {
    for (const { name, prototypeToken } of packs[pack]) {
      expect(prototypeToken).toMatchObject({ name, ...token, bar1: { attribute: "health" } });
    }
  });

  test.each(DECKS)("each face of %s's die draws one card of its tier", (key) => {
    const { formula, results } = decks.find((deck) => flag(deck).deck === key);
    expect(results.length).toBeGreaterThanOrEqual(LEAST_CARDS[DECKS.indexOf(key)]);
    expect(formula).toBe(`1d${results.length}`);
    results.forEach((result, index) => {
      const { name, img, system } = criticals.find(({ _id }) => result.documentUuid.endsWith(`.Item.${_id}`));
      expect(result).toMatchObject({ type: "document", name, img, weight: 1, range: [index + 1, index + 1] });
      expect(system.severity).toBe(severityOfDeck(key));
    });
  });

  test("every card is in exactly one deck", () => {
    const results = decks.filter((deck) => flag(deck).deck !== "severity").flatMap((deck) => deck.results);
    const drawable = results.map(({ documentUuid }) => documentUuid.slice(-16));
    expect(drawable.toSorted()).toEqual(criticals.map(({ _id }) => _id).toSorted());
  });

  test("the severity table leads to the creature decks, with no gap", () => {
    const { results } = decks.find((deck) => flag(deck).deck === "severity");
    const deckOf = ({ documentUuid }) => flag(decks.find(({ _id }) => documentUuid.endsWith(_id))).deck;
    expect(results.map((result) => [...result.range, deckOf(result)])).toEqual([
      [1, 6, "creature-minor"],
      [7, 11, "creature-major"],
      [12, 15, "creature-severe"],
      [16, 99, "creature-final"],
    ]);
  });

  test("a card's text leaves its hindrance to the badge", () => {
    for (const { name, system } of criticals) {
      const stated = Object.values(HINDRANCE_WORDS[language]).filter((words) => system.effect.includes(words));
      expect(stated, name).toEqual([]);
    }
  });

  test("the rules have every page that code links to, marked rulings, the odds and the credits", () => {
    const pages = Object.fromEntries(rules[0].pages.map((page) => [flag(page).page, page.text.content]));
    expect(Object.keys(pages).join(" ")).toBe(
      "characters tests fights opponents vehicles criticals fudge table bosses campaign forecast odds credits",
    );
    for (const page of Object.values(pages).slice(0, 10)) {
      expect(page).toMatch(/<blockquote>\s*<p><strong>(Ruling|Arbitrage)\./);
    }
    // With no Edge dice, the chance is 1 - (2/3)^n.
    const odds = pages.odds.replace(/<[^>]+>|\s/g, "").replaceAll(",", ".");
    expect(odds).toContain("033.3%55.6%70.4%");
    for (const name of ["Squidhead Games", "Ben Wray", "Steffan O’Sullivan", "Scott Parker", "game-icons.net"]) {
      expect(pages.credits).toContain(name);
    }
  });

  test("the adventure's scene has its map, no token, and a free square for each who starts on it", () => {
    const [{ scenes, actors, journal, folders }] = adventure;
    const { placements, party } = flag(scenes[0]);
    expect(flag(adventure[0]).slug).toBe("starter");
    expect(scenes[0]).toMatchObject({ tokens: [], tokenVision: false, padding: 0 });
    expect(scenes[0].background.src).toBe(flag(scenes[0]).map);
    const map = readFileSync(flag(scenes[0]).map.replace("systems/flex-edge/", "dist/"), "utf8");
    expect(map).toMatch(/^<svg [^>]*width="1600" height="1100"/);
    // It serves every language, and a texture can load nothing else.
    expect(map).not.toMatch(/<text|<image|href="(?!#)/);
    expect(party).toHaveLength(6);
    const spots = [...placements, ...party];
    expect(new Set(spots.map(({ x, y }) => `${x},${y}`)).size).toBe(spots.length);
    expect(spots.filter(({ x, y }) => x >= 1000 || y >= 700)).toEqual([]);

    const foes = placements.map(({ actor }) => actors.find(({ _id }) => _id === actor));
    expect(foes.some(isProtected)).toBe(true);
    expect(foes.some((foe) => !isProtected(foe) && foe.system.health.max >= 2)).toBe(true);
    for (const actor of actors) expect(actor.folder).toBe(folders[0]._id);
    expect(journal[0].ownership).toEqual({ default: 0 });
    expect(JSON.stringify([scenes, actors, journal, folders])).not.toContain('"_key"');
    for (const command of ["test", "critical", "fudge"]) expect(JSON.stringify(journal)).toContain(`[[/${command} `);
  });
});
