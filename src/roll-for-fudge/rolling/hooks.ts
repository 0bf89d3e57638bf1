// The hooks that Roll for Fudge offers to modules. Nothing waits for their listeners.
import { findCard } from "../../foundry/cards/card-model.ts";
import type { WriteOptions } from "../../foundry/data/system-model.ts";
import type { FudgeActor } from "../data/actor.ts";
import type { FudgeSkill } from "../data/skill.ts";
import { FudgeCard } from "./fudge-card.ts";

type Message = ChatMessage.Implementation;

export interface PendingFudge {
  readonly skill: FudgeSkill;
  readonly opposition: FudgeActor | number | undefined;
  /** The one thing that a listener may change, to another rung of the ladder. */
  level: number;
}

/** Travels with a card's update, so that every client can fire the hook. */
export interface FudgeNote {
  news: "fudgeSettled" | "fudgeReopened" | "skillBought";
  /** The UUID of the skill bought. */
  skill?: string;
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

export function registerHooks(): void {
  Hooks.on("updateChatMessage", (message, _changes, options) => {
    const { news, skill } = (options as WriteOptions<Partial<FudgeNote>>).flexEdge ?? {};
    if (!news || !findCard(message, FudgeCard)?.canRead(game.user)) return;
    Hooks.callAll(`flex-edge.${news}`, message, (skill && fromUuidSync(skill)) as FudgeSkill);
  });
}
