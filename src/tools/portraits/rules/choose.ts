// The pictures that an actor can be given, by their names in game-icons. Each list starts with the most fitting.
// `lang/words/` has the words for each kind. Of two kinds in one text the earlier wins: a Giant Spider is a spider.
import { inEachLanguage, type LanguageWords } from "../../../common/rules/languages.ts";
import { fold } from "../../../common/rules/text.ts";

/** Species and creatures, then professions. */
export const FIGURES = {
  skeleton: "skeleton",
  zombie: "shambling-zombie half-body-crawling",
  ghost: "spectre ghost floating-ghost",
  vampire: "vampire-dracula female-vampire",
  mummy: "mummy-head",
  lich: "crowned-skull",
  werewolf: "werewolf",
  elf: "woman-elf-face elf-helmet",
  dwarf: "dwarf-face dwarf-helmet dwarf-king",
  gnome: "bad-gnome",
  halfling: "hobbit-door",
  goblin: "goblin-head goblin",
  orc: "orc-head",
  troll: "troll",
  ogre: "ogre",
  minotaur: "minotaur",
  centaur: "centaur",
  fairy: "fairy",
  angel: "angel-outfit",
  demon: "devil-mask daemon-skull imp",
  golem: "rock-golem golem-head ice-golem",
  drone: "delivery-drone spider-bot",
  turret: "sentry-gun",
  mech: "battle-mech mecha-head",
  robot: "robot-antennas vintage-robot android-mask tracked-robot mono-wheel-robot",
  cyborg: "cyborg-face robot-helmet",
  alien: "alien-stare alien-skull alien-bug",
  dragon: "spiked-dragon-head dragon-head",
  lizard: "lizardman horned-reptile",
  merfolk: "triton-head mermaid",
  wolf: "wolf-head wolf-howl",
  dog: "hound labrador-head",
  cat: "cat lynx-head",
  lion: "lion tiger-head",
  bear: "bear-head",
  boar: "boar",
  horse: "horse-head",
  fox: "fox-head",
  ape: "gorilla monkey",
  rat: "rat",
  bat: "bat",
  bird: "eagle-head kenku-head raven",
  snake: "snake",
  frog: "frog",
  spider: "long-legged-spider",
  insect: "ant",
  worm: "worm-mouth",
  shark: "shark-jaws",
  squid: "giant-squid squid-head",
  slime: "slime",
  plant: "tree-face carnivorous-plant",
  fungus: "mushroom-gills",
  elemental: "ifrit djinn",
  giant: "giant cyclops",
  monster: "fleshy-mass gluttonous-smile",
  pirate: "pirate-captain pirate-skull",
  ninja: "ninja-head ninja-mask",
  samurai: "samurai-helmet",
  knight: "visored-helm black-knight-helm mounted-knight",
  barbarian: "barbarian viking-head",
  bountyHunter: "robot-helmet western-hat",
  ranger: "robin-hood-hat bowman archer",
  witch: "witch-face pointy-hat",
  wizard: "wizard-face warlock-hood pointy-hat",
  cultist: "warlock-hood",
  druid: "stag-head holy-oak",
  priest: "monk-face nun-face sun-priest",
  bard: "lyre jester-hat musical-notes",
  assassin: "hooded-assassin cloak-dagger",
  thief: "robber-mask bandit hooded-figure",
  queen: "queen-crown",
  noble: "old-king king",
  detective: "sherlock-holmes spy",
  spy: "spy sunglasses",
  police: "police-officer-head custodian-helmet",
  gangster: "fedora hoodie balaclava",
  cowboy: "western-hat outback-hat",
  reporter: "photo-camera newspaper",
  doctor: "doctor-face plague-doctor-profile medical-pack",
  scientist: "lab-coat microscope",
  scholar: "spectacles graduate-cap",
  hacker: "vr-headset hoodie",
  engineer: "mining-helmet monkey-wrench steampunk-goggles",
  pilot: "plane-pilot full-motorcycle-helmet",
  astronaut: "astronaut-helmet space-suit",
  captain: "captain-hat-profile",
  soldier: "brodie-helmet gas-mask",
  guard: "guards pikeman",
  fighter: "barbute swordman swordwoman spartan-helmet",
  explorer: "outback-hat hiking",
  merchant: "top-hat shop",
  cook: "cook",
  farmer: "farmer",
};

export const VEHICLES = {
  airship: "zeppelin air-balloon",
  starfighter: "starfighter",
  shuttle: "space-shuttle",
  station: "defense-satellite",
  starship: "spaceship interceptor-ship",
  submarine: "submarine",
  warship: "battleship",
  ship: "galleon",
  boat: "sailboat",
  helicopter: "helicopter",
  jet: "jet-fighter",
  plane: "biplane",
  walker: "battle-mech",
  tank: "battle-tank",
  train: "steam-locomotive",
  bus: "bus",
  truck: "truck",
  jeep: "jeep",
  motorcycle: "full-motorcycle-helmet",
  bicycle: "dutch-bike",
  car: "city-car",
  chariot: "chariot",
  wagon: "old-wagon",
};

/** For an actor whose words match nothing. They suit any genre. */
const STRANGERS = {
  character: "hood bandana domino-mask hooded-figure headband-knot person hiking",
  opponent: "suspicious hooded-figure iron-mask evil-minion skull-mask",
  vehicle: "ship-wheel",
};

// Which picture suits an actor, from what is written about it.

/** The colour of a picture's disc, which tells the sides apart. */
export type Tint = keyof typeof STRANGERS;

/** Whose picture is wanted. */
export interface Subject {
  tint: Tint;
  name: string;
  species?: string;
  role?: string;
}

/** The icon of each actor in the packs, by its name in every language. */
export type PackPortraits = Record<"figures" | "vehicles", Record<string, string>>;

type Group = keyof PackPortraits;

/** Only this much of a text is searched, so that a very long paste stays quick. */
const MOST_LETTERS = 200;

const plain = (text: string): string =>
  fold(text.slice(0, MOST_LETTERS))
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();
const listOf = (icons: string): string[] => icons.split(" ");

function kindsOf(group: Group, table: Record<string, string>): { words: RegExp; icons: string[] }[] {
  return Object.entries(table).map(([kind, icons]) => {
    const each = inEachLanguage(({ portraits, guessing }: LanguageWords) => {
      const words = (portraits?.[group] as Record<string, string> | undefined)?.[kind];
      return words && `(?:${words})(?:${guessing?.plural ?? ""})?`;
    });
    return { words: new RegExp(`(?:^| )(?:${fold(each.join("|"))})(?: |$)`, "u"), icons: listOf(icons) };
  });
}

const KINDS = { figures: kindsOf("figures", FIGURES), vehicles: kindsOf("vehicles", VEHICLES) };

const groupOf = (tint: Tint): Group => (tint === "vehicle" ? "vehicles" : "figures");

/** The icons that match, best first: that of a pack actor with the same name, then by species, by role and by name. */
export function fittingIcons({ tint, name, species = "", role = "" }: Subject, packs: PackPortraits): string[] {
  const group = groupOf(tint);
  const unnumbered = plain(name).replace(/ \d+$/, "");
  const named = Object.entries(packs[group]).filter(([known]) => [plain(name), unnumbered].includes(plain(known)));
  const kinds = [species, role, name]
    .map(plain)
    .flatMap((text) => KINDS[group].filter(({ words }) => words.test(text)));
  return [...named.map(([, icon]) => icon), ...kinds.flatMap(({ icons }) => icons)];
}

/** Every icon that may be chosen in a tint. */
export function allIcons(tint: Tint, packs: PackPortraits): string[] {
  const group = groupOf(tint);
  // Reversed, so that professions come first: an unknown actor is more likely a farmer than a skeleton.
  const kinds = KINDS[group].toReversed().flatMap(({ icons }) => icons);
  return [...new Set([...listOf(STRANGERS[tint]), ...kinds, ...Object.values(packs[group])])];
}

/** The best icon that is not taken. If nothing matches, the same name always gives the same generic icon. */
export function chooseIcon(subject: Subject, packs: PackPortraits, isTaken: (icon: string) => boolean): string {
  const strangers = listOf(STRANGERS[subject.tint]);
  const letters = Array.from(plain(subject.name).replace(/ \d+$/, ""));
  const first = letters.reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % strangers.length;
  const wanted = [...fittingIcons(subject, packs), ...strangers.slice(first), ...allIcons(subject.tint, packs)];
  return wanted.find((icon) => !isTaken(icon)) ?? (wanted[0] as string);
}
