import type { Fighter } from "../../flex-edge/data/fighter.ts";
import { HINDRANCE_COVERS, HINDRANCE_KINDS } from "../../flex-edge/rules/hindrance.ts";
import { findDocument } from "../../foundry/base/actors.ts";
import { type ChangeKey, idFrom } from "../../foundry/base/keys.ts";
import { warn } from "../../foundry/base/refusal.ts";
import { art } from "../../foundry/base/system.ts";
import { CardModel, findCard } from "../../foundry/cards/card-model.ts";
import { saveWithReceipt } from "../../foundry/cards/receipts.ts";
import { count, group, oneOf, text } from "../../foundry/data/fields.ts";
import { ItemModel } from "../../foundry/data/item-model.ts";
import { withFields, type WriteOptions } from "../../foundry/data/system-model.ts";
import { SEVERITIES } from "../rules/score.ts";
import { type HeldState, heldState } from "../rules/treatment.ts";

export type Critical = Item.Implementation & { system: CriticalData };
export type HeldCritical = Critical & { actor: Fighter };

/** What is printed on a card. */
export type CriticalText = Pick<CriticalData, "slug" | "severity" | "flavor" | "effect" | "hindrance">;

export function criticalTextFields() {
  return {
    slug: text(),
    severity: oneOf(SEVERITIES),
    flavor: text(),
    effect: text(),
    hindrance: group({ kind: oneOf(HINDRANCE_KINDS), covers: oneOf(HINDRANCE_COVERS) }),
  };
}

/** The key of the receipt for giving a drawn critical, which is the first change to its message. */
export function givingKey(message: string): ChangeKey {
  return { message, row: "", changes: 0 };
}

const criticalFields = () => ({
  ...criticalTextFields(),
  /** Tells this injury from any other. For a drawn card it is the id of both the Item and its message. */
  key: text(),
  /** After a failed treatment, the victim's count of Rests from which it may be tried again. */
  treatableFrom: count(),
  /** The id of the last test rolled for it, so that deleting that message gives no second try. */
  tested: text(),
  /** For a Final card: how its escape test went, and who was asked to make it, with the id of which skill. */
  escape: group({ fate: oneOf(["open", "dead", "escaped"]), actor: text(), skill: text() }),
});

/** A critical card: in a deck, or held by its victim. */
export class CriticalData extends withFields(ItemModel, criticalFields) {
  static override GAME = "flexEdge" as const;
  static override ART = art("minor/broken-bone");

  /** Whether it is a Final card, which kills unless its escape test is passed. */
  get isFinal(): boolean {
    return this.severity === "final";
  }

  override get hasKilled(): boolean {
    return this.isFinal && this.escape.fate === "dead";
  }

  /** For a held card: whether it may be tested now, or why not. */
  get state(): HeldState {
    const { severity, hasKilled, treatableFrom, testId } = this;
    const test = game.messages.has(testId) ? "rolled" : this.tested === testId ? "deleted" : "unrolled";
    return heldState({
      severity,
      hasKilled,
      treatableFrom,
      test,
      rests: (this.parent as HeldCritical).actor.system.state.rests,
    });
  }

  /** Once its escape test is rolled, a Final card is in the GM's hands. */
  get isSealed(): boolean {
    return this.isFinal && this.parent.actor !== null && this.state !== "open";
  }

  override get awaitsRest(): boolean {
    return this.state === "waits";
  }

  /** The id that a held card's test must have. So there is one escape test, and one treatment between Rests. */
  get testId(): string {
    const { uuid, actor } = this.parent as HeldCritical;
    return idFrom(uuid, this.key, this.isFinal ? "escape" : actor.system.state.rests);
  }

  protected override async _preCreate(
    data: { _stats?: { duplicateSource?: string } },
    options: never,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if ((options as WriteOptions<{ restored?: boolean }>).flexEdge?.restored) return;
    const { actor, id } = this.parent;
    const key = foundry.utils.randomID();
    // A GM's new or duplicated card is a card of its own, and one dropped on a sheet is a new injury.
    if (!this.slug || (!actor && data._stats?.duplicateSource)) this.parent.updateSource({ system: { slug: key } });
    if (actor && this.key !== id) this.parent.updateSource({ system: { key, treatableFrom: 0 } });
  }

  protected override async _preUpdate(
    changes: never,
    options: never,
    user: User.Implementation,
  ): Promise<boolean | void> {
    return this.mayChange(user) && super._preUpdate(changes, options, user);
  }

  protected override async _preDelete(options: never, user: User.Implementation): Promise<boolean | void> {
    if (!this.mayChange(user)) return false;
    const { actor } = this.parent;
    // Its message does not know yet that it was given, and must not give it again.
    if (actor && findCard(this.key, CardModel)?.revision === 0) {
      await saveWithReceipt(actor, {}, { ...givingKey(this.key), facts: {} });
    }
    return super._preDelete(options, user);
  }

  private mayChange(user: User.Implementation): boolean {
    if (user.isGM || !this.isSealed) return true;
    warn("FLEXEDGE.Critical.refusal.sealed", { name: this.parent.name });
    return false;
  }
}

export function isCritical(item: unknown): item is Critical {
  return (item as Item.Implementation | null)?.system instanceof CriticalData;
}

export function criticalsOf(actor: Actor.Implementation): HeldCritical[] {
  return (actor.items.contents as Item.Implementation[]).filter(isCritical) as HeldCritical[];
}

export function findHeldCritical(uuid: string): HeldCritical | null {
  const item = findDocument(uuid, Item);
  return isCritical(item) && item.actor ? (item as HeldCritical) : null;
}
