import { counted, t } from "../../foundry/base/i18n.ts";
import { lookOf, type Reader } from "../../foundry/base/sight.ts";
import { CardModel } from "../../foundry/cards/card-model.ts";
import { lookFields, recallLook } from "../../foundry/cards/looks.ts";
import { count, flag, group, listOf, oneOf, text, type Values } from "../../foundry/data/fields.ts";
import { ItemModel } from "../../foundry/data/item-model.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { type Fighter, findFighter } from "../data/fighter.ts";
import { rulesField } from "../data/house-rules.ts";
import { isVehicle } from "../data/vehicle.ts";
import { DEFENCES, type RowKind } from "../rules/hit.ts";
import type { GearUsed } from "../rules/test.ts";

const outcomeFields = () => ({
  /** Blank while the hit waits. */
  id: text(),
  defence: oneOf(DEFENCES),
  /** For a healing, the health that it gave. */
  damage: count(),
  replays: flag(),
  rests: count(),
  refreshes: count(),
  down: flag(),
  excess: count(),
  /** No person settled it. On a waiting row: it was taken back to mend the attack, and may settle itself afresh. */
  byItself: flag(),
});

const hitFields = () => ({
  /** What dealt it, on a card where several things can: a volley's attack, or a test's stake. Else blank. */
  source: text(),
  /** An actor's UUID, with its look at the time. */
  target: text(),
  ...lookFields(),
  /** False once the attack has been given another target. */
  aimed: flag(true),
  changes: count(),
  outcome: group(outcomeFields()),
});

const hitCardFields = () => ({
  /** An area attack hits every target, as harm does. Any other attack hits one. */
  area: flag(),
  hits: listOf(group(hitFields())),
  /** The source of the row that changed last, which is the one that a hook tells of. */
  lastSource: text(),
  /** The rules under which its dice were rolled. Dice that are added later keep them too. */
  rules: rulesField(),
});

/** How a hit was settled, and how it left its victim. */
export type Outcome = Values<ReturnType<typeof outcomeFields>>;

/** A target's row. Rows are never removed, so that their count of changes never starts again. */
export type Hit = Values<ReturnType<typeof hitFields>>;

/** What one source brings each of its rows. */
export interface Dealt {
  kind: RowKind;
  /** Damage, or health for a healing. At 0 the rows are not shown. */
  amount: number;
  /** The successes and the gear behind it, which a critical counts. */
  successes: number;
  gear: GearUsed[];
  /** It is a healing test, of which a patient gets one. */
  tends?: boolean;
}

/** Who must act before a row takes effect. With nobody, it may settle itself. */
export type Awaited = "nobody" | "defender" | "gm";

/** Tells a row from the others of its card. Stored ids and receipts follow from it, so it must never change. */
export function rowKey({ source, target }: Pick<Hit, "source" | "target">): string {
  return source ? `${source}:${target}` : target;
}

export function isDead({ items }: Fighter): boolean {
  return items.some(({ system }) => system instanceof ItemModel && system.hasKilled);
}

export function isSettled({ outcome }: Hit): boolean {
  return outcome.id !== "";
}

/** A hit that settled itself is still its roller's to mend, until its target rests or has its armor refreshed. */
function isMendable({ target, outcome }: Hit): boolean {
  const victim = outcome.byItself ? findFighter(target)?.system : null;
  return victim?.rests === outcome.rests && victim.armor.refreshes === outcome.refreshes;
}

/** A card with a row for each hit, harm or healing. A subclass says what dealt them. */
export abstract class HitCard extends withFields(CardModel, hitCardFields) {
  /** What the rows of a source get. The blank source is the card's own attack, harm or healing. */
  abstract dealtBy(source: string): Dealt;

  /** Who or what dealt the rows of a source, as this user may know it. */
  causeOf(_source: string): string {
    return this.parent.alias;
  }

  /** Whether the rows of a source can be given other targets. */
  takesTargets(_source: string): boolean {
    return false;
  }

  /** Whether it can be made an area attack. */
  get mayWiden(): boolean {
    return false;
  }

  /** Whether an actor could be given a row of this source. An attacker cannot be their own target. */
  mayTarget(_uuid: string, _source: string): boolean {
    return true;
  }

  /** Whether the list of targets offers an actor. Others can still be targeted on purpose. */
  suggests(_actor: Fighter): boolean {
    return true;
  }

  /** Who must settle a row, whatever the world's setting. */
  waitsFor(_hit: Hit): Awaited {
    return "nobody";
  }

  /** The card as steps and row parts get it for one row. It has a test's documented fields. */
  offeredFor(_hit: Hit): this {
    return this;
  }

  /** Whether a settled row must be undone by hand before the card can change. */
  get isApplied(): boolean {
    return !this.settledHits.every(isMendable);
  }

  /** Whether one of a source's rows must be undone by hand before that source can change. */
  hasApplied(source: string): boolean {
    return !this.hitsOf(source).filter(isSettled).every(isMendable);
  }

  override get mayProceed(): boolean {
    return !this.isHidden && this.hits.some((hit) => this.maySettleItself(hit));
  }

  /** The rows of its present targets. */
  get aimedHits(): Hit[] {
    return this.hits.filter(({ aimed }) => aimed);
  }

  /** The rows that have been answered, and not undone. */
  get settledHits(): Hit[] {
    return this.hits.filter(isSettled);
  }

  /** The rows that wait for an answer. */
  get openHits(): Hit[] {
    return this.hits.filter((hit) => this.isOpen(hit));
  }

  /** The rows of one source's present targets. */
  hitsOf(source: string): Hit[] {
    return this.aimedHits.filter((hit) => hit.source === source);
  }

  /** The row with this key. On a card with one source, the key is the target's UUID. */
  hitOn(key: string): Hit | undefined {
    return this.hits.find((hit) => rowKey(hit) === key);
  }

  /** Whether a row gives health back. */
  isHealing(hit: Hit): boolean {
    return this.dealtBy(hit.source).kind === "healing";
  }

  /** The rows that bring something and that a reader may know of, each with its target as they see it. */
  hitsSeenBy(reader: Reader): Hit[] {
    return this.aimedHits
      .filter(({ source }) => this.dealtBy(source).amount > 0)
      .map((hit) => ({ ...hit, ...recallLook(hit.target, hit, reader) }))
      .filter(({ unseen }) => !unseen);
  }

  /** Of a row that is not settled: it waits, it can no longer be settled, or its target has been deleted. */
  stateUntilSettled(hit: Hit): "waiting" | "closed" | "gone" {
    return findFighter(hit.target) ? (this.isOpen(hit) ? "waiting" : "closed") : "gone";
  }

  /** A row's state in words. */
  statusOf(hit: Hit): string {
    const victim = findFighter(hit.target);
    const { defence, damage } = hit.outcome;
    if (isSettled(hit) && !this.isHealing(hit)) return counted(`FLEXEDGE.Hit.settled.${defence}`, damage);
    if (isSettled(hit))
      return counted(isVehicle(victim) ? "FLEXEDGE.Healing.repaired" : "FLEXEDGE.Healing.healed", damage);
    const state = this.stateUntilSettled(hit);
    if (state === "waiting" && this.waitsFor(hit) === "gm") return t("FLEXEDGE.Healing.waitsForGM");
    return t(state === "closed" && this.isHealing(hit) ? "FLEXEDGE.Healing.closed" : `FLEXEDGE.Hit.state.${state}`);
  }

  /** Each row as the whole table reads it, for the card's summary. */
  protected get rowsInWords(): string[] {
    return this.hitsSeenBy(null).map((hit) =>
      t("FLEXEDGE.Sight.target", { name: hit.name, status: this.statusOf(hit) }),
    );
  }

  /** Whether a row's source has no other target. */
  isAlone(hit: Hit): boolean {
    return this.hitsOf(hit.source).length === 1;
  }

  /** Whether a row may settle itself. One that a person has undone is the table's to settle. */
  maySettleItself(hit: Hit): boolean {
    const isUntouched = hit.changes === 0 || hit.outcome.byItself;
    const isCertain = this.isAlone(hit) || (this.area && this.isHealing(hit));
    return this.isOpen(hit) && isUntouched && isCertain && this.waitsFor(hit) === "nobody";
  }

  /** Whether a user may settle a row. */
  isSettledBy(hit: Hit, user: User.Implementation): boolean {
    return user.isGM || (this.waitsFor(hit) !== "gm" && findFighter(hit.target)?.system.isDefendedBy(user) === true);
  }

  /** Whether a row still waits for its defender. */
  isOpen(hit: Hit): boolean {
    if (!hit.aimed || isSettled(hit) || this.dealtBy(hit.source).amount === 0) return false;
    return this.area || !this.hitsOf(hit.source).some(isSettled);
  }

  override changesOf(key: string): number {
    return this.hitOn(key)?.changes ?? Infinity;
  }
}

/** The outcome of a row that is not settled. */
export function openOutcome(byItself = false): Outcome {
  return {
    id: "",
    defence: "take",
    damage: 0,
    replays: false,
    rests: 0,
    refreshes: 0,
    down: false,
    excess: 0,
    byItself,
  };
}

/** A card's rows once one source is aimed at these targets. A settled row stays, whoever is targeted now. */
export function aimAt(hits: Hit[], targets: Fighter[], source = ""): Hit[] {
  const fresh = new Map(targets.map((target) => [target.uuid, target]));
  const known = hits.map((hit) =>
    hit.source === source ? { ...hit, aimed: fresh.delete(hit.target) || isSettled(hit) } : hit,
  );
  const added = [...fresh].map(([target, actor]) => {
    return { source, target, ...lookOf(actor), aimed: true, changes: 0, outcome: openOutcome() };
  });
  return [...known, ...added];
}
