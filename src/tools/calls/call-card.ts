import { requireFighter } from "../../flex-edge/data/fighter.ts";
import { requireSituation } from "../../flex-edge/rolling/roll-test.ts";
import { TestCard } from "../../flex-edge/rolling/test-card.ts";
import { type Situation, SITUATIONS } from "../../flex-edge/rules/pool.ts";
import { givenName, type ItemOrName, requireInWorld } from "../../foundry/base/actors.ts";
import { listed, t } from "../../foundry/base/i18n.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { lookOf } from "../../foundry/base/sight.ts";
import { CardModel, findCard, requireGM } from "../../foundry/cards/card-model.ts";
import { lookFields, recall } from "../../foundry/cards/looks.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { group, listOf, oneOf, text } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    call: CallCard;
  }
}

export interface Call {
  situation?: Situation;
  /** A skill to suggest, or its name. */
  skill?: ItemOrName;
  prompt?: string;
}

const callCardFields = () => ({
  situation: oneOf(SITUATIONS, "normal"),
  skill: text(),
  prompt: text(),
  /** Actor UUIDs, with their looks at the time. */
  called: listOf(group({ actor: text(), ...lookFields() })),
});

/** A call for a test. It is never written again: each answer is a test card, from which it reads the result. */
export class CallCard extends withFields(CardModel, callCardFields) implements Call {
  override get summary(): string {
    const seen = this.called.map((called) => recall(called.actor, called, null)).filter(({ unseen }) => !unseen);
    const names = listed(seen.map(({ name }) => name)) || t("FLEXEDGE.Sight.someone");
    return [t("FLEXEDGE.Call.summary", { names }), this.prompt].filter(Boolean).join(" · ");
  }

  /** One id for each actor, so each answers once. */
  answerId(actor: string): string {
    return idFrom("answer", this.id, actor);
  }

  answerOf(actor: string): TestCard | null {
    return findCard(this.answerId(actor), TestCard);
  }
}

/** Posts one public card that asks these actors for a test. */
export async function callForTest(
  actors: Actor.Implementation[],
  call?: Call | null,
): Promise<ChatMessage.Implementation> {
  requireGM();
  const situation = requireSituation(call?.situation);
  const skill = call?.skill ?? "";
  if (!(typeof skill === "string" || skill instanceof Item))
    refuse("FLEXEDGE.Refusal.option", { option: "skill", name: givenName(skill) });
  const fighters = [...new Set([actors].flat())].map(requireFighter).map(requireInWorld);
  if (fighters.length === 0) refuse("FLEXEDGE.Call.nobody");
  const called = fighters.map((actor) => ({ actor: actor.uuid, ...lookOf(actor) }));
  return postCard({
    type: "call",
    system: { situation, skill: givenName(skill), prompt: call?.prompt ?? "", called },
  });
}
