import { givenName, type ItemOrName, requireOwner, targetedActors } from "../../foundry/base/actors.ts";
import type { Mode } from "../../foundry/base/generation.ts";
import { refuse, requireLength } from "../../foundry/base/refusal.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { applyAfterDice } from "../../foundry/cards/auto-apply.ts";
import { requireMode, rollAsUser, rollWithoutPrompt } from "../../foundry/cards/dice.ts";
import { type NewCard, postCard } from "../../foundry/cards/post.ts";
import { announce } from "../../foundry/cards/redraw.ts";
import { record } from "../../foundry/log/log.ts";
import { type FudgeActor, isFudge, requireFudge } from "../data/actor.ts";
import { isLevel, LADDER, LADDER_LEVELS, type Rung } from "../rules/ladder.ts";
import { type FudgeCard, FudgeRoll, sideOf } from "./fudge-card.ts";
import type { PendingFudge } from "./hooks.ts";

interface FudgeOptions {
  /** By default the first root of the character's tree. */
  skill?: ItemOrName | null;
  /** A level or an Actor. By default the user's target, or failing that the world's default level. */
  opposition?: number | Actor.Implementation | null;
  /** What is attempted. */
  prompt?: string | null;
  mode?: Mode;
}

/** For a roll that another feature asks for. */
interface FudgeContext extends Pick<NewCard, "id" | "audience"> {
  /** The name of the user who set the level, if that is not the roller. */
  setBy?: string;
  /** The UUID of the card that asks for it. */
  askedBy?: string;
}

/** Rolls a skill and posts its card. Resolves to null if a `flex-edge.preFudge` listener cancels it. */
export async function rollFudge(
  given: Actor.Implementation,
  options: FudgeOptions,
  context: FudgeContext = {},
): Promise<ChatMessage.Implementation | null> {
  const actor = requireFudge(given);
  requireOwner(actor);
  // A repeated call must not log the roll again, which would reopen its offer of a skill.
  const posted = game.messages.get(context.id ?? "");
  if (posted) return posted;
  const skill = actor.system.requireSkill(options.skill);
  const mode = requireMode(options.mode);
  const prompt = requireLength("label", options.prompt);
  const named = options.opposition ?? targetedActors().find((other) => isFudge(other) && other.uuid !== actor.uuid);
  const opposition = named === undefined ? defaultLevel() : requireOpposition(actor, named);
  const pending: PendingFudge = { skill, opposition, level: skill.system.level };
  if (!Hooks.call("flex-edge.preFudge", actor, pending)) return null;

  const level = requireRung(pending.level);
  const roll = FudgeRoll.atLevel(level);
  await rollAsUser(roll, mode);
  const { id = foundry.utils.randomID(), audience = mode, setBy = game.user.name, askedBy = "" } = context;
  const rolls = [roll];
  const system = { acting: { ...sideOf(actor, skill), level }, prompt, askedBy };
  if (typeof opposition === "number") {
    const answer = FudgeRoll.atLevel(opposition);
    await rollWithoutPrompt(answer);
    rolls.push(answer);
    Object.assign(system, { opposing: { level: opposition, roll: 1 }, setBy: named === undefined ? "" : setBy });
  } else if (opposition) Object.assign(system, { opposing: sideOf(opposition) });

  await record(actor, [{ kind: "rolled", message: id }]);
  system.acting.position = actor.system.replay.position;
  const message = await postCard({ type: "fudge", system, speaker: actor, rolls, audience, id });
  Hooks.callAll("flex-edge.fudge", message, actor);
  const card = message.system as FudgeCard;
  if (card.mayAutoApply) await applyAfterDice(card);
  return message;
}

export function requireRung(level: unknown): number {
  return isLevel(level) ? level : refuse("FLEXEDGE.Fudge.Refusal.level", { name: givenName(level) });
}

export function requireOpponent(acting: string, given: unknown): FudgeActor {
  const opponent = requireFudge(given);
  return opponent.uuid === acting ? refuse("FLEXEDGE.Fudge.Refusal.itself") : opponent;
}

function requireOpposition(actor: FudgeActor, given: unknown): FudgeActor | number {
  return typeof given === "object" ? requireOpponent(actor.uuid, given) : requireRung(given);
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "flex-edge.defaultOpposition": string;
  }
}

/** The level that opposes a roll that names nobody, if the world has one. */
export function defaultLevel(): number | undefined {
  return LADDER_LEVELS[LADDER.indexOf(game.settings.get(SYSTEM_ID, "defaultOpposition") as Rung)];
}

export function registerSettings(): void {
  game.settings.register(SYSTEM_ID, "defaultOpposition", {
    name: "FLEXEDGE.Fudge.Setting.name",
    hint: "FLEXEDGE.Fudge.Setting.hint",
    scope: "world",
    config: true,
    type: String,
    choices: {
      "": "FLEXEDGE.Fudge.Setting.none",
      ...Object.fromEntries(LADDER.map((rung) => [rung, `FLEXEDGE.Ladder.${rung}`])),
    },
    default: "",
    onChange: () => announce("Settings"),
  });
}
