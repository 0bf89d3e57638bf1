// A card with a row for each target of a hit, harm, a healing or a condition. A row's answer is in its target's log.
import { counted, t } from "../../foundry/base/i18n.ts";
import { appearanceOf, type Viewer } from "../../foundry/base/sight.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { CardModel } from "../../foundry/cards/card-model.ts";
import { appearanceFields, storedAppearance } from "../../foundry/cards/appearances.ts";
import { count, flag, group, listOf, oneOf, text, type Values } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { type FighterChange, healingInWords, healthGained } from "../data/changes.ts";
import { type Fighter, findFighter } from "../data/fighter.ts";
import { isOpponent } from "../data/opponent.ts";
import type { Condition } from "../rules/conditions.ts";
import { fightOf } from "../rules/fighter.ts";
import {
  type Answer,
  ANSWERS,
  cheapestDefence,
  isDamage,
  type RowKind,
  type RowState,
  rowState,
} from "../rules/hit.ts";
import type { GearUsed } from "../rules/test.ts";

const hitFields = () => ({
  /** Which of the card's attacks dealt it, such as one of a volley. Blank on a card that has only one. */
  source: text(),
  /** An actor's UUID, with its appearance at the time. */
  target: text(),
  ...appearanceFields(),
  /** The position of the target's log when the row was created. See `Log#isClosed`. */
  position: count(),
});

const hitCardFields = () => ({
  /** An area attack hits every target, as harm does. Any other attack hits one. */
  area: flag(),
  hits: listOf(group(hitFields())),
  /** A copy of the answers, to show once a target is deleted or its log has dropped its old entries. */
  outcomes: listOf(group({ row: text(), defence: oneOf(ANSWERS), damage: count(), down: flag() })),
});

/** A row as it is stored. */
export type Hit = Values<ReturnType<typeof hitFields>>;

/** What a row does to its target. Despite the name, it may also be harm, a healing or a condition. */
export interface Attack {
  /** The attacker's UUID. Blank if nobody attacked. */
  actor: string;
  kind: RowKind;
  /** Damage, or health for a healing. At 0 its rows are not shown. */
  amount: number;
  /** The successes and the gear behind it, which a critical counts. */
  successes: number;
  gear: GearUsed[];
  condition?: Condition;
  /** It is a healing test, of which a patient gets one. */
  tends?: boolean;
  /** It reaches all its targets, even on a card whose attack hits one. */
  area?: boolean;
}

/** How a row was answered, and how that left its target. For a healing, `damage` is the health that it gave. */
export interface Outcome {
  defence: Answer;
  damage: number;
  down: boolean;
}

export type AnswerChange = FighterChange<"hit" | "healing" | "condition">;

/** A row as it stands now. */
export interface Row extends Hit {
  /** Tells it from the card's other rows. */
  key: string;
  /** The key under which the target's log stores its answers. */
  cause: string;
  attack: Attack;
  victim: Fighter | null;
  state: RowState;
  /** Its latest answer, which may have been undone. There is none once the log has been folded past it. */
  change: AnswerChange | undefined;
  /** Null unless it is answered. */
  outcome: Outcome | null;
  /** Its attack can hit only one target but has several, so the first to answer is the one who is hit. */
  isContested: boolean;
}

/** Who must act before a row takes effect. With nobody, it may settle itself. */
export type WaitsFor = "nobody" | "defender" | "gm";

export abstract class HitCard extends withFields(CardModel, hitCardFields) {
  abstract attackOf(source: string): Attack;

  /** Who or what dealt the rows of a source, as a viewer may know it. */
  abstract causeSeenBy(viewer: Viewer, source: string): string;

  /** Who must settle a row, whatever the world's setting. */
  abstract waitsFor(row: Row): WaitsFor;

  /** Whether a user may give a source other targets. */
  mayAim(_source: string, _user: User.Implementation): boolean {
    return false;
  }

  get rows(): Row[] {
    return [...Map.groupBy(this.hits, ({ source }) => source).values()].flatMap((hits) => rowsOf(this, hits));
  }

  /** The rows of one source. */
  rowsOf(source: string): Row[] {
    return rowsOf(
      this,
      this.hits.filter((hit) => hit.source === source),
    );
  }

  override get mayAutoApply(): boolean {
    return !this.isHidden && this.rows.some((row) => automaticAnswer(this, row) !== null);
  }

  /** The rows that bring something and that a viewer may know of, each with its target as they see it. */
  rowsSeenBy(viewer: Viewer): Row[] {
    return this.rows
      .filter(({ attack, outcome }) => attack.amount > 0 || outcome)
      .map((row) => ({ ...row, ...storedAppearance(row.target, row, viewer) }))
      .filter(({ unseen }) => !unseen);
  }

  /** Each row as the whole table reads it, for the card's summary. */
  protected get rowsInWords(): string[] {
    return this.rowsSeenBy(null).map((row) => {
      // A card with several sources must say which condition a row is about.
      const { condition } = row.attack;
      const status = [row.source && condition && t(`FLEXEDGE.Condition.name.${condition}`), statusOf(this, row, null)];
      return t("FLEXEDGE.Sight.target", { name: row.name, status: status.filter(Boolean).join(", ") });
    });
  }
}

export function rowKey({ source, target }: Pick<Hit, "source" | "target">): string {
  return source ? `${source}:${target}` : target;
}

/** The key of a row's answers in its target's log. Logs store it, so its format must never change. */
export function causeOf(message: string, hit: Pick<Hit, "source" | "target">): string {
  return hit.source ? `${message} ${hit.source}` : message;
}

export function outcomeOf(change: AnswerChange): Outcome {
  const { entry } = change;
  const { down } = change.after.wounds;
  if (entry.kind === "hit") return { defence: entry.defence, damage: entry.damage, down };
  if (entry.kind === "healing") return { defence: "take", damage: healthGained({ ...change, entry }), down };
  return { defence: entry.accepted ? "take" : "decline", damage: 0, down };
}

/** The rows of one source, each with its answer from its target's log. */
function rowsOf(card: HitCard, hits: Hit[]): Row[] {
  if (!hits[0]) return [];
  const attack = card.attackOf(hits[0].source);
  const isContested = !card.area && !attack.area && hits.length > 1;
  const answered = hits.map((hit) => {
    const [key, cause, victim] = [rowKey(hit), causeOf(card.id, hit), findFighter(hit.target)];
    const change = victim?.system.replay.lastAnswer<AnswerChange["entry"]["kind"]>(cause);
    const hasForgotten = victim?.system.replay.isClosed(cause, hit.position) ?? true;
    const copy = hasForgotten ? card.outcomes.find(({ row }) => row === key) : undefined;
    return {
      ...hit,
      key,
      cause,
      victim,
      change,
      hasForgotten,
      outcome: change?.status === "applied" ? outcomeOf(change) : (copy ?? null),
    };
  });
  const hitAnother = isContested && answered.some(({ outcome }) => outcome);
  return answered.map(({ hasForgotten, ...row }) => {
    const target = row.victim && { ...row.victim.system.state, isDead: row.victim.system.isDead, hasForgotten };
    const since = Math.max(row.position, row.change?.undo?.order ?? 0);
    return {
      ...row,
      attack,
      isContested,
      state: rowState({ ...attack, answer: row.outcome?.defence, hitAnother, since, target }),
    };
  });
}

/** Returns `hits` with one source aimed at these targets. A target that already had a row keeps it. */
export function aimAt(hits: Hit[], targets: Fighter[], source = ""): Hit[] {
  const aimed = [...new Set(targets)].map(
    (actor) =>
      hits.find((hit) => hit.source === source && hit.target === actor.uuid) ?? {
        source,
        target: actor.uuid,
        ...appearanceOf(actor),
        position: actor.system.replay.position,
      },
  );
  return [...hits.filter((hit) => hit.source !== source), ...aimed];
}

/** A row that settled itself can still be corrected, until its target rests or ends the fight. */
export function isCorrectable({ outcome, change, victim }: Row): boolean {
  if (!outcome) return true;
  const isAutomatic = change !== undefined && "automatic" in change.entry && change.entry.automatic === true;
  return isAutomatic && victim !== null && !fightOf(victim.system.state, change.order);
}

export function maySettle(card: HitCard, row: Row, user: User.Implementation): boolean {
  return user.isGM || (card.waitsFor(row) !== "gm" && row.victim?.system.isDefendedBy(user) === true);
}

/** How a row settles itself, if it does: a healing always, and damage to an opponent as the world's setting says. */
export function automaticAnswer(card: HitCard, row: Row): Answer | null {
  const { state, change, victim, attack, position, source } = row;
  // After a person undoes a row, it never settles itself again.
  const isUntouched = !change || change.undo?.automatic === true;
  if (state !== "waiting" || !victim || !isUntouched || row.isContested || card.waitsFor(row) !== "nobody") return null;
  if (!isDamage(attack.kind)) return "take";
  if (!isOpponent(victim) || card.hits.some((hit) => hit.source === source && hit.target !== row.target)) return null;
  const defence = cheapestDefence(attack.kind, victim.system.armorAt(position));
  const setting = game.settings.get(SYSTEM_ID, "autoSettle");
  return setting === "always" || (setting === "noChoice" && defence === "take") ? defence : null;
}

/** A row's state in words. */
export function statusOf(card: HitCard, row: Row, viewer: Viewer = game.user): string {
  const { state, outcome, attack, victim } = row;
  if (outcome && attack.kind === "condition") return t(`FLEXEDGE.Condition.state.${state}`);
  if (outcome && attack.kind === "healing") {
    // What a healing really gave would tell an opponent's health.
    const knowsHealth = !victim || victim.hasPlayerOwner || (viewer !== null && victim.system.isDefendedBy(viewer));
    return healingInWords(knowsHealth ? outcome.damage : attack.amount, victim);
  }
  if (outcome) return counted(`FLEXEDGE.Hit.settled.${outcome.defence}`, outcome.damage);
  if (state === "waiting" && card.waitsFor(row) === "gm") return t("FLEXEDGE.Healing.waitsForGM");
  const isOver = state === "missed" || state === "closed";
  return t(isOver && attack.kind === "healing" ? "FLEXEDGE.Healing.closed" : `FLEXEDGE.Hit.state.${state}`);
}
