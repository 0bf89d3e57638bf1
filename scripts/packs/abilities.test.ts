// Each shipped ability against its own text: run `npm run build` first.
import { describe, expect, test } from "vitest";
import { commandWords, PACK_LANGUAGES } from "../../src/common/rules/languages.ts";
import { fold } from "../../src/common/rules/text.ts";
import { LINK, takeRecipient } from "../../src/common/rules/words.ts";
import { isAttack, recipientsOf } from "../../src/flex-edge/rules/ability.ts";
import { CONDITIONS } from "../../src/flex-edge/rules/conditions.ts";
import { correctAbilityText, CORRECTIONS, hashOf } from "../../src/migrations/ability-texts.ts";
import { PACK_TYPES } from "./documents.ts";
import { readPack } from "./read.ts";

/** What each text says: its roll, then what each link does and to whom. */
const TEXTS = {
  hurl: ["attack", "exposed: hit"],
  "drain-life": ["attack", "shaken: hit", "heal 2: user"],
  "hold-the-line": ["attack", "exposed: hit"],
  quake: ["none", "test 1: targets"],
  inferno: ["area", "damage 1: hit"],
  "dreadful-presence": ["none", "test: targets", "shaken: failed"],
  "make-an-example": ["none", "exposed: targets", "inspired: allies"],
  "not-dead-yet": ["none", "heal 4: user", "exposed: ask"],
  "flash-grenade": ["none", "test: targets", "shaken: failed"],
  "too-many-arms": ["area", "exposed: hit", "test: hit"],
  regrow: ["none", "heal 3: user"],
  compact: ["attack", "test 1: hit"],
  "from-above": ["attack", "cover: user"],
  confess: ["none", "shaken: targets", "test 1: targets"],
  "acid-spray": ["area", "damage 1: hit"],
  "target-lock": ["none", "exposed: targets"],
  barrage: ["area"],
  "second-wind": ["none", "heal 2: user"],
  whirlwind: ["area"],
  "called-shot": ["attack", "shaken: hit"],
  feint: ["test", "exposed: targets"],
  "battle-cry": ["test", "shaken: targets"],
  rally: ["none", "inspired: allies"],
  bodyguard: ["none", "cover: ask"],
  "field-medic": ["healing"],
  vanish: ["test", "cover: user"],
  fireball: ["area"],
  "jury-rig": ["healing"],
  "sixth-sense": ["test"],
  "just-the-thing": ["none"],
  "safety-briefing": ["none", "test: targets", "shaken: failed"],
  "lock-out": ["attack", "exposed: hit"],
  "vent-the-core": ["none", "test 2: targets"],
};

/** A friend is always among the targets, to catch a link that means its user and does not say so. */
const USE = { user: "user", targets: ["targets"], friendlyTargets: ["friend"], allies: ["allies"], failed: ["failed"] };
const KINDS = { damage: "harm", heal: "healing", condition: "condition", test: "test" };

function inWords(written, roll) {
  const { line, word } = takeRecipient(written);
  const [first, ...rest] = fold(line.slice(1)).split(" ");
  const command = Object.keys(KINDS).find((name) => commandWords(({ names }) => names[name]).includes(first));
  const condition = CONDITIONS.find((id) => commandWords(({ conditions }) => conditions[id]).includes(rest.join(" ")));
  const whom = recipientsOf(
    { kind: KINDS[command], condition, word },
    { ...USE, hit: isAttack(roll) ? ["hit"] : null },
  );
  return `${[condition ?? command, ...(line.match(/\d+/) ?? [])].join(" ")}: ${String(whom)}`;
}

async function abilitiesIn(language) {
  const names = Object.keys(PACK_TYPES);
  const packs = await Promise.all(names.map((name) => readPack(`${name}-${language}`)));
  const within = (each) => [each, ...[...(each.actors ?? []), ...(each.items ?? [])].flatMap(within)];
  return packs.flatMap(({ documents }) => documents.flatMap(within)).filter(({ type }) => type === "ability");
}

describe.each(PACK_LANGUAGES)("in %s", async (language) => {
  const abilities = (await abilitiesIn(language)).map(({ system }) => system);

  test("every shipped ability is listed here", () => {
    expect(new Set(abilities.map(({ slug }) => slug))).toEqual(new Set(Object.keys(TEXTS)));
  });

  test.each(Object.entries(TEXTS))("%s does what its text says, on every actor that holds it", (slug, expected) => {
    for (const { description, roll } of abilities.filter((each) => each.slug === slug)) {
      const links = Array.from(description.matchAll(LINK), ([, written]) => inWords(written, roll));
      expect([roll, ...links]).toEqual(expected);
    }
  });
});

describe("a stored copy of a shipped ability", async () => {
  const shipped = (await Promise.all(PACK_LANGUAGES.map(abilitiesIn))).flat().map(({ system }) => system.description);
  const migrated = (description, type = "ability") => {
    const system = { description };
    correctAbilityText(type, system);
    return system.description;
  };

  test.each(Object.entries(CORRECTIONS))("with the old text %s is corrected, unless it was reworded", (hash, words) => {
    const before = (text) => Object.entries(words).reduce((each, [old, now]) => each.replace(now, old), text);
    const text = shipped.find((each) => hashOf(before(each)) === hash);
    const old = before(text);
    expect(migrated(old)).toBe(text);
    expect(migrated(`${old}<p>Twice a day.</p>`)).toBe(`${old}<p>Twice a day.</p>`);
    expect(migrated(old, "gear")).toBe(old);
  });

  test("with today's text stays as it is", () => {
    expect(shipped.map((text) => migrated(text))).toEqual(shipped);
  });
});
