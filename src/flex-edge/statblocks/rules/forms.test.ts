import { describe, expect, it } from "vitest";
import { readStatblocks } from "./read.ts";

const CLEAN = `Name: Maëlle
Role: Scout
Species: Half-Elf
Health: 6
Skills:
- Swords: 2
- First Aid: 1
Gear:
- Basic Sword
- Cloak (+1 Edge die when hiding)
- Shield

Ogre: Health 9, Intermediate, Club, Basic Armor`;
const [hero, ogre] = readStatblocks(CLEAN).actors;
const OGRE = CLEAN.slice(CLEAN.indexOf("Ogre"));
const swap = (from: string | RegExp, to: string) => CLEAN.replaceAll(from, to);
const lists = (skills: string, gear: string) => CLEAN.replace(/Skills:[^]*Shield/, `${skills}\n${gear}`);
const GEAR = "Gear: Basic Sword, Cloak (+1 Edge die when hiding), Shield";

describe("text as people bring it", () => {
  it.each<[string, string]>([
    ...["\r\n", "\r", "\u2028", "\n\n", "  \n", "\\\n", "<br>", "\n> ", "\n\t"].map((end): [string, string] => [
      `lines ended by ${JSON.stringify(end)}`,
      swap("\n", end),
    ]),
    ...["* ", "+ ", "•", "◦ ", "▪\t", "\uf0b7 ", "o\t", "– ", "1. ", "2) ", "a) ", "- [ ] ", "➡️ ", ""].map(
      (bullet): [string, string] => [`the bullet ${JSON.stringify(bullet)}`, swap(/^- /gm, bullet)],
    ),
    ...[" : ", "\u202f: ", ":", " = ", " - ", " – ", "\t", ":\t", " | ", "："].map((mark): [string, string] => [
      `the colon ${JSON.stringify(mark)}`,
      swap(": ", mark),
    ]),
    ...["; ", " | ", ",", " - ", " · ", " / ", ". ", "，"].map((mark): [string, string] => [
      `the comma ${JSON.stringify(mark)}`,
      swap(", ", mark),
    ]),
    ...[
      "Swords (2)",
      "Swords +2",
      "2 Swords",
      "Swords 02",
      "Swords 2.0",
      "Swords two",
      "Swords (rank 2)",
      "Swords ●●○",
      "Swords 2/3",
      "Swords [2]",
      "Swords (2, combat)",
      "Swords (combat): 2",
      "Swords ..... 2",
      "Swords: 2 Edge dice",
      "Swords ２",
      "Swords\n2",
    ].map((skill): [string, string] => [skill, swap("Swords: 2", skill)]),
    ...[
      "HP: 6/6",
      "Health: 6 / 6",
      "Hit Points 6",
      "PV : 6,0",
      "Health: 06",
      "Health: six",
      "6 HP",
      "Health: 6 points",
      "Health\n6",
    ].map((health): [string, string] => [health, swap("Health: 6", health)]),
    ...[
      "Cloak: +1 Edge die when hiding",
      "Cloak - Basic, when hiding",
      "Cloak +1 Edge die when hiding",
      "Cloak [+1 when hiding]",
      "Cloak (+1d6 when hiding)",
      "Cloak\n  - +1 Edge die when hiding",
      "Cloak (+1 Edge die\nwhen hiding)",
      "Cloak (+1 dé d’Atout quand hiding)",
    ].map((gear): [string, string] => [gear, swap("Cloak (+1 Edge die when hiding)", gear)]),
    ...[
      "Ogre (Hard, Intermediate): Club, Basic Armor",
      "Ogre: 9 HP, Level 2, Club and Basic Armor.",
      "Ogre—Hard (9), Intermediate (2), Club, and Basic Armor",
      "Ogre:\n- Health 9\n- Intermediate\n- Club\n- Basic Armor",
      "Ogre: Health 9, Intermediate,\nClub, Basic Armor",
      "## Ogre\nHealth 9, Intermediate, Club, Basic Armor",
      "Ogre\nDifficulty: Hard\nLevel: Intermediate\nGear: Club, Basic Armor",
      "Ogre : Difficile, Intermédiaire, Club et Basic Armor",
      "| Name | HP | Level | Gear |\n|-|-|-|-|\n| Ogre | 9 | 2 | Club, Basic Armor |",
      'Name,Health,Level,Gear\nOgre,9,Intermediate,"Club, Basic Armor"',
      "Level: 2\nName: Ogre\nHealth: 9\nGear: Club & Basic Armor",
    ].map((text): [string, string] => [text, swap(OGRE, text)]),
    ["odd spaces", swap(" ", "\u00a0")],
    ["doubled spaces", swap(" ", "  ")],
    ["invisible characters", `\ufeff${swap("a", "a\u200b\u00ad")}`],
    ["colour codes", swap(/^(\w+)/gm, "\x1b[1;32m$1\x1b[0m")],
    ["decomposed accents", CLEAN.normalize("NFD")],
    ["entities", swap("ë", "&euml;").replaceAll(" ", "&nbsp;").replaceAll("+", "&#43;")],
    ["bold labels", swap(/^(\w+):/gm, "**$1**:")],
    ["bold lines", swap(/^(\w.*)$/gm, "**$1**")],
    ["italic values", swap(/: (.+)/g, ": _$1_")],
    ["a bullet on every line", swap(/^(?=\w)/gm, "- ")],
    ["full stops", swap(/(?<=[\w)])$/gm, ".")],
    ["semicolons at line ends", swap(/(?<=[\w)])$/gm, ";")],
    ["quoted names", swap("Maëlle", "“Maëlle”")],
    ["a link", swap("Maëlle", "[Maëlle](https://example.org/m)")],
    ["chat headers", `Sam — Today at 10:15\n${swap("\nOgre", "Sam — Today at 10:16 PM\nOgre")}`],
    ["a chat log's stamps", swap(/^(?=Name|Ogre)/gm, "[10:42] Sam: ")],
    ["a stamp on every line", swap(/^(?=\w)/gm, "[25/12/2026, 9:05 PM] Sam Lee: ")],
    ["stamps with no sender", swap(/^(?=\w)/gm, "[10:42] ")],
    ["longer labels", swap("Skills:", "Skills (2):").replace("Gear", "Starting Equipment")],
    ["a list on one bullet", lists("Skills:\n- Swords 2, First Aid 1", GEAR.replace(": ", ":\n- "))],
    ["a code fence", `\`\`\`text\n${CLEAN}\n\`\`\``],
    [
      "titles and footers",
      `Our Campaign\nHere is the cast:\n\n${swap("Ogre", "---\nMonsters\nOgre")}\n\nPage 1 of 2\n© 2026`,
    ],
    ["a heading as the name", swap("Name: ", "# Heroes\n## ").replace(/(Skills|Gear):/g, "### $1")],
    ["a plain line as the name", swap("Name: ", "")],
    ["a heading and the name", `# Maëlle\n${CLEAN}`],
    ["lost line ends", swap(/\n(?=Role|Species|Health)/g, " ")],
    [
      "a two-column table",
      CLEAN.replace(/^(Name|Role|Species|Health): (.*)/gm, "| $1 | $2 |").replace(
        /^/,
        "| Field | Value |\n|---|---|\n",
      ),
    ],
    ["HTML", swap(/^- (.*)/gm, "<li>$1</li>").replace(/^(\w+:)(.*)/gm, "<p><b>$1</b>$2</p>")],
    ["and in lists", lists("Skills: Swords 2 and First Aid 1", GEAR.replace(", Shield", " and Shield"))],
    ["wrapped lists", lists("Skills: Swords 2,\nFirst Aid 1", GEAR.replace(", Shield", ",\nShield"))],
    ["a table of skills", lists("| Skill | Rank |\n|---|---|\n| Swords | 2 |\n| First Aid | 1 |", GEAR)],
    [
      "gear by kind",
      lists(
        "Skills: Swords 2, First Aid 1",
        "Weapon: Basic Sword\nItems: Cloak (Basic, when hiding)\nShield: yes\nArmor: none",
      ),
    ],
  ])("reads %s", (_, text) => {
    expect(readStatblocks(text)).toEqual({ actors: [hero, ogre], problems: [] });
  });

  it.each(["Health Inspector", "Hard Rock Golem", "Shield Maiden", "Gear Golem"])("reads the name %s", (name) => {
    expect(readStatblocks(swap("Ogre", name))).toEqual({ actors: [hero, { ...ogre, name }], problems: [] });
  });

  it("reads any letter case", () => {
    for (const text of [CLEAN.toUpperCase(), CLEAN.toLowerCase()]) {
      expect(JSON.stringify(readStatblocks(text)).toLowerCase()).toBe(
        JSON.stringify(readStatblocks(CLEAN)).toLowerCase(),
      );
    }
  });

  it.each([
    [
      "Skills: Tactics 2, Hide and Seek 1",
      { type: "character", skills: [{ name: "Tactics" }, { name: "Hide and Seek" }] },
    ],
    [
      "Skills:\n- Lore: 1\n- Tactics: 2\n- Social Skills: 1\n- Combat: 1",
      { type: "character", skills: [{}, { rank: 2 }, { name: "Social Skills" }, { combat: true }] },
    ],
    ["Gear: Health Potion, Durable Boots, Flint and Steel", { health: 5, gear: [{}, {}, { name: "Flint and Steel" }] }],
    [
      "Gear:\n- Rope, 50 ft\n- Potion (2 HP)\n- Key (for the cellar)\n- Notes\n- Weapon",
      {
        gear: [
          { name: "Rope, 50 ft" },
          { name: "Potion (2 HP)" },
          { name: "Key (for the cellar)" },
          { name: "Notes" },
          { weapon: true },
        ],
      },
    ],
    [
      "Gear: Shield (1 armor point), Vest (Advanced armor)",
      {
        gear: [
          { shield: true, armor: 0 },
          { armor: 2, edge: 0 },
        ],
      },
    ],
    ["Armor: 2", { gear: [{ name: "Armor", armor: 2 }] }],
    [
      "Équipement : Épée avancée (vicieuse 2, cassée), Armure d’acier (basique)",
      { gear: [{ edge: 2, vicious: 2, broken: true }, { armor: 1 }] },
    ],
    ["Role: Smith, retired\nSkills: none", { role: "Smith, retired", skills: [] }],
    [
      "Description: Tall, grim; health: poor.\n\nMotto: never again.\n- Hates boats",
      { description: "Tall, grim; health: poor.\n\nMotto: never again.\n- Hates boats" },
    ],
    ["Type: Undead\nLevel: Débutante", { type: "opponent", species: "Undead", level: 1 }],
  ])("keeps the meaning of %j", (text, actor) => {
    expect(readStatblocks(`Name: A\n${text}`)).toMatchObject({ actors: [actor], problems: [] });
  });
});
