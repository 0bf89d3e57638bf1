// The hooks that Roll for Fudge offers to modules. Nothing waits for their listeners.
import { findCard } from "../../foundry/cards/card-model.ts";
import type { WriteOptions } from "../../foundry/data/system-model.ts";
import { onLogged } from "../../foundry/log/log.ts";
import { type FudgeActor, isFudge } from "../data/actor.ts";
import { type FudgeSkill, isFudgeSkill } from "../data/skill.ts";
import { FudgeCard } from "./fudge-card.ts";

type Message = ChatMessage.Implementation;

export interface PendingFudge {
  readonly skill: FudgeSkill;
  readonly opposition: FudgeActor | number | undefined;
  /** A listener may change this to another level of the ladder. */
  level: number;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On the roller's client. Return false to cancel. */
      "flex-edge.preFudge": (actor: FudgeActor, roll: PendingFudge) => boolean | void;
      /** On the roller's client, once the card is posted. */
      "flex-edge.fudge": (message: Message, actor: FudgeActor) => void;
      /** These three fire on every client that may read the card, once the points have moved. */
      "flex-edge.fudgeSettled": (message: Message) => void;
      "flex-edge.fudgeReopened": (message: Message) => void;
      "flex-edge.skillBought": (message: Message, skill: FudgeSkill) => void;
    }
  }
}

function readableCard(id = ""): FudgeCard | null {
  const card = findCard(id, FudgeCard);
  return card?.canRead(game.user) ? card : null;
}

export function registerHooks(): void {
  onLogged.push((_actor, { changes }) => {
    for (const { entry, status } of changes) {
      const isAward = status === "applied" && (entry.kind === "earned" || entry.kind === "settled");
      const card = isAward && readableCard(entry.message);
      // Fire once, when the last side has had its points.
      if (card && card.awarded) Hooks.callAll("flex-edge.fudgeSettled", card.parent);
    }
  });
  Hooks.on("createItem", (skill) => {
    if (!isFudgeSkill(skill) || !isFudge(skill.actor)) return;
    const purchase = skill.actor.system.replay.applied("purchase").find(({ entry }) => entry.id === skill.id);
    const card = readableCard(purchase?.entry.message);
    if (card) Hooks.callAll("flex-edge.skillBought", card.parent, skill);
  });
  Hooks.on("updateChatMessage", (message, _changes, options) => {
    const { reopened } = (options as WriteOptions<{ reopened?: true }>).flexEdge ?? {};
    if (reopened && readableCard(message.id ?? "")) Hooks.callAll("flex-edge.fudgeReopened", message);
  });
}
