// `flex-edge/rules`: the games' arithmetic, with no Foundry in it.
export { type Adjustments, type CriticalScore, scoreCritical, type Severity } from "./critical-cards/rules/score.ts";
export { testOdds, type TestOdds } from "./flex-edge/rules/odds.ts";
export { type Pool, type PoolSources, type Situation, testPool } from "./flex-edge/rules/pool.ts";
export { type Faces, type Score, scoreTest } from "./flex-edge/rules/score.ts";
export type { Fight, Fighter } from "./flex-edge/rules/forecast/fight.ts";
export { type Forecast, forecastFight } from "./flex-edge/rules/forecast/forecast.ts";
export type {
  StatblockActor,
  StatblockGear,
  StatblockInput,
  StatblockSkill,
} from "./flex-edge/rules/statblock/actor.ts";
export type { StatblockProblem } from "./flex-edge/rules/statblock/problems.ts";
export { readStatblocks, type Statblocks } from "./flex-edge/rules/statblock/read.ts";
export { type StatblockLanguage, writeStatblock } from "./flex-edge/rules/statblock/write.ts";
export { fudgeOdds } from "./roll-for-fudge/rules/odds.ts";
export { skillPrice } from "./roll-for-fudge/rules/price.ts";
export { type FudgeScore, type FudgeThrow, type OpposedThrow, scoreFudge } from "./roll-for-fudge/rules/score.ts";
