import { type Fighter, isFighter } from "../../flex-edge/data/fighter.ts";
import { party } from "../../flex-edge/data/party.ts";
import { packEntry } from "../../flex-edge/guessing/rules/catalog.ts";
import { rollTest, type TestContext } from "../../flex-edge/test/roll-test.ts";
import type { Situation } from "../../flex-edge/rules/pool.ts";
import { nameOf } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { refuse, requireLength, warn } from "../../foundry/base/refusal.ts";
import { actingActors, type Command } from "../../foundry/interface/commands.ts";
import { choose } from "../../foundry/sheets/tool-window.ts";
import { atStake } from "./answering.ts";
import { callForTest, requireStakes, type Stakes, stakesInWords } from "./call-card.ts";
import { CallWindow } from "./call-window.ts";
import { readTestWords } from "./rules/words.ts";
import { findSkill, skillChoices } from "./skill-choices.ts";

interface Asked extends Stakes {
  skill: string;
  situation: Situation;
}

/** A link only suggests its skill, so an actor who lacks it picks another. In a typed command it is refused as a typo. */
async function rollAsked(actor: Fighter, asked: Asked, isLink: boolean, ofAbility?: TestContext): Promise<unknown> {
  const { skill: name, situation } = asked;
  const skill = findSkill(actor, name);
  const context = { ...atStake(asked), ...ofAbility };
  // A test with stakes, or one that an ability asks for, is never an attack or a healing, whatever its skill.
  const plain = (ofAbility || stakesInWords(asked).length > 0) && { attack: false, heals: false };
  if (skill) return rollTest(actor, { skill, situation, ...plain }, context);

  const words = { actor: nameOf(actor), name };
  if (name && !isLink) refuse("FLEXEDGE.Command.test.noSkill", words);
  const title = t(name ? "FLEXEDGE.Command.test.pickOther" : "FLEXEDGE.Command.test.pick", words);
  const options = skillChoices(actor, asked).map((value) => ({ value, label: value.name, note: value.chance }));
  const chosen = await choose(title, options);
  return chosen && rollTest(actor, { skill: chosen.id || null, situation, attack: false, ...plain }, context);
}

/** Calls the party at once, unless the skill is unknown, there is no party, or the GM asked for the window. */
async function callAsked(asked: Asked, wantsWindow = false): Promise<unknown> {
  const actors = party();
  const { skill: name } = asked;
  const call = { ...asked, damage: asked.damage || null };
  const isKnown = !name || packEntry("skill", name) || actors.some((actor) => findSkill(actor, name));
  if (!isKnown) warn("FLEXEDGE.Command.test.unknownSkill", { name });
  if (isKnown && actors.length > 0 && !wantsWindow) return callForTest(actors, call);
  return new CallWindow(call).render({ force: true });
}

export const TEST_COMMAND: Command = {
  name: "test",
  icon: "fa-dice",
  read(words) {
    const { skill, situation, unknown, ...stakes } = readTestWords(words);
    if (unknown) refuse("FLEXEDGE.Call.unknownStake", { name: unknown });
    const asked = { skill: requireLength("name", skill), situation, ...requireStakes(stakes) };
    const test = t(`FLEXEDGE.Command.test.label.${situation}`, { name: skill || t("FLEXEDGE.Roll.test") });
    return {
      label: [test, ...stakesInWords(asked)].join(", "),
      effect: { kind: "test" },
      rollFor: (actor, context) => rollAsked(actor, asked, true, context),
      async run(click) {
        // A skill may itself be called "Press the Advantage".
        const askedOf = (actors: Fighter[]): Asked =>
          actors.some((actor) => findSkill(actor, words))
            ? { skill: words, situation: "normal", ...requireStakes({}) }
            : asked;
        if (game.user.isGM) await callAsked(askedOf(party()), click?.shiftKey);
        else for (const actor of actingActors(isFighter)) await rollAsked(actor, askedOf([actor]), Boolean(click));
      },
    };
  },
};
