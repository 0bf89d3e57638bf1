import { type Fighter, isFighter } from "../../flex-edge/data/fighter.ts";
import { party } from "../../flex-edge/data/party.ts";
import { packEntry } from "../../flex-edge/guessing/rules/catalog.ts";
import { rollTest } from "../../flex-edge/rolling/roll-test.ts";
import { nameOf } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { refuse, warn } from "../../foundry/base/refusal.ts";
import { actingActors, type Command } from "../../foundry/interface/commands.ts";
import { choose } from "../../foundry/sheets/choose.ts";
import { callForTest } from "./call-card.ts";
import { CallWindow } from "./call-window.ts";
import { findSkill, skillChoices } from "./skill-choices.ts";
import { type AskedTest, readTestWords } from "./words.ts";

/** A link's skill is only a suggestion, so someone who lacks it picks another. A typed one is a slip. */
async function rollAsked(actor: Fighter, { skill: name, situation }: AskedTest, isLink: boolean): Promise<unknown> {
  const skill = findSkill(actor, name);
  if (skill) return rollTest(actor, { skill, situation });

  const words = { actor: nameOf(actor), name };
  if (name && !isLink) refuse("FLEXEDGE.Command.test.noSkill", words);
  const title = t(name ? "FLEXEDGE.Command.test.pickOther" : "FLEXEDGE.Command.test.pick", words);
  const options = skillChoices(actor, situation).map((value) => ({ value, label: value.name, note: value.chance }));
  const chosen = await choose(title, options);
  return chosen && rollTest(actor, { skill: chosen.id || null, situation, attack: false });
}

/** Calls the party at once, unless the GM should look the call over first. */
async function callAsked(asked: AskedTest, wantsWindow = false): Promise<unknown> {
  const actors = party();
  const { skill: name } = asked;
  const isKnown = !name || packEntry("skill", name) || actors.some((actor) => findSkill(actor, name));
  if (!isKnown) warn("FLEXEDGE.Command.test.unknownSkill", { name });
  if (isKnown && actors.length > 0 && !wantsWindow) return callForTest(actors, asked);
  return new CallWindow(asked).render({ force: true });
}

export const TEST_COMMAND: Command = {
  name: "test",
  icon: "fa-dice",
  read(words) {
    const asked = readTestWords(words);
    return {
      label: t(`FLEXEDGE.Command.test.label.${asked.situation}`, { name: asked.skill || t("FLEXEDGE.Roll.test") }),
      async run(click) {
        // A skill may itself be called "Press the Advantage".
        const askedOf = (actors: Fighter[]): AskedTest =>
          actors.some((actor) => findSkill(actor, words)) ? { skill: words, situation: "normal" } : asked;
        if (game.user.isGM) await callAsked(askedOf(party()), click?.shiftKey);
        else for (const actor of actingActors(isFighter)) await rollAsked(actor, askedOf([actor]), Boolean(click));
      },
    };
  },
};
