import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cases } from "../../../../tests/cases/statblocks.json";
import { ABILITY_ROLLS, RECOVERIES } from "../../rules/ability.ts";
import { STATBLOCK_TYPES, type StatblockActor, type StatblockInput } from "./actor.ts";
import { readStatblocks } from "./read.ts";
import { STATBLOCK_LANGUAGES, writeStatblock } from "./write.ts";

const WORDS =
  "Basic,Advanced,Next-Level,Shield,Armor,Sword,Swords,Stealth,hiding,Health,Name,Skills,Gear,Tactics,Notes,Easy,combat,weapon,for,when,and,none,two,Page,Stats,Rank,2,+1,épée,Ogre: Health 9,Name: B,&amp;,<b>,no,sans,with,or,x3,0,1d6,HP,AC,Total,Hull,Attacks,Special,Vehicle,yes,heals,Expert,plate,of,Beginner,[[/heal 2]]".split(
    ",",
  );
const token = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...WORDS.flatMap((word) => [word, ` ${word}`])) },
  {
    weight: 3,
    arbitrary: fc.constantFrom(..."\n\n\n\t ,:;|=()[]\"“”«»'*_#>-•.\\/\u00a0\u0301".split(""), " - ", "\n- ", "\n\n"),
  },
  { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 3 }) },
);
const text = fc.array(token, { maxLength: 4 }).map((tokens) => tokens.join(""));
const prose = fc.array(token, { maxLength: 12 }).map((tokens) => tokens.join(""));
const name = text.filter((value) => value.trim() !== "");
const upTo = (max: number, min = 0) => fc.integer({ min, max });
const flag = fc.boolean();
const record = <T>(model: { [K in keyof T]: fc.Arbitrary<T[K]> }) => fc.record(model, { noNullPrototype: true });

const plainActors = fc
  .array(record({ name, rank: upTo(3, 1), combat: flag }), { maxLength: 4 })
  .chain((skills) =>
    record({
      type: fc.constantFrom(...STATBLOCK_TYPES),
      name,
      role: text,
      species: text,
      description: prose,
      tactics: prose,
      health: upTo(999, 1),
      level: upTo(3),
      durable: upTo(9),
      scaling: upTo(2),
      skills: fc.constant(skills),
      gear: fc.array(
        fc.oneof(
          record({
            name,
            edge: upTo(3),
            armor: upTo(2),
            shield: flag,
            weapon: flag,
            when: text,
            skills: fc.shuffledSubarray(skills.map((skill) => skill.name)),
            vicious: upTo(9),
            disruptor: flag,
            broken: flag,
            stowed: flag,
          }),
          name.map((name) => ({
            name,
            edge: 0,
            armor: 0,
            shield: false,
            weapon: false,
            when: "",
            skills: [],
            vicious: 0,
            disruptor: false,
            broken: false,
            stowed: false,
          })),
        ),
        { maxLength: 4 },
      ),
    }),
  )
  .map((actor): StatblockActor => {
    if (actor.type === "character") return { ...actor, level: 0, scaling: 0, tactics: "" };
    return actor.type === "vehicle" ? { ...actor, scaling: 0, tactics: "", skills: [] } : actor;
  });
const ability = record({
  name,
  description: prose,
  uses: upTo(9),
  recovers: fc.constantFrom(...RECOVERIES),
  roll: fc.constantFrom(...ABILITY_ROLLS),
  edge: upTo(3),
});
const extras = record({
  abilities: fc.array(ability, { minLength: 1, maxLength: 2 }),
  attacks: upTo(3, 2),
  quantity: upTo(9, 2),
});
const actors = fc.tuple(plainActors, fc.option(extras, { freq: 2 })).map(([actor, extra]): StatblockActor => {
  if (!extra) return actor;
  const { abilities, attacks, quantity } = extra;
  return {
    ...actor,
    ...{ character: {}, opponent: { attacks }, vehicle: { size: "large" as const } }[actor.type],
    abilities,
    skills: actor.skills.map((skill) => ({ ...skill, heals: true })),
    gear: actor.gear.map((piece) => ({ ...piece, quantity, heals: true, natural: true })),
  };
});

describe("writeStatblock", () => {
  it("reads back to the same actors, alone or together", () => {
    fc.assert(
      fc.property(
        fc.array(actors, { minLength: 1, maxLength: 2 }),
        fc.constantFrom(...STATBLOCK_LANGUAGES),
        (all, language) => {
          const written = all.map((actor) => writeStatblock(actor, language)).join("\n");
          expect(readStatblocks(written), written).toEqual({ actors: all, problems: [] });
        },
      ),
      { numRuns: 400 },
    );
  });

  it("is plain for an ordinary actor", () => {
    const [elaran] = readStatblocks(cases[2]!.text).actors;
    expect(writeStatblock(elaran!).split("\n")).toEqual([
      "Name: Elaran",
      "Role: Ranger",
      "Species: Elf",
      "Health: 5",
      "Skills:",
      "- Archery 2 (combat)",
      "- Survival 1",
      "- Stealth 1",
      "- Tracking 1",
      "Gear:",
      "- Longbow (weapon, for Archery)",
      "- Quiver of Arrows",
      "- Hunting Knife (weapon)",
      "- Cloak of Elvenkind (Basic, for Stealth, when Hiding/Sneaking)",
      "Description: Keeps to the trees.",
      "Sleeps little.",
      "",
    ]);
  });

  it("quotes only what would be misread", () => {
    const gear = [{ name: "Salt, Pepper, Thyme" }, { name: "Rope, 50 ft" }];
    expect(writeStatblock({ name: "Ida", gear, description: "Tall, grim.\nSleeps little." })).toBe(
      'Name: Ida\nHealth: 5\nGear:\n- "Salt, Pepper, Thyme"\n- Rope, 50 ft\nDescription: Tall, grim.\nSleeps little.\n',
    );
  });

  it("writes French, and takes absent keys for plain ones", () => {
    expect(writeStatblock({ type: "opponent", name: "Loup", gear: [{ name: "Bouclier" }] }, "fr")).toBe(
      "Nom\u00a0: Loup\nSanté\u00a0: 5\nNiveau\u00a0: Novice\nÉquipement\u00a0:\n- Bouclier (non bouclier)\n",
    );
  });

  it.each([
    [null, "actor"],
    [{ name: " " }, "actor.name"],
    [{ name: "A", type: "ghost" }, "actor.type"],
    [{ name: "A", type: "vehicle", skills: [{ name: "B" }] }, "actor.skills"],
    [{ name: "A", attacks: 4 }, "actor.attacks"],
    [{ name: "A", abilities: [{ name: "B", roll: "dance" }] }, "actor.abilities[0].roll"],
    [{ name: "A", health: 0 }, "actor.health"],
    [{ name: "A", type: "character", level: 2 }, "actor.level"],
    [{ name: "A", skills: [{ name: "B", rank: 4 }] }, "actor.skills[0].rank"],
    [{ name: "A", gear: [{ name: "B", shield: "yes" }] }, "actor.gear[0].shield"],
    [{ name: "A", gear: [{ name: "B", skills: ["C"] }] }, "actor.gear[0].skills"],
    [{ name: "A", description: "a".repeat(1_000_000) }, "actor"],
  ])("refuses actor %#, naming the argument", (actor, argument) => {
    const write = () => writeStatblock(actor as StatblockInput);
    expect(write).toThrow(RangeError);
    expect(write).toThrow(`${argument} `);
  });
});
