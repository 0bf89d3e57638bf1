import type { FighterChange } from "../../flex-edge/data/changes.ts";
import { type Fighter, isFighter } from "../../flex-edge/data/fighter.ts";
import { HINDRANCE_COVERS, HINDRANCE_KINDS } from "../../flex-edge/rules/hindrance.ts";
import { findDocument } from "../../foundry/base/actors.ts";
import { refuse, warn } from "../../foundry/base/refusal.ts";
import { art, SYSTEM_ID } from "../../foundry/base/system.ts";
import { type Inset, inset, template } from "../../foundry/base/templates.ts";
import { announce } from "../../foundry/cards/redraw.ts";
import { group, oneOf, text } from "../../foundry/data/fields.ts";
import { ItemModel } from "../../foundry/data/item-model.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { redrawTokenTools } from "../../foundry/interface/gm-tools.ts";
import { followUp } from "../../foundry/log/follow-ups.ts";
import { isFromLog } from "../../foundry/log/log.ts";
import { SEVERITIES } from "../rules/score.ts";
import { type HeldState, heldState, type TestState } from "../rules/treatment.ts";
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

/** Marks a write as a follow-up of the log, so that it skips the checks on hand edits. */
export const FROM_LOG = { flexEdge: { fromLog: true } };

const criticalFields = () => ({
  ...criticalTextFields(),
  /** Identifies this injury. For a drawn card it is the id of both the Item and its message. */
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

  private get testState(): TestState {
    const { actor } = this.parent as HeldCritical;
    if (!actor.system.state.tries.includes(this.attempt)) return "unrolled";
    const { treatment } = this;
    // The entry may have been folded away. The card is still held, so that test failed.
    if (!treatment || resultOf(actor, treatment)?.entry.passed === false) return "failed";
    return game.messages.has(this.testId) ? "rolled" : "deleted";
  }

  /** Once its escape test is rolled, only a GM may edit or remove a Final card. */
  get isSealed(): boolean {
    return this.isFinal && this.parent.actor !== null && this.state !== "open";
  }

  override get awaitsRest(): boolean {
    return this.state === "waits";
  }

  /** Identifies the test that it may have now. It changes with each Rest, except for a Final card, which has one test. */
  get attempt(): string {
    return `${this.key} ${this.isFinal ? "escape" : (this.parent as HeldCritical).actor.system.state.rests}`;
  }

  /** The log entry of that test, once someone has rolled it. */
  get treatment(): FighterChange<"treatment"> | undefined {
    const { replay } = (this.parent as HeldCritical).actor.system;
    return replay.applied("treatment").find(({ entry }) => entry.attempt === this.attempt);
  }

  /** The id of that test's message, or blank. */
  get testId(): string {
    return this.treatment?.entry.message ?? "";
  }

  protected override async _preCreate(
    data: object,
    options: never,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (isFromLog(options)) return;
    const { actor, id, _stats } = this.parent;
    const key = foundry.utils.randomID();
    // A new or duplicated card gets its own slug, and one that is dropped on a sheet gets its own key.
    if (!this.slug || (!actor && _stats.duplicateSource)) this.parent.updateSource({ system: { slug: key } });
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
      // Finish any follow-up that a closed tab left, or it would create this Item again later.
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

/** A card's enriched effect, for the `card-effect` partial. Its links have the authority of whoever wrote `holder`. */
export function viewEffect(effect: string, holder?: Critical | Fighter | null): Inset | null {
  if (!effect) return null;
  // Every client would roll an inline `[[1d6]]` for itself, so turn it into a button.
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

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "flex-edge.criticals": string;
  }
}

export function criticalsAre(choice: "off" | "offered" | "automatic"): boolean {
  return game.settings.get(SYSTEM_ID, "criticals") === choice;
}

/** Cards that are held can still be treated and escaped. Only new draws are refused. */
export function requireCriticalsOn(): void {
  if (criticalsAre("off")) refuse("FLEXEDGE.Critical.refusal.off");
}

export function registerSettings(): void {
  game.settings.register(SYSTEM_ID, "criticals", {
    name: "FLEXEDGE.Critical.setting.name",
    hint: "FLEXEDGE.Critical.setting.hint",
    scope: "world",
    config: true,
    type: String,
    choices: {
      off: "FLEXEDGE.Critical.setting.off",
      offered: "FLEXEDGE.Critical.setting.offered",
      automatic: "FLEXEDGE.Critical.setting.automatic",
    },
    default: "offered",
    onChange() {
      announce("Settings");
      redrawTokenTools();
    },
  });
}
