// `flex-edge/rules`: the games' arithmetic, with no Foundry in it.
export { type Adjustments, type CriticalScore, scoreCritical, type Severity } from "./critical-cards/rules/score.ts";
export type { HouseRules } from "./flex-edge/rules/house-rules.ts";
export { testOdds, type TestOdds } from "./flex-edge/rules/score.ts";
export { type Pool, type PoolSources, type Situation, testPool } from "./flex-edge/rules/pool.ts";
export { type Faces, type Score, scoreTest } from "./flex-edge/rules/score.ts";
export { buildFight, type BuiltFight, type FightRequest, type FightShape } from "./tools/forecast/rules/build.ts";
export {
  type Fight,
  type FighterStats as Fighter,
  type Forecast,
  sensibleOrder,
  type Targeting,
} from "./tools/forecast/rules/fight.ts";
export { forecastFight } from "./tools/forecast/rules/forecast.ts";
export type {
  Setting,
  SettingCard,
  SettingInput,
  StatblockAbility,
  StatblockActor,
  StatblockGear,
  StatblockInput,
  StatblockSkill,
} from "./flex-edge/statblocks/rules/actor.ts";
export type { StatblockProblem } from "./flex-edge/statblocks/rules/problems.ts";
export { readStatblocks, type Statblocks } from "./flex-edge/statblocks/rules/read.ts";
export { fudgeOdds } from "./roll-for-fudge/rules/score.ts";
export { skillPrice } from "./roll-for-fudge/rules/purchase.ts";
export { readSetting } from "./flex-edge/statblocks/rules/setting.ts";
export { type StatblockLanguage, writeSetting, writeStatblock } from "./flex-edge/statblocks/rules/write.ts";
export { type FudgeScore, type FudgeThrow, type OpposedThrow, scoreFudge } from "./roll-for-fudge/rules/score.ts";
