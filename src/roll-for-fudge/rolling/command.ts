import { nameOf } from "../../foundry/base/actors.ts";
import { percent, t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { actingActors, registerCommand } from "../../foundry/interface/commands.ts";
import { registerRollable } from "../../foundry/interface/hotbar.ts";
import { choose } from "../../foundry/sheets/choose.ts";
import { type FudgeActor, isFudge } from "../data/actor.ts";
import { readFudgeWords } from "../rules/command-words.ts";
import { readLadder } from "../rules/ladder.ts";
import { fudgeOdds } from "../rules/odds.ts";
import { rollFudge } from "./roll-fudge.ts";
import { ladderName } from "./words.ts";

async function rollAgainst(actor: FudgeActor, opposition: number | undefined, setBy?: string): Promise<void> {
  const options = actor.system.skills.map((skill) => {
    const { level } = skill.system;
    const note =
      opposition === undefined ? ladderName(level) : percent(fudgeOdds({ level, opposingLevel: opposition }));
    return { value: skill, label: skill.name, note };
  });
  const title = t("FLEXEDGE.Command.test.pick", { actor: nameOf(actor) });
  const skill = options.length > 1 ? await choose(title, options) : actor.system.requireSkill();
  if (skill) await rollFudge(actor, { skill, opposition }, { setBy });
}

/** Whoever posted a link in chat set its level. */
function posterOf(click?: Event): string | undefined {
  const id = (click?.target as Element | undefined)?.closest<HTMLElement>("[data-message-id]")?.dataset.messageId;
  return game.messages.get(id ?? "")?.author?.name;
}

export function registerFudgeCommands(): void {
  registerRollable("fudgeSkill", (actor, skill, mode) => rollFudge(actor, { skill, mode }));
  registerCommand({
    name: "fudge",
    icon: "fa-plus-minus",
    read(words) {
      // A link in a sentence reads as its level alone. One that stands by itself, as in chat, needs the longer form.
      const { name, level, against } = readFudgeWords(words);
      if (name && level === undefined) refuse("FLEXEDGE.Command.fudge.unknown", { name });
      const label = level === undefined ? t("FLEXEDGE.Command.fudge.roll") : ladderName(level);
      return {
        label: against ? t("FLEXEDGE.Command.fudge.against", { level: label }) : label,
        async run(click) {
          const posted = level === undefined ? "" : ` against ${readLadder(level).rung}`;
          if (game.user.isGM) await ChatMessage.create({ content: `<p>[[/fudge${posted}]]</p>` });
          else for (const actor of actingActors(isFudge)) await rollAgainst(actor, level, posterOf(click));
        },
      };
    },
  });
}
