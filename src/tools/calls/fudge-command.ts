import { nameOf } from "../../foundry/base/actors.ts";
import { percent, t } from "../../foundry/base/i18n.ts";
import { refuse, requireLength } from "../../foundry/base/refusal.ts";
import { actingActors, type Command } from "../../foundry/interface/commands.ts";
import { choose } from "../../foundry/sheets/tool-window.ts";
import { type FudgeActor, fudgeParty, isFudge } from "../../roll-for-fudge/data/actor.ts";
import { ladderName } from "../../roll-for-fudge/data/skill.ts";
import { rollFudge } from "../../roll-for-fudge/rolling/roll-fudge.ts";
import { readFudgeWords } from "../../roll-for-fudge/rules/command-words.ts";
import { fudgeOdds } from "../../roll-for-fudge/rules/score.ts";
import { callForTest } from "./call-card.ts";
import { CallWindow } from "./call-window.ts";

interface Asked {
  level?: number;
  prompt?: string;
}

async function rollAsked(actor: FudgeActor, { level: opposition, prompt }: Asked, setBy?: string): Promise<void> {
  const options = actor.system.skills.map((skill) => {
    const { level } = skill.system;
    const note =
      opposition === undefined ? ladderName(level) : percent(fudgeOdds({ level, opposingLevel: opposition }));
    return { value: skill, label: skill.name, note };
  });
  const title = t("FLEXEDGE.Command.test.pick", { actor: nameOf(actor) });
  const skill = options.length > 1 ? await choose(title, options) : actor.system.requireSkill();
  if (skill) await rollFudge(actor, { skill, opposition, prompt }, { setBy });
}

/** Calls the party at once, unless the GM has yet to say who rolls or against what. */
async function callAsked(asked: Asked, wantsWindow = false): Promise<unknown> {
  const actors = fudgeParty();
  if (asked.level !== undefined && actors.length > 0 && !wantsWindow) return callForTest(actors, asked);
  return new CallWindow(asked, actors).render({ force: true });
}

/** For a link in chat, the name of the user who posted it, and who therefore set its level. */
function posterOf(click?: Event): string | undefined {
  const id = (click?.target as Element | undefined)?.closest<HTMLElement>("[data-message-id]")?.dataset.messageId;
  return game.messages.get(id ?? "")?.author?.name;
}

export const FUDGE_COMMAND: Command = {
  name: "fudge",
  icon: "fa-plus-minus",
  read(words) {
    // A link in a sentence reads as its level alone. One that stands by itself, as in chat, needs the longer form.
    const { name, level, against, prompt } = readFudgeWords(words);
    if (name && level === undefined) refuse("FLEXEDGE.Command.fudge.unknown", { name });
    const rung = level === undefined ? t("FLEXEDGE.Command.fudge.roll") : ladderName(level);
    const roll = against ? t("FLEXEDGE.Command.fudge.against", { level: rung }) : rung;
    const asked = { level, prompt: requireLength("label", prompt) };
    return {
      label: prompt ? t("FLEXEDGE.Fudge.Attempt.label", { roll, prompt }) : roll,
      async run(click) {
        if (game.user.isGM) await callAsked(asked, click?.shiftKey);
        else for (const actor of actingActors(isFudge)) await rollAsked(actor, asked, posterOf(click));
      },
    };
  },
};
