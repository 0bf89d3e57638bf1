import { listOf } from "../../../common/documents.ts";
import { type Data, getProperty, setProperty } from "../../../common/objects.ts";
import { CHANGE_PRIORITIES, EFFECT_MODES } from "../constants.ts";
import { ArrayField, type Schema, SchemaField, SetField } from "../data/compound-fields.ts";
import * as fields from "../data/document-fields.ts";
import { DataField } from "../data/field.ts";
import { DataModel, type ModelContext, TypeDataModel } from "../data/model.ts";
import { BooleanField, HTMLField, NumberField, StringField } from "../data/simple-fields.ts";
import { generation } from "../generation.ts";
import { declareHooks, Hooks } from "../hooks.ts";
import { CONFIG, game } from "../state.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";

/** A change in V14's shape, to which V13's is brought before it is applied. */
interface Change {
  key: string;
  value: unknown;
  type: string;
  phase: string;
  priority?: number | null;
}

declareHooks("applyActiveEffect");

const typeOfMode = (mode: unknown = EFFECT_MODES.ADD): string =>
  (Object.entries(EFFECT_MODES).find(([, number]) => number === mode)?.[0] ?? "custom").toLowerCase();

const modernised = ({ mode, ...change }: Data): Data => ({ type: typeOfMode(mode), phase: "initial", ...change });

function changesField(own: Schema): ArrayField {
  return new ArrayField(new SchemaField({ key: fields.textField(), priority: new NumberField(), ...own }));
}

/** V14 keeps an effect's changes in its `system`. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Schema {
    const word = (initial: string): StringField => new StringField({ required: true, blank: false, initial });
    return {
      changes: changesField({ value: new DataField({ nullable: true }), type: word("add"), phase: word("initial") }),
    };
  }
}

/** Changes an actor's prepared data, and gives it statuses. Its duration is kept, and never runs out. */
export class ActiveEffect extends ClientDocument {
  static override documentName = "ActiveEffect";
  declare img: string | null;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...fields.commonFields(),
      ...fields.typedFields("ActiveEffect", "base"),
      ...fields.opaqueFields("origin tint duration"),
      ...(generation >= 14
        ? fields.opaqueFields("start showIcon folder")
        : { changes: changesField({ value: fields.textField(), mode: fields.integerField(EFFECT_MODES.ADD) }) }),
      name: fields.nameField(),
      img: fields.imageField(generation >= 14 ? "icons/svg/aura.svg" : null),
      description: new HTMLField(),
      disabled: new BooleanField(),
      transfer: new BooleanField({ initial: true }),
      statuses: new SetField(fields.nameField()),
      sort: fields.integerField(0),
    };
  }

  /** V14 takes in an effect that was written for V13. */
  static override migrateData(source: Data): Data {
    if (generation >= 14 && "changes" in source) {
      source.system = { changes: listOf(source.changes).map(modernised), ...(source.system as Data) };
      delete source.changes;
    }
    return super.migrateData(source);
  }

  protected override _initializeSource(data: Data | DataModel, context: ModelContext): Data {
    // The type decides which model cleans `system`.
    return super._initializeSource(data instanceof DataModel ? data : { type: "base", ...data }, context);
  }

  static async fromStatusEffect(statusId: string): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}".`);
    const { id, name, statuses = [], hud: _, order: __, ...data } = status;
    const source = { ...data, name: game.i18n.localize(name), statuses: [...new Set([id, ...statuses])] };
    return new this.implementation(source) as ActiveEffect;
  }

  get isSuppressed(): boolean {
    return getProperty(this.system, "isSuppressed") === true;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  /** What the effect changes: its parent, or the actor whose item passes it on. */
  get target(): ClientDocument | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  get modifiesActor(): boolean {
    return this.active && this.target?.documentName === "Actor";
  }

  get isTemporary(): boolean {
    const units = generation >= 14 ? ["value"] : ["seconds", "rounds", "turns"];
    const timed = units.some((unit) => Number(getProperty(this, `duration.${unit}`)) > 0);
    return timed || (generation < 14 && this.statuses.size > 0);
  }
}

function changesOf(effect: ActiveEffect): Change[] {
  const changes = listOf(getProperty(effect, generation >= 14 ? "system.changes" : "changes"));
  return (generation >= 14 ? changes : changes.map(modernised)) as unknown as Change[];
}

/** Reads a change's value as the kind of thing that it changes. */
function cast(value: unknown, current: unknown): unknown {
  if (typeof current === "number") return Number(value);
  if (typeof current === "string" || typeof value !== "string") return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

function add(current: unknown, delta: unknown): unknown {
  if (Array.isArray(current)) return current.concat(delta);
  if (typeof current === "number") return current + Number(delta);
  if (typeof current === "string") return current + String(delta);
  return current === true || delta;
}

const ARITHMETIC: Record<string, (current: number, delta: number) => number> = {
  multiply: (current, delta) => current * delta,
  subtract: (current, delta) => current - delta,
  downgrade: Math.min,
  upgrade: Math.max,
};

/** The new value, if any. It is not held to its field's limits. */
function outcome(actor: Actor, change: Change, overrides: Data): unknown {
  const current = getProperty(actor, change.key);
  const delta = cast(change.value, current);
  if (change.type === "override") return delta;
  if (change.type === "add") return add(current, delta);
  if (change.type !== "custom")
    return typeof current === "number" ? ARITHMETIC[change.type]?.(current, Number(delta)) : undefined;
  Hooks.call("applyActiveEffect", actor, change, current, delta, overrides);
  return getProperty(actor, change.key) === current ? undefined : getProperty(actor, change.key);
}

/** Applies one phase's changes to an actor's prepared data, lowest priority first, and notes them in its overrides. */
export function applyChanges(actor: Actor, phase: string): void {
  const priority = (change: Change): number => change.priority ?? CHANGE_PRIORITIES[change.type] ?? 0;
  const changes = actor.appliedEffects.flatMap(changesOf).filter((change) => change.key && change.phase === phase);
  for (const change of changes.sort((a, b) => priority(a) - priority(b))) {
    const value = outcome(actor, change, actor.overrides);
    if (value === undefined) continue;
    for (const target of [actor as unknown as Data, actor.overrides]) setProperty(target, change.key, value);
  }
}
