import type { FighterChange } from "../../flex-edge/data/changes.ts";
import { type Fighter, isFighter } from "../../flex-edge/data/fighter.ts";
import { HINDRANCE_COVERS, HINDRANCE_KINDS } from "../../flex-edge/rules/hindrance.ts";
import { findDocument } from "../../foundry/base/actors.ts";
import { warn } from "../../foundry/base/refusal.ts";
import { art } from "../../foundry/base/system.ts";
import { type Inset, inset, template } from "../../foundry/base/templates.ts";
import { group, oneOf, text } from "../../foundry/data/fields.ts";
import { ItemModel } from "../../foundry/data/item-model.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { followUp } from "../../foundry/log/follow-ups.ts";
import { isFromLog } from "../../foundry/log/log.ts";
import { SEVERITIES } from "../rules/score.ts";
import { type HeldState, heldState, type Holding } from "../rules/treatment.ts";
import { resultOf } from "./entries.ts";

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

/** The options of a write that carries out an entry of the log. Even a sealed card allows it. */
export const FROM_LOG = { flexEdge: { fromLog: true } };

const criticalFields = () => ({
  ...criticalTextFields(),
  /** Tells this injury from any other. For a drawn card it is the id of both the Item and its message. */
  key: text(),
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
    return heldState({ severity: this.severity, hasKilled: this.hasKilled, test: this.testState });
  }

  private get testState(): Holding["test"] {
    const { actor } = this.parent as HeldCritical;
    if (!actor.system.state.tries.includes(this.attempt)) return "unrolled";
    const { treatment } = this;
    // The card is still held, so a test that has left the log did not pass.
    if (!treatment || resultOf(actor, treatment)?.entry.passed === false) return "failed";
    return game.messages.has(this.testId) ? "rolled" : "deleted";
  }

  /** Once its escape test is rolled, a Final card is in the GM's hands. */
  get isSealed(): boolean {
    return this.isFinal && this.parent.actor !== null && this.state !== "open";
  }

  override get awaitsRest(): boolean {
    return this.state === "waits";
  }

  /** Names the test that a held card may have now. So there is one escape test, and one treatment between Rests. */
  get attempt(): string {
    return `${this.key} ${this.isFinal ? "escape" : (this.parent as HeldCritical).actor.system.state.rests}`;
  }

  /** The claim to that test, once someone has rolled it. */
  get treatment(): FighterChange<"treatment"> | undefined {
    const { replay } = (this.parent as HeldCritical).actor.system;
    return replay.applied("treatment").find(({ entry }) => entry.attempt === this.attempt);
  }

  /** The id of that test's message, or blank. */
  get testId(): string {
    return this.treatment?.entry.message ?? "";
  }

  protected override async _preCreate(
    data: { _stats?: { duplicateSource?: string } },
    options: never,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (isFromLog(options)) return;
    const { actor, id } = this.parent;
    const key = foundry.utils.randomID();
    // A GM's new or duplicated card is a card of its own, and one dropped on a sheet is a new injury.
    if (!this.slug || (!actor && data._stats?.duplicateSource)) this.parent.updateSource({ system: { slug: key } });
    if (actor && this.key !== id) this.parent.updateSource({ system: { key } });
  }

  protected override async _preUpdate(
    changes: never,
    options: never,
    user: User.Implementation,
  ): Promise<boolean | void> {
    return (isFromLog(options) || this.mayChange(user)) && super._preUpdate(changes, options, user);
  }

  protected override async _preDelete(options: never, user: User.Implementation): Promise<boolean | void> {
    const { actor, id } = this.parent;
    if (isFighter(actor) && !isFromLog(options)) {
      if (!this.mayChange(user)) return false;
      // A tab may have closed before logging that it created this Item, and it must not be created again.
      await followUp(actor, id ?? "");
    }
    return super._preDelete(options, user);
  }

  private mayChange(user: User.Implementation): boolean {
    if (user.isGM || !this.isSealed) return true;
    warn("FLEXEDGE.Critical.refusal.sealed", { name: this.parent.name });
    return false;
  }
}

/** A card's effect with its links made, for the `card-effect` partial. Its links act in the name of `holder`'s writer. */
export function viewEffect(effect: string, holder?: Critical | Fighter | null): Inset | null {
  if (!effect) return null;
  // Each reader draws the text, and would roll an inline `[[1d6]]` anew. It becomes a button.
  const text = foundry.utils.escapeHTML(effect).replace(/\[\[(?!\/)/g, "[[/r ");
  const options = { relativeTo: holder ?? undefined, secrets: false, embeds: false };
  const enriching = foundry.applications.ux.TextEditor.implementation.enrichHTML(text, options);
  return inset({ template: template("critical-cards/effect-text"), context: enriching.then((html) => ({ html })) });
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
