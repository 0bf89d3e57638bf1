import { requireInteger, requireList, requireObject, requireOneOf } from "../../../common/rules/arguments.ts";
import { MIN_RANK } from "../../../flex-edge/rules/pool.ts";
import {
  type Counted,
  OPPONENTS_ONLY,
  PLAIN_ACTOR,
  PLAIN_GEAR,
  RANGES,
  STATBLOCK_TYPES,
  type StatblockActor,
  type StatblockInput,
} from "../../../flex-edge/guessing/rules/actor.ts";

/** The shape of an actor, with its defaults. A list holds the shape of its entries. */
const MODEL = {
  ...PLAIN_ACTOR,
  skills: [{ name: "", rank: MIN_RANK, combat: false }],
  gear: [{ ...PLAIN_GEAR, skills: [""] }],
};

function refuse(name: string, rule: string): never {
  throw new RangeError(`${name} must ${rule}.`);
}

export function requireText(name: string, value: unknown): string {
  return typeof value === "string" ? value : refuse(name, "be text");
}

/** A copy of the value in the model's shape. */
function conform(path: string, value: unknown, model: unknown, key?: string): unknown {
  if (Array.isArray(model)) {
    const entries = requireList(path, (value ?? []) as unknown[]);
    return Array.from(entries, (entry, index) => conform(`${path}[${index}]`, entry, model[0]));
  }
  if (model instanceof Object) {
    const given = requireObject(path, value as Record<string, unknown>);
    return Object.fromEntries(
      Object.entries(model).map(([key, part]) => [key, conform(`${path}.${key}`, given[key], part, key)]),
    );
  }
  value ??= model;
  if (model === false) return requireOneOf(path, value, [true, false]);
  if (key === "type") return requireOneOf(path, value, STATBLOCK_TYPES);
  const range: readonly [number, number] | undefined = RANGES[key as Counted];
  if (range) return requireInteger(path, value, ...range);
  return requireText(path, value).trim() || key !== "name" ? value : refuse(path, "not be blank");
}

/** The whole actor, or a RangeError that names what is outside the rules. */
export function requireActor(input: StatblockInput): StatblockActor {
  const actor = conform("actor", input, MODEL) as StatblockActor;
  const opposing = OPPONENTS_ONLY.find((key) => actor[key]);
  if (opposing && input.type === "character") refuse(`actor.${opposing}`, "belong to an opponent");
  if (opposing) actor.type = "opponent";
  const names = new Set(actor.skills.map(({ name }) => name));
  const stray = actor.gear.findIndex(({ skills }) => skills.some((link) => !names.has(link)));
  return stray < 0 ? actor : refuse(`actor.gear[${stray}].skills`, "name the actor's skills");
}
