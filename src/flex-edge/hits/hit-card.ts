import { counted, t } from "../../foundry/base/i18n.ts";
import { lookOf, type Reader } from "../../foundry/base/sight.ts";
import { CardModel } from "../../foundry/cards/card-model.ts";
import { lookFields, recall } from "../../foundry/cards/looks.ts";
import { count, flag, group, listOf, oneOf, text, type Values } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { type Fighter, findFighter } from "../data/fighter.ts";
import { DEFENCES } from "../rules/hit.ts";
import type { GearUsed } from "../rules/test.ts";

const outcomeFields = () => ({
  /** Blank while the hit waits. */
  id: text(),
  defence: oneOf(DEFENCES),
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
  /** An actor's UUID, with its look at the time. */
  target: text(),
  ...lookFields(),
  /** False once the attack has been given another target. */
  aimed: flag(true),
  changes: count(),
  outcome: group(outcomeFields()),
});

const hitCardFields = () => ({
  /** An area attack hits every target. Any other hits one. */
  area: flag(),
  hits: listOf(group(hitFields())),
});

/** How a hit was settled, and how it left its victim. */
export type Outcome = Values<ReturnType<typeof outcomeFields>>;

/** A target's row. Rows are never removed, so that their count of changes never starts again. */
export type Hit = Values<ReturnType<typeof hitFields>>;

export function isSettled({ outcome }: Hit): boolean {
  return outcome.id !== "";
}

/** A hit that settled itself is still its roller's to mend, until its target rests or has its armor refreshed. */
function isMendable({ target, outcome }: Hit): boolean {
  const victim = outcome.byItself ? findFighter(target)?.system : null;
  return victim?.rests === outcome.rests && victim.armor.refreshes === outcome.refreshes;
}

/** A card with a row for each target. A subclass says what dealt the hits. */
export abstract class HitCard extends withFields(CardModel, hitCardFields) {
  /** What each row costs its target. At 0 the rows are not shown. */
  abstract get damage(): number;

  /** The successes and the gear behind the hits, which a critical counts. */
  abstract get successes(): number;
  abstract get gearUsed(): GearUsed[];

  /** Whether it can be given targets. */
  abstract get takesTargets(): boolean;

  /** Whether this actor dealt the hits, and so cannot be their target. */
  abstract isAttacker(uuid: string): boolean;

  /** Whether someone must settle each row, whatever the world's setting. */
  get waitsForTable(): boolean {
    return false;
  }

  /** Whether a result stands that must be undone by hand before the card can change. */
  get isApplied(): boolean {
    return !this.settledHits.every(isMendable);
  }

  get aimedHits(): Hit[] {
    return this.hits.filter(({ aimed }) => aimed);
  }

  /** The rows that a reader may know of, each with its target as they see it. */
  hitsSeenBy(reader: Reader): Hit[] {
    return this.aimedHits
      .map((hit) => ({ ...hit, ...recall(hit.target, hit, reader) }))
      .filter(({ unseen }) => !unseen);
  }

  /** A row's state in words. */
  statusOf(hit: Hit): string {
    if (isSettled(hit)) return counted(`FLEXEDGE.Hit.settled.${hit.outcome.defence}`, hit.outcome.damage);
    const state = findFighter(hit.target) ? (this.isOpen(hit) ? "waiting" : "closed") : "gone";
    return t(`FLEXEDGE.Hit.state.${state}`);
  }

  get settledHits(): Hit[] {
    return this.hits.filter(isSettled);
  }

  hitOn(target: string): Hit | undefined {
    return this.hits.find((hit) => hit.target === target);
  }

  /** Whether a row may settle itself. One that a person has undone is the table's to settle. */
  maySettleItself(hit: Hit): boolean {
    return this.isOpen(hit) && (hit.changes === 0 || hit.outcome.byItself) && !this.waitsForTable;
  }

  /** Whether a row still waits for its defender. */
  isOpen(hit: Hit): boolean {
    return this.damage > 0 && hit.aimed && !isSettled(hit) && (this.area || this.settledHits.length === 0);
  }

  override changesOf(target: string): number {
    return this.hitOn(target)?.changes ?? Infinity;
  }
}

/** The outcome of a row that is not settled. */
export function waiting(byItself = false): Outcome {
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

/** A card's rows once it is aimed at these targets. A settled row stays, whoever is targeted now. */
export function aimAt(hits: Hit[], targets: Fighter[]): Hit[] {
  const fresh = new Map(targets.map((target) => [target.uuid, target]));
  const known = hits.map((hit) => ({ ...hit, aimed: fresh.delete(hit.target) || isSettled(hit) }));
  const added = [...fresh].map(([target, actor]) => {
    return { target, ...lookOf(actor), aimed: true, changes: 0, outcome: waiting() };
  });
  return [...known, ...added];
}
