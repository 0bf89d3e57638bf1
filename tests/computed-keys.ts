// Each string key that has a part filled in as the system runs, and all that this part can be.
// tests/languages.test.ts fails on a computed key that has no line here. Give the source's own list where it has one.
import { GENRES } from "../src/common/rules/genres.ts";
import { VICTIM_KINDS } from "../src/critical-cards/rules/decks.ts";
import { COUNTED, SEVERITIES } from "../src/critical-cards/rules/score.ts";
import { ABILITY_ROLLS, RECOVERIES } from "../src/flex-edge/rules/ability.ts";
import { CONDITIONS } from "../src/flex-edge/rules/conditions.ts";
import { PATIENTS } from "../src/flex-edge/rules/health.ts";
import { HINDRANCE_COVERS, HINDRANCE_KINDS } from "../src/flex-edge/rules/hindrance.ts";
import { DEFENCES } from "../src/flex-edge/rules/hit.ts";
import { HOUSE_RULE_NAMES } from "../src/flex-edge/rules/house-rules.ts";
import { VEHICLE_SIZES } from "../src/flex-edge/rules/limits.ts";
import { DIFFICULTIES, OPPONENT_LEVELS } from "../src/flex-edge/rules/opponent.ts";
import { QUALITIES, SITUATIONS } from "../src/flex-edge/rules/pool.ts";
import { DIE_KINDS } from "../src/flex-edge/rules/score.ts";
import { MODES } from "../src/foundry/base/generation.ts";
import { LADDER } from "../src/roll-for-fudge/rules/ladder.ts";
import { suggestionsFor } from "../src/tools/creation/rules/surprise.ts";
import { FIGHT_SHAPES } from "../src/tools/forecast/rules/build.ts";
import { TARGETINGS } from "../src/tools/forecast/rules/fight.ts";
import { GIFT_PROBLEMS } from "../src/flex-edge/gear/rules/gift.ts";
import { WORDS } from "../src/common/rules/languages.ts";
import { PROBLEM_CODES, WAYS } from "../src/flex-edge/statblocks/rules/problems.ts";

const suggestions = [];
for (const setting of GENRES) suggestionsFor(setting, (key) => `${suggestions.push(key.replace(/^\w+\.\w+\./, ""))}`);

const withCause = ["fell", "disabled", "critical", "scar", "repaired", "escaped", "bought"];
const storyLines = [
  ...withCause,
  ...withCause.map((kind) => `${kind}By`),
  "died",
  "wrecked",
  "awarded",
  "raised",
  "learnt",
];

export const COMPUTED_KEYS: Record<string, readonly string[]> = {
  "Ability.recovers.*": RECOVERIES,
  "Ability.roll.*": ABILITY_ROLLS,
  "Ability.spent.*": RECOVERIES,
  "Advance.line.*": ["awarded", "learnt", "raised"],
  "Advance.problem.*": ["blank", "repeated"],
  "Build.danger.*": ["easy", "fair", "hard", "deadly"],
  "Build.shape.*": FIGHT_SHAPES,
  "Build.sources.*": ["settings", "folders", "packs"],
  "Build.submit.*": ["add", "start", "place"],
  "Call.asked.*": SITUATIONS,
  "Call.situation.*": SITUATIONS,
  "Call.state.*": ["waiting", "gone", "dead", "closed", "open", "hidden", "rolling", "passed", "failed"],
  "Command.*.unknown": ["damage", "heal"],
  "Command.test.label.*": SITUATIONS,
  "Condition.name.*": CONDITIONS,
  "Condition.rule.*": CONDITIONS,
  "Condition.state.*": ["applied", "declined"],
  "Creation.field.*": ["name", "role", "species", "skills", "best", "belongings"],
  "Creation.problem.*": ["blank", "repeated", "tooLong", "badGear", "malformed"],
  "Creation.setting.*": [...GENRES, "own"],
  "Critical.count.*": COUNTED,
  "Critical.noOne.*": VICTIM_KINDS,
  "Critical.state.*": ["drawn", "given", "undone"],
  "Dice.*": ["success", "miss", "struck"],
  "Dice.*.count": DIE_KINDS,
  "Dice.*.name": DIE_KINDS,
  "Difficulty.*": DIFFICULTIES,
  "Draft.state.*": ["waiting", "accepted", "declined"],
  "Forecast.dice.*": DIE_KINDS,
  "Forecast.side.*": ["party", "foes"],
  "Forecast.win.*": TARGETINGS,
  "Volley.side.*": ["attackers", "targets"],
  "Fudge.Face.*": ["minus", "blank", "plus"],
  "Fudge.Obstacle.*": ["unsettled", "hidden", "second", "old", "legendary", "lostSkill", "points"],
  "Gear.*": ["weapon", "shield", "broken", "stowed", "natural", "disruptor"],
  "Giving.problem.*": GIFT_PROBLEMS,
  "Harm.kind.*": ["harm", "direct", "healing"],
  "Harm.title.*": ["harm", "direct", "healing"],
  "Healing.patients.*": PATIENTS,
  "Healing.limit.*": ["out", "switched", "again"],
  "Held.action.*": ["treat", "repair", "escape"],
  "Held.purpose.*": ["treat", "repair", "escape"],
  "Held.state.*": ["minor", "dead", "wrecked", "waits", "rolled", "deleted"],
  "Hindrance.covers.*": HINDRANCE_COVERS,
  "Hindrance.kind.*": HINDRANCE_KINDS,
  "Hit.defence.*": DEFENCES,
  "Hit.settled.*": DEFENCES,
  "Hit.short.*": DEFENCES,
  "Hit.state.*": ["waiting", "missed", "closed", "gone"],
  "HouseRules.changed.*": HOUSE_RULE_NAMES,
  "HouseRules.name.*": HOUSE_RULE_NAMES,
  "Ladder.*": LADDER,
  "Level.*": OPPONENT_LEVELS,
  "Mode.*": MODES,
  "Paste.problem.*": PROBLEM_CODES,
  "Paste.way.*": WAYS,
  "Print.rules.ends.*": SEVERITIES,
  "Quality.*": QUALITIES,
  "Roll.label.*": SITUATIONS,
  "Setting.section.*": Object.keys(WORDS.en.statblock.sections),
  "Severity.*": SEVERITIES,
  "Situation.*": SITUATIONS,
  "Size.*": VEHICLE_SIZES,
  "Suggestions.*": suggestions,
  "Story.line.*": storyLines,
};
