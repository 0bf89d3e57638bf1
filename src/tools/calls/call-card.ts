import { type Fighter, findFighter, isFighter, requireFighter } from "../../flex-edge/data/fighter.ts";
import { MAX_HEALTH } from "../../flex-edge/rules/limits.ts";
import { type Situation, SITUATIONS } from "../../flex-edge/rules/pool.ts";
import { SUCCESSES_TO_PASS } from "../../flex-edge/rules/score.ts";
import { testFields } from "../../flex-edge/test/roll-card.ts";
import { requireSituation } from "../../flex-edge/test/roll-test.ts";
import { TestCard } from "../../flex-edge/test/test-card.ts";
import { givenName, type ItemOrName, requireInWorld } from "../../foundry/base/actors.ts";
import { counted, listed, t } from "../../foundry/base/i18n.ts";
import { refuse, requireLength } from "../../foundry/base/refusal.ts";
import { type Appearance, appearanceOf, type Viewer } from "../../foundry/base/sight.ts";
import { appearanceFields, storedAppearance } from "../../foundry/cards/appearances.ts";
import { CardModel, findCard, requireGM } from "../../foundry/cards/card-model.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { count, flag, group, listOf, oneOf, text, type Values, whole } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { originOf } from "../../foundry/log/log.ts";
import type { Change, Log } from "../../foundry/log/rules/replay.ts";
import { findFudge, type FudgeActor, isFudge } from "../../roll-for-fudge/data/actor.ts";
import { ladderName } from "../../roll-for-fudge/data/skill.ts";
import { FudgeCard } from "../../roll-for-fudge/rolling/fudge-card.ts";
import { defaultLevel, requireRung } from "../../roll-for-fudge/rolling/roll-fudge.ts";
import { FAIR, LEGENDARY, TERRIBLE } from "../../roll-for-fudge/rules/ladder.ts";
import { MAX_NEEDS, mostSuccesses } from "./rules/words.ts";

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    call: CallCard;
  }
}

declare module "../../foundry/log/rules/replay.ts" {
  interface EntryKinds {
    /** Its cause is the call's id. The first entry claims the roll for the card in `message`. Later ones hold the result. */
    answer: { result?: Result };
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

export type Callable = Fighter | FudgeActor;

const resultFields = () => ({
  /** The id of the answer's own card and, if that is hidden, the ids of the users who can read it. */
  card: text(),
  readers: listOf(text()),
  /** A Fudge roll that the GM has reopened is open until it is opposed again. */
  state: oneOf(["open", "passed", "failed"]),
  skill: testFields().skill,
  situation: oneOf(SITUATIONS, "normal"),
  successes: count(),
  /** A Fudge roll's total, and then its opposition's. */
  totals: listOf(whole(0)),
});

/** All that a call shows of an answer. It outlasts the answer's card. */
export type Result = Values<ReturnType<typeof resultFields>>;

/** Someone who was called, as one viewer knows of them. */
export interface Called extends Appearance {
  actor: string;
  fudge: boolean;
  /** `closed` means that the result is lost: the actor's log was folded before any GM had copied it to the call. */
  state: "waiting" | "gone" | "dead" | "rolling" | "closed" | "hidden" | Result["state"];
  /** Null until they have rolled, and while the viewer may not read it. */
  result: Result | null;
  /** Whether they have the most successes, alone or in a tie. It is false for all until the viewer knows every result. */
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
  /** Actor UUIDs, with their appearances at the time, whether they play Roll for Fudge, and where their logs stood. */
  called: listOf(group({ actor: text(), ...appearanceFields(), fudge: flag(), position: count() })),
  /** A copy of the results, to show once an actor is deleted or its log has been folded. */
  answers: listOf(group({ actor: text(), ...resultFields() })),
});

/** A call for a test. Each answer is a card of its own, and an entry in the log of the actor who gave it. */
export class CallCard extends withFields(CardModel, callCardFields) {
  override get summary(): string {
    const seen = this.calledSeenBy(null);
    const names = listed(seen.map(({ name }) => name)) || t("FLEXEDGE.Sight.someone");
    const against = seen.some(({ fudge }) => fudge) && t("FLEXEDGE.Call.against", { level: ladderName(this.level) });
    const results = seen.map(({ name, state, result, most }) => {
      const words = result && [t(`FLEXEDGE.Call.state.${state}`), scoreOf(result), most ? t("FLEXEDGE.Call.most") : []];
      return words && t("FLEXEDGE.Call.result", { name, result: words.flat().join(", ") });
    });
    return [t("FLEXEDGE.Call.summary", { names }), this.prompt, against, ...stakesInWords(this), ...results]
      .filter(Boolean)
      .join(" · ");
  }

  /** The latest entry about this call in an actor's log, whether or not it still counts. */
  lastEntry(actor: string): Change<unknown, "answer"> | undefined {
    const log: Log | undefined = findCalled(actor)?.system.replay;
    return log?.lastAnswer<"answer">(this.id);
  }

  /** An actor's result as it was last stored. */
  storedResult(actor: string): Result | undefined {
    const change = this.lastEntry(actor);
    if (!change) return this.answers.find((copy) => copy.actor === actor);
    return change.status === "applied" ? change.entry.result : undefined;
  }

  /** The id of the card that an actor has rolled for this call, or is about to post. Blank if there is none. */
  answerId(actor: string): string {
    return this.storedResult(actor)?.card ?? this.lastEntry(actor)?.entry.message ?? "";
  }

  /** The card that an actor, given by its UUID, has rolled for this call. Null until it has, and once it is deleted. */
  answerOf(actor: string): Answer | null {
    const card = findCard(this.answerId(actor), CardModel);
    return card instanceof TestCard || card instanceof FudgeCard ? card : null;
  }

  /** An actor's result, read from the answer's card while that exists. The skill is blank if the viewer may not know it. */
  resultOf(actor: string, viewer: Viewer = null): Result | undefined {
    const answer = this.answerOf(actor);
    return answer ? resultOn(answer, viewer) : this.storedResult(actor);
  }

  /** Why an actor has no result, or undefined if it has one. */
  unansweredState(uuid: string): Called["state"] | undefined {
    if (this.storedResult(uuid) ?? this.answerOf(uuid)) return undefined;
    const actor = findCalled(uuid);
    if (!actor) return "gone";
    if (isDead(actor)) return "dead";
    if (actor.system.replay.answer(this.id)) return "rolling";
    const { position = 0 } = this.called.find((each) => each.actor === uuid) ?? {};
    return actor.system.replay.isClosed(this.id, position) ? "closed" : "waiting";
  }

  /** The rows for one viewer. They ignore hidden tokens and hidden answers, so that even the winner gives neither away. */
  calledSeenBy(viewer: Viewer): Called[] {
    const rows = this.called.flatMap(({ actor, fudge, ...stored }) => {
      const appearance = storedAppearance(actor, stored, viewer);
      return appearance.unseen ? [] : { ...appearance, actor, fudge, ...this.#rowSeenBy(viewer, actor) };
    });
    const rivals = rows.filter(({ fudge, state }) => !fudge && state !== "gone" && state !== "dead");
    const most = mostSuccesses(rivals.map(({ result }) => result?.successes ?? null));
    return rows.map((row) => ({ ...row, most: most !== undefined && row.result?.successes === most }));
  }

  #rowSeenBy(viewer: Viewer, actor: string): Pick<Called, "state" | "result"> {
    const result = this.resultOf(actor, viewer);
    if (!result) return { state: this.unansweredState(actor) ?? "waiting", result: null };
    const mayRead = result.readers.length === 0 || result.readers.includes(viewer?.id ?? "");
    return mayRead ? { state: result.state, result } : { state: "hidden", result: null };
  }
}

export function findCalled(uuid: string): Callable | null {
  return findFighter(uuid) ?? findFudge(uuid);
}

export function isDead(actor: Callable): boolean {
  return isFighter(actor) && actor.system.isDead;
}

export function resultOn(answer: Answer, viewer: Viewer): Result {
  const { id: card, success } = answer;
  const state: Result["state"] = success === undefined ? "open" : success ? "passed" : "failed";
  const shared = { card, state, readers: originOf(answer.parent).readers ?? [] };
  if (answer instanceof TestCard) {
    const { situation, successes } = answer;
    return { ...shared, skill: { ...answer.testSeenBy(viewer).skill }, situation, successes, totals: [] };
  }
  const name = answer.speakerSeenBy(viewer)?.unseen ? "" : answer.acting.skill.name;
  const totals = answer.standings.map(({ total }) => total);
  return { ...shared, skill: { kind: "skill", name, rank: 0 }, situation: "normal", successes: 0, totals };
}

/** In words: a test's successes, or a Fudge roll's total and its opposition. */
export function scoreOf({ successes, totals }: Result): string {
  const [total, against] = totals.map((each) => ladderName(each));
  if (!total) return counted("FLEXEDGE.Card.successes", successes);
  return against ? t("FLEXEDGE.Call.totals", { total, against }) : total;
}

/** Empty for an ordinary test. `/test` accepts these same words. */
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

/** Posts one public card that asks these actors for a test. They may be of either game. The dead are left out. */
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
  const given = [...new Set([actors].flat())].map((one) => requireInWorld(isFudge(one) ? one : requireFighter(one)));
  const asked = given.filter((actor) => !isDead(actor));
  if (asked.length === 0)
    refuse(given[0] ? "FLEXEDGE.Refusal.dead" : "FLEXEDGE.Call.nobody", { name: givenName(given[0]) });
  if (stakesInWords(stakes).length > 0 && !asked.some(isFighter)) refuse("FLEXEDGE.Call.noStakes");
  if (typeof call.level === "number" && !asked.some(isFudge)) refuse("FLEXEDGE.Call.noLevel");
  if (typeof skill === "string") requireLength("name", skill);
  const prompt = requireLength("label", call.prompt);
  const called = asked.map((actor) => ({
    actor: actor.uuid,
    ...appearanceOf(actor),
    fudge: isFudge(actor),
    position: actor.system.replay.position,
  }));
  return postCard({
    type: "call",
    system: { situation, ...stakes, level, skill: givenName(skill), prompt, called },
  });
}
