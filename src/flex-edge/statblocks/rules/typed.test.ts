import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cases } from "../../../../tests/cases/statblocks-typed.json";
import type { StatblockActor } from "./actor.ts";
import { readGearList, readPaste, readStatblocks } from "./read.ts";
import { keyOf } from "./text.ts";

function facts(actor: StatblockActor) {
  const { gear, skills } = actor;
  return {
    ...actor,
    armor: Math.max(0, ...gear.map(({ armor }) => armor)),
    shield: gear.some(({ shield }) => shield),
    weapons: gear.filter(({ weapon }) => weapon).length,
    gear: gear.length,
    skills: skills.length,
  };
}

function read(text: string) {
  const { actors, problems } = readStatblocks(text);
  return { actors: actors.map(facts), problems };
}

const list = (text: string) => text.split(" § ");
/** The places where a GM may write some gear. */
const PLACES = [
  (words: string) => `Wolf: HP 3, Beginner, ${words}, Rope`,
  (words: string) => `Loup : PV 3 ; Débutant ; Corde ; ${words}.`,
  (words: string) => `Name: Wolf\nGear: Rope, ${words}`,
  (words: string) => `**Wolf**\n**HP:** 3\n**Gear:**\n* ${words}\n* Rope`,
  (words: string) => `Wolf\nHP 3\nBeginner\nRope\n${words}`,
  (words: string) => `Name\tHP\tGear\nWolf\t3\t${words}, Rope`,
];
const DENIALS = list(
  "no armor § No Armour § no shield § without armor § w/o shield § unarmored § Unarmoured § unarmed § no armor or shield § no armor/shield § neither armor nor shield § no armor and no shield § wears no armor § doesn't wear armor § does not carry a shield § has no shield § not armored § no heavy armor § no weapons § no sword § armor: none § Shield: no § shield (no) § armor 0 § 0 armor § armor: n/a § Shield: FALSE § Shield: ✗ § lacks armor § no armor at all § none § sans armure § SANS BOUCLIER § pas d'armure § pas d’armure § pas de bouclier § aucune armure § ni armure ni bouclier § sans armure ni bouclier § ne porte pas d'armure § n'a pas de bouclier § armure : aucune § bouclier : non § désarmé § à mains nues § sans arme",
);

describe("statblocks as GMs type them", () => {
  it.each(cases)("$about", ({ text, want, orProblem }) => {
    const { actors, problems } = read(text);
    if (!orProblem || !problems.length) expect({ actors, problems }).toMatchObject({ actors: want, problems: [] });
    else expect(actors.length).toBeLessThanOrEqual(want.length);
  });

  it.each(["fears fire", "hates the light", "craint le feu"])("reports the remark %j", (words) => {
    expect(read(`Troll: HP 9, Beginner, rusty key, ${words}`)).toMatchObject({
      actors: [{ gear: 1 }],
      problems: [{ code: "unread", text: words }],
    });
    expect(read(`Troll: HP 9, Beginner\nGear: ${words}`).problems).toEqual([]);
  });

  it.each(DENIALS)("passes over the denial %j, wherever it stands", (words) => {
    for (const place of PLACES) {
      expect(read(place(words)), place(words)).toMatchObject({
        actors: [{ gear: 1, skills: 0, armor: 0, shield: false }],
        problems: [],
      });
    }
  });

  it.each([
    ...list(
      "sword and shield § Sword & Shield § spear w/ shield § axe with a shield § sword + shield § sword/shield § sword-and-shield § épée et bouclier § lance avec bouclier § a shield and a mace § carries a sword and a shield",
    ).map((words) => [words, { gear: 3, weapons: 1, shield: true }]),
    ...list(
      "sword but no shield § sword and no shield § sword without a shield § épée sans bouclier § no armor but a sword § Sword (no shield)",
    ).map((words) => [words, { gear: 2, weapons: 1, shield: false, armor: 0 }]),
    ...list(
      "plate armor 2 § armor 2 § 2 armor § Chainmail (2) § chainmail 2 § plate armor (2 points) § 2 armor points § 2 points of armor § armure de plates 2 § cotte de mailles (2) § 2 points d'armure § armor +2 § plate 2 § full plate (2) § Armor: 2",
    ).map((words) => [words, { gear: 2, armor: 2, skills: 0 }]),
    ...list(
      "250 credits § 3 Frag Grenades § 50 ft of rope § Bow and Arrows § Sword of Fire and Ice § Sac sans fond § Beginner's Guide § Hard Hat § Master Key § Non-lethal Taser § Blaster X3 § Cloak of Protection +1",
    ).map((words) => [words, { gear: 2, skills: 0, armor: 0, shield: false }]),
    ["Armure d'or", { gear: 2, armor: 1 }],
    ["Power Armor Mk 2", { gear: 2, armor: 1 }],
    ["black and white shield", { gear: 2, shield: true }],
    ["leather armor and shield", { gear: 3, armor: 1, shield: true }],
  ] as [string, object][])("reads the gear %j, wherever it stands", (words, actor) => {
    for (const place of PLACES)
      expect(read(place(words)), place(words)).toMatchObject({ actors: [actor], problems: [] });
  });

  it.each(
    list(
      "AC 15 § Armor Class 15 § CA 14 § Expert § Intermediat § group of 4 § veteran fighter § Élite § CR 1/4 § Speed 30 ft § +4 to hit § 1d6+2 § Bite 1d6 § 2 damage § multiattack § heavily armored § no armor and shield § no armor except a shield § sword or shield § shield (lost) § shield? § armor-piercing rounds § no fear § Intermediate Sword § armor x2",
    ),
  )("reports %j, and makes no gear of it", (words) => {
    for (const place of PLACES) {
      const { actors, problems } = read(place(words));
      expect(actors, place(words)).toMatchObject([{ gear: 1, skills: 0 }]);
      expect(problems, place(words)).not.toEqual([]);
    }
  });

  it.each<[string, object[]]>([
    [
      "Goblin\nSmall humanoid, neutral evil\nHit Points 7 (2d6)\nLevel: Beginner\nAttacks: Scimitar, Shortbow",
      [{ name: "Goblin", health: 7, weapons: 2, description: "Small humanoid, neutral evil" }],
    ],
    [
      "## Wight\n*Medium undead*\n\n**HP** 8\n**Level** Intermediate\n**Armor** none",
      [{ name: "Wight", health: 8, level: 2, gear: 0 }],
    ],
    [
      "Monsters\nOgre\nHP 9\nIntermediate\nClub\n\nRat\nUnskilled\nHP 1\nBite",
      [
        { name: "Ogre", weapons: 1 },
        { name: "Rat", health: 1, weapons: 1 },
      ],
    ],
    [
      "1) Thug - 4hp - beginner - knife\n2) Boss - 9hp - advanced - axe - shield",
      [
        { health: 4, level: 1 },
        { name: "Boss", level: 3, shield: true },
      ],
    ],
    ["Snik (goblin): Easy/Beginner; dagger; unarmored", [{ name: "Snik (goblin)", health: 2, level: 1, gear: 1 }]],
    ["Orc (HP 5, Lvl 2): axe w/ shield", [{ health: 5, level: 2, weapons: 1, shield: true }]],
    ["ORC: HP 5 LEVEL 2, AXE, NO ARMOR", [{ health: 5, level: 2, gear: 1 }]],
    [
      "Garde : 6 points de vie, de niveau intermédiaire, hallebarde, ni armure ni bouclier",
      [{ health: 6, level: 2, gear: 1 }],
    ],
    [
      "Nom : Hydre\nPV : 12 (+1 par PJ)\nNiveau : avancé\nAttaques par tour : 3",
      [{ health: 12, scaling: 1, level: 3, attacks: 3 }],
    ],
    [
      "Dragon: 12 HP + 2 per player, Advanced level, 2 attacks, claws (natural)",
      [{ health: 12, scaling: 2, attacks: 2, gear: 1 }],
    ],
    ["Name: Monk\nLevel: 2\nArmor: -\nShield: n/a\nWeapons: unarmed\n\nImp\nLevel: 1", [{ gear: 0 }, { name: "Imp" }]],
    ["| Name | Guard |\n|---|---|\n| HP | 5 |\n| Armor | - |\n| Shield | |", [{ name: "Guard", gear: 0 }]],
    ["Name: Guard\nLevel: 1\nGear:\n- [x] Spear\n- [ ] Shield\n- [x] Armor", [{ gear: 2, shield: false, armor: 1 }]],
    ["Wolf: HP 3, Intermediate (no armor), Bite, armor - none, shield - no", [{ gear: 1 }]],
    [
      "Name: Orc\nArmor: Plate - 2\nShield: Yes (wooden)\n\nName: Elk\nArmure : sans\nShield: none equipped",
      [{ armor: 2, shield: true }, { gear: 0 }],
    ],
    ["Giant Rat\nVermin\nHP: 1", [{ name: "Giant Rat", description: "Vermin" }]],
    [
      "Name: A\nSkills:\n- Attack: 2\n- Special: 1\nNotes: A pirate.\nCrew: six men",
      [{ type: "character", skills: 2 }],
    ],
    ["The Old Mill\n\nOgre\nHP: 9", [{ name: "Ogre" }]],
    ["Name: Cop\nGear: Glock 17", [{ gear: 1 }]],
    ["Loup : PV 3, Novice", [{ level: 0 }]],
    ["Orc: HP 5, Axe. Fears fire.", [{ gear: 1, description: "Fears fire." }]],
    ["Orc: HP 5, Axe. Cowardly.", [{ gear: 1, description: "Cowardly." }]],
    ["Orc: HP 5, Axe: Smells of the sea.", [{ weapons: 1, description: "Smells of the sea." }]],
    ["Orc (HP 5, Weapon: Axe)\nImp (HP 2)", [{ gear: 1 }, { name: "Imp" }]],
    ["Name: Monk\nArmor:\nShield:\nLevel: 2", [{ gear: 0 }]],
    ["Name\nGuard\nHP\n5\nShield\nNo\nArmor\n2", [{ name: "Guard", shield: false, armor: 2 }]],
    [
      "Nom;PV;Niveau;Armure;Bouclier\nSoldat;5;1;VRAI;FAUX\nMage;3;3;-;oui\nTotal;8;;;",
      [
        { armor: 1, shield: false },
        { armor: 0, shield: true },
      ],
    ],
    [
      "| Monster | HP (max) | Armor | Shield? |\n|:--|--:|:-:|:-:|\n| Orc | 5 | ✓ | ✗ |\n| Elk | 4 | ☐ | ☑ |",
      [
        { type: "opponent", armor: 1, shield: false },
        { armor: 0, shield: true },
      ],
    ],
    [
      "Name,HP,Weapon 1,Weapon 2,Armor\nOrc,5,Axe,Javelin,hide (1)\nImp,2,Claws,,0",
      [{ weapons: 2, armor: 1 }, { gear: 1 }],
    ],
    [
      'Name,Gear,HP\n"Big" Joe,Axe,6\nAnn,"Bow\nShield",4',
      [
        { name: '"Big" Joe', health: 6 },
        { health: 4, weapons: 1, shield: true },
      ],
    ],
    [
      "Name: Knight\nLevel: 3\nArmor: 2 (plate), shield\nAttack: Lance",
      [{ armor: 2, shield: true, weapons: 1, gear: 3 }],
    ],
    ["Name: Scout\nLevel: 1\nArmor: leather and shield", [{ armor: 1, shield: true, gear: 2 }]],
    [
      "Chevalier\nPV 8\nAvancé\nÉpée longue\nArmure de cuir\nBouclier en bois",
      [{ level: 3, weapons: 1, armor: 1, shield: true }],
    ],
    [
      "Gobelin\nPetit humanoïde\nPoints de vie : 2\nAttaque : dague",
      [{ name: "Gobelin", type: "opponent", health: 2, weapons: 1 }],
    ],
    [
      "Spy: Moderate difficulty, Beginner skill, Stealth +2, Swords: 1, rapier",
      [{ health: 5, level: 1, skills: 2, gear: 1 }],
    ],
    ["Name: Brute\nSkill: Intermediate\nHP: 9\nBig club\nNo armor", [{ level: 2, skills: 0, gear: 1, weapons: 1 }]],
    ["Rat: Easy, Unskilled\nBat: Easy, Beginner\nTotal: 4 HP", [{ name: "Rat" }, { name: "Bat" }]],
    [
      "Skiff (large vehicle): Hull 14, Crew: Intermediate, Cannon (for Gunnery)",
      [{ type: "vehicle", size: "large", health: 14, level: 2, weapons: 1 }],
    ],
    [
      "Nom : Comète\nType : Vaisseau\nTaille : grande\nÉquipement : Canon basique, Blindage",
      [{ type: "vehicle", health: 12, armor: 1 }],
    ],
    [
      "Name: Ghoul\nAttacks:\n- Claws\n- Bite\nSpecial: Darkvision, 2 attacks",
      [{ weapons: 2, attacks: 2, abilities: [{ name: "Darkvision" }] }],
    ],
    ["> **Cultist** — 3 HP each • Beginner • dagger • w/o armor", [{ name: "Cultist", health: 3, gear: 1 }]],
    [
      "Attack Dog\nHP: 3\nLevel: Beginner\n\nSpecial Agent\nHP: 5\nLevel: Advanced",
      [{ name: "Attack Dog" }, { name: "Special Agent" }],
    ],
  ])("reads %j", (text, actors) => {
    expect(read(text)).toMatchObject({ actors, problems: [] });
  });

  it.each<[string, object, string[]]>([
    [
      "Goblin\nSmall humanoid\nArmor Class 15\nHit Points 7 (2d6)\nSpeed 30 ft.",
      { name: "Goblin", health: 7, gear: 0 },
      ["Armor Class 15", "Speed 30 ft."],
    ],
    ["Goblin\nAC 15, HP 7\nLevel: 1", { name: "Goblin", health: 7, gear: 0 }, ["AC 15"]],
    ["Bandit x4: Easy, Scimitar (1d6+1)", { name: "Bandit", weapons: 1 }, ["x4", "1d6+1"]],
    ["The Old Mill\nOgre\nHP: 9", { gear: 0 }, ["Ogre"]],
    ["Orc: HP 5, no armor, shield or helmet", { gear: 0 }, ["shield or helmet"]],
    ["Orc: HP 5, hates dwarves in plate armor", { gear: 0 }, ["hates dwarves in plate armor"]],
    ["Orc: HP 5. Big club, old cloak, rope.", { gear: 0 }, ["Big club, old cloak, rope."]],
    ["Cop: HP 5, Glock 17", { gear: 0 }, ["Glock 17"]],
    ["Orc: Heath 3, Beginner", { skills: 0 }, ["Heath 3"]],
    ["Orc: HP 5, Axe\nGrade: Beginner", { gear: 1 }, ["Grade: Beginner"]],
    ["Orc\nGrade: Beginner\nHP: 5", { name: "Orc" }, ["Grade: Beginner"]],
    ["Orc\nHP 5\nBig club.", { gear: 0, description: "" }, ["Big club."]],
    ["Ogre\nExpert\nHP 9", { name: "Ogre", gear: 0 }, ["Expert"]],
    ["Name: Ogre\nHP: 2d6\nShield: 2", { health: 5 }, ["2d6", "Shield (2)"]],
    ["Name: Ogre\nAttack: +4", { gear: 0 }, ["+4"]],
    ["Name: Ogre\nSize: Large\nAttacks: 5", { attacks: 3 }, ["Large", "5"]],
    ["Name,AC,HP,Speed\nOrc,13,5,30", { health: 5 }, ["13", "30"]],
  ])("names what it cannot use of %j", (text, actor, texts) => {
    const { actors, problems } = read(text);
    expect(actors).toMatchObject([actor]);
    expect(problems.map((problem) => problem.text)).toEqual(texts);
  });

  it("reads quantities, marks and abilities, and leaves their keys out otherwise", () => {
    const { actors, problems } = readStatblocks(
      "Name: A\nSkills: Herbs 2 (heals), Lore 1\nGear: 3 x Grenade, Flare x2, Dart (x4), Salve (heals), Horns (weapon, natural), Rope\nAbilities:\n- Fire Breath (area attack, +2 Edge dice, 1/fight): Burns for [[/damage 2]].\n- Mend (healing, twice per Rest)\n- Keen Nose. Smells blood\n  from afar.",
    );
    const [{ skills, gear, abilities }] = actors;
    expect(problems).toEqual([]);
    expect(skills).toStrictEqual([
      { name: "Herbs", rank: 2, combat: false, heals: true },
      { name: "Lore", rank: 1, combat: false },
    ]);
    expect(gear.map(({ name, quantity, heals, natural }) => [name, quantity ?? heals ?? natural])).toEqual([
      ["Grenade", 3],
      ["Flare", 2],
      ["Dart", 4],
      ["Salve", true],
      ["Horns", true],
      ["Rope", undefined],
    ]);
    expect(abilities).toEqual([
      {
        name: "Fire Breath",
        description: "Burns for [[/damage 2]].",
        uses: 1,
        recovers: "fight",
        roll: "area",
        edge: 2,
      },
      { name: "Mend", description: "", uses: 2, recovers: "rest", roll: "healing", edge: 0 },
      { name: "Keen Nose", description: "Smells blood from afar.", uses: 0, recovers: "none", roll: "none", edge: 0 },
    ]);
  });

  it("reads one typed list of gear", () => {
    const names = (text: string) => readGearList(text, ["Swords"]).gear.map(({ name }) => name);
    expect(["no armor", "sword and shield", "Rope, 50 ft", "Axe, Rope, Torch"].map(names)).toEqual([
      [],
      ["sword", "shield"],
      ["Rope, 50 ft"],
      ["Axe", "Rope", "Torch"],
    ]);
    expect(readGearList("AC 15", [])).toMatchObject({ gear: [], problems: [{ code: "unread" }] });
  });
});

describe("any text", () => {
  const pick = (text: string) => fc.constantFrom(...list(text));

  it("never grants what it denies", () => {
    const denial = fc.tuple(
      pick(" § has  § wears  § with  § clearly  § porte  § and "),
      pick("no § NO § not § without § w/o § never § sans § pas de § aucun § ni § lacks"),
      pick(" § any  § a  § basic  § wooden  § zorbish  § grand "),
      pick("armor § armour § shield § buckler § chainmail § armure § bouclier § cuirasse"),
      pick(" §  today §  (1) §  or shield §  ni bouclier §  2 § !"),
    );
    const places = [
      ...PLACES,
      ...["Armor", "Shield", "Weapons"].map((label) => (words: string) => `Name: A\n${label}: ${words}`),
    ];
    fc.assert(
      fc.property(denial, fc.constantFrom(...places), ([lead, no, adjective, noun, tail], place) => {
        const text = place(`${lead}${no} ${adjective}${noun}${tail}`);
        expect(read(text).actors, text).toMatchObject([{ armor: 0, shield: false }]);
      }),
      { numRuns: 600, seed: 1 },
    );
  });

  it("loses no word: each is in an actor, a problem or a line that was passed over", () => {
    const token = pick(
      "@ § @ § @ § @ § Name: § Gear: § Skills: § Armor: § Special: § Notes: § Level: § Attacks: § HP 5 § Easy § Beginner § 2 § no § and § with § shield § sword § when § for § x3 § , § , § ; § : § ( § ) § - § | § \n § \n § \n- § \n\n § \n#",
    );
    fc.assert(
      fc.property(fc.array(token, { minLength: 3, maxLength: 12 }), (tokens) => {
        const words: string[] = [];
        const unique = () => words[words.push(`zq${"bcdfghjklmnp"[words.length]}`) - 1];
        const text = `Name: A\n${tokens.join(" ").replaceAll("@", unique)}`;
        const { readings, problems, skipped } = readPaste(text);
        const shown = keyOf(
          JSON.stringify([readings.map(({ actor }) => actor), problems, skipped]).replaceAll('"', " "),
        );
        expect(
          words.filter((word) => !shown.includes(word)),
          text,
        ).toEqual([]);
      }),
      { numRuns: 1500, seed: 1 },
    );
  });
});
