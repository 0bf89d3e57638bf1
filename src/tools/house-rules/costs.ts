// What a change of the rules does to each character's odds, and to the opponents', who play by them too.
import { type Character, isCharacter } from "../../flex-edge/data/character.ts";
import { OpponentData } from "../../flex-edge/data/opponent.ts";
import { party } from "../../flex-edge/data/party.ts";
import { Tester } from "../../flex-edge/rolling/plan.ts";
import { skillName } from "../../flex-edge/rolling/test-words.ts";
import type { HouseRules } from "../../flex-edge/rules/house-rules.ts";
import { testOdds } from "../../flex-edge/rules/odds.ts";
import { OPPONENT_LEVELS } from "../../flex-edge/rules/opponent.ts";
import { type Pool, testPool } from "../../flex-edge/rules/pool.ts";
import { poolOf, withoutConditions } from "../../flex-edge/rules/test.ts";
import { worldActors } from "../../foundry/base/actors.ts";
import { percent, t } from "../../foundry/base/i18n.ts";
import { sightOf } from "../../foundry/base/sight.ts";

interface Tested {
  name: string;
  pool: Pool;
  attack: boolean;
}

/** The party, or before anyone has a character, those in the sidebar. */
export function charactersToShow(): Character[] {
  const members = party().filter(isCharacter);
  return members.length > 0 ? members : worldActors().filter(isCharacter);
}

/** Each skill with its gear, then none, as the sheet rolls them. The rules outlast conditions, so those are left out. */
function testsOf(character: Character): Tested[] {
  const tester = new Tester(character, null, []);
  return [...tester.kit.skills, null].map((skill) => {
    const test = tester.test(tester.plan({ skill }));
    return { name: skillName(test), pool: poolOf(withoutConditions(test)), attack: test.attack };
  });
}

function viewChange(before: number, after: number) {
  const trend = after > before ? "up" : after < before ? "down" : "";
  return { before: percent(before), after: percent(after), trend, from: before, to: after };
}

/** For each character, and for the opponents by level: every test's chances under the saved rules and the tried ones. */
export function viewCosts(characters: Character[], saved: HouseRules, tried: HouseRules): object[] {
  const viewTest = ({ name, pool, attack }: Tested): object => {
    const [before, after] = [testOdds({ ...pool, rules: saved }), testOdds({ ...pool, rules: tried })];
    const twoDamage = attack && viewChange(before.twoDamage, after.twoDamage);
    return { name, success: viewChange(before.success, after.success), twoDamage };
  };
  const levels = OPPONENT_LEVELS.map((level, skill) => {
    return { name: t(`FLEXEDGE.Level.${level}`), pool: testPool({ skill }), attack: true };
  });
  return [
    ...characters.map((each) => ({ ...sightOf(each), key: each.uuid, tests: testsOf(each).map(viewTest) })),
    { name: t("FLEXEDGE.HouseRules.opponents"), img: OpponentData.ART, key: "opponents", tests: levels.map(viewTest) },
  ];
}
