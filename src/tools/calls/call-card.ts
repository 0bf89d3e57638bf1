import { isFighter, requireFighter } from "../../flex-edge/data/fighter.ts";
import { requireSituation } from "../../flex-edge/rolling/roll-test.ts";
import { TestCard } from "../../flex-edge/rolling/test-card.ts";
import { MAX_HEALTH } from "../../flex-edge/rules/limits.ts";
import { type Situation, SITUATIONS } from "../../flex-edge/rules/pool.ts";
import { SUCCESSES_TO_PASS } from "../../flex-edge/rules/score.ts";
import { findActor, givenName, type ItemOrName, requireInWorld } from "../../foundry/base/actors.ts";
import { counted, listed, t } from "../../foundry/base/i18n.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { type Look, lookOf, type Reader } from "../../foundry/base/sight.ts";
import { CardModel, findCard, requireGM } from "../../foundry/cards/card-model.ts";
import { lookFields, recallLook } from "../../foundry/cards/looks.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { count, flag, group, listOf, oneOf, text, whole } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { isFudge } from "../../roll-for-fudge/data/actor.ts";
import { FudgeCard } from "../../roll-for-fudge/rolling/fudge-card.ts";
import { requirePrompt, requireRung } from "../../roll-for-fudge/rolling/roll-fudge.ts";
import { defaultLevel } from "../../roll-for-fudge/rolling/settings.ts";
import { ladderName } from "../../roll-for-fudge/rolling/words.ts";
import { FAIR, LEGENDARY, TERRIBLE } from "../../roll-for-fudge/rules/ladder.ts";
import { MAX_NEEDS, mostSuccesses } from "./rules/contest.ts";

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    call: CallCard;
  }
}

/** What a test must reach, and the harm to whoever fails it. */
export interface Stakes {
  needs: number;
  /** 0 for none. */
  damage: number;
  /** No armor or shield cancels it. */
  direct: boolean;
}

export interface Call {
  situation?: Situation;
  /** A skill to suggest, or its name. */
  skill?: ItemOrName;
  prompt?: string;
  needs?: number | null;
  damage?: number | null;
  direct?: boolean | null;
  /** What Roll for Fudge characters roll against. By default the world's default opposition, or Fair. */
  level?: number | null;
}

export type Answer = TestCard | FudgeCard;

/** Someone who was called, as one reader knows of them. */
export interface Called extends Look {
  actor: string;
  fudge: boolean;
  state: "waiting" | "gone" | "hidden" | "passed" | "failed";
  /** Null until they have rolled, and while the reader may not read it. */
  answer: Answer | null;
  /** Has the most successes, alone or in a tie. Nobody has until the reader knows every result. */
  most: boolean;
}

const callCardFields = () => ({
  situation: oneOf(SITUATIONS, "normal"),
  skill: text(),
  prompt: text(),
  needs: whole(SUCCESSES_TO_PASS, SUCCESSES_TO_PASS, MAX_NEEDS),
  damage: count(MAX_HEALTH),
  direct: flag(),
  level: whole(FAIR, TERRIBLE, LEGENDARY),
  /** Actor UUIDs, with their looks at the time and whether they play Roll for Fudge. */
  called: listOf(group({ actor: text(), ...lookFields(), fudge: flag() })),
});

/** A call for a test. Its facts never change: each answer is a card of its own, from which it reads the result. */
export class CallCard extends withFields(CardModel, callCardFields) {
  override get summary(): string {
    const seen = this.calledSeenBy(null);
    const names = listed(seen.map(({ name }) => name)) || t("FLEXEDGE.Sight.someone");
    const against = seen.some(({ fudge }) => fudge) && t("FLEXEDGE.Call.against", { level: ladderName(this.level) });
    const results = seen.map(({ name, state, answer, most }) => {
      const result = answer && [
        t(`FLEXEDGE.Call.state.${state}`),
        scoreOf(answer),
        most ? t("FLEXEDGE.Call.most") : [],
      ];
      return result && t("FLEXEDGE.Call.result", { name, result: result.flat().join(", ") });
    });
    return [t("FLEXEDGE.Call.summary", { names }), this.prompt, against, ...stakesInWords(this), ...results]
      .filter(Boolean)
      .join(" · ");
  }

  /** One id for each actor, so each answers once. */
  answerId(actor: string): string {
    return idFrom("answer", this.id, actor);
  }

  /** The card that an actor, given by its UUID, has rolled for this call. Null until it has. */
  answerOf(actor: string): Answer | null {
    const card = findCard(this.answerId(actor), CardModel);
    return card instanceof TestCard || card instanceof FudgeCard ? card : null;
  }

  /** Nothing in it depends on an unseen actor or on a hidden answer, so it gives neither away. */
  calledSeenBy(reader: Reader): Called[] {
    const rows = this.called.flatMap(({ actor, fudge, ...stored }) => {
      const look = recallLook(actor, stored, reader);
      return look.unseen ? [] : { ...look, actor, fudge, ...this.#resultOf(actor, reader) };
    });
    const rivals = rows.filter(({ fudge, state }) => !fudge && state !== "gone");
    const most = mostSuccesses(rivals.map(({ answer }) => (answer instanceof TestCard ? answer.successes : null)));
    return rows.map((row) => ({ ...row, most: row.answer instanceof TestCard && row.answer.successes === most }));
  }

  #resultOf(actor: string, reader: Reader): Pick<Called, "state" | "answer"> {
    const answer = this.answerOf(actor);
    if (!answer) return { state: findActor(actor) ? "waiting" : "gone", answer };
    if (reader ? !answer.canRead(reader) : answer.isHidden) return { state: "hidden", answer: null };
    // A Fudge roll that the GM has reopened waits for its opposition.
    return { state: answer.success === undefined ? "waiting" : answer.success ? "passed" : "failed", answer };
  }
}

/** A test's successes, or a Fudge roll's total and what it met. */
export function scoreOf(answer: Answer): string {
  if (answer instanceof TestCard) return counted("FLEXEDGE.Card.successes", answer.successes);
  const [total = "", against] = answer.standings.map((side) => ladderName(side.total));
  return against ? t("FLEXEDGE.Call.totals", { total, against }) : total;
}

/** Nothing for an ordinary test. `/test` reads these words back. */
export function stakesInWords({ needs, damage, direct }: Stakes): string[] {
  return [
    needs > SUCCESSES_TO_PASS ? t("FLEXEDGE.Call.stakes.needs", { count: needs }) : [],
    damage > 0 ? counted(direct ? "FLEXEDGE.Call.stakes.direct" : "FLEXEDGE.Call.stakes.damage", damage) : [],
  ].flat();
}

export function requireStakes({ needs, damage, direct }: Partial<Record<keyof Stakes, unknown>>): Stakes {
  const upTo = (max: number, given: unknown, refusal: string): number | undefined => {
    if (given === undefined || given === null) return undefined;
    const isLegal = typeof given === "number" && Number.isInteger(given) && given >= 1 && given <= max;
    return isLegal ? given : refuse(refusal, { name: givenName(given), max });
  };
  if (typeof (direct ?? false) !== "boolean")
    refuse("FLEXEDGE.Refusal.option", { option: "direct", name: givenName(direct) });
  if (direct && (damage ?? null) === null) refuse("FLEXEDGE.Call.noDamage");
  return {
    direct: direct === true,
    needs: upTo(MAX_NEEDS, needs, "FLEXEDGE.Call.badNeeds") ?? SUCCESSES_TO_PASS,
    damage: upTo(MAX_HEALTH, damage, "FLEXEDGE.Call.badDamage") ?? 0,
  };
}

/** Posts one public card that asks these actors for a test. They may be of either game. */
export async function callForTest(
  actors: Actor.Implementation[],
  call: Call = {},
): Promise<ChatMessage.Implementation> {
  requireGM();
  const situation = requireSituation(call.situation);
  const stakes = requireStakes(call);
  const level = requireRung(call.level ?? defaultLevel() ?? FAIR);
  const skill = call.skill ?? "";
  if (!(typeof skill === "string" || skill instanceof Item))
    refuse("FLEXEDGE.Refusal.option", { option: "skill", name: givenName(skill) });
  const asked = [...new Set([actors].flat())].map((one) => requireInWorld(isFudge(one) ? one : requireFighter(one)));
  if (asked.length === 0) refuse("FLEXEDGE.Call.nobody");
  if (stakesInWords(stakes).length > 0 && !asked.some(isFighter)) refuse("FLEXEDGE.Call.noStakes");
  if (typeof call.level === "number" && !asked.some(isFudge)) refuse("FLEXEDGE.Call.noLevel");
  // Each Fudge answer carries the prompt.
  if (asked.some(isFudge)) requirePrompt(call.prompt);
  const called = asked.map((actor) => ({ actor: actor.uuid, ...lookOf(actor), fudge: isFudge(actor) }));
  return postCard({
    type: "call",
    system: { situation, ...stakes, level, skill: givenName(skill), prompt: call.prompt ?? "", called },
  });
}
