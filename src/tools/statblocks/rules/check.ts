import { requireInteger, requireList, requireObject, requireOneOf } from "../../../common/rules/arguments.ts";
import { PLAIN_GEAR } from "../../../flex-edge/guessing/rules/guess.ts";
import { ABILITY_ROLLS, RECOVERIES } from "../../../flex-edge/rules/ability.ts";
import { MIN_RANK } from "../../../flex-edge/rules/pool.ts";
import { VEHICLE_SIZES } from "../../../flex-edge/rules/limits.ts";
import * as shape from "./actor.ts";

/** The shape of an actor, with its defaults. A list holds the shape of its entries. */
const MODEL = {
  ...shape.PLAIN_ACTOR,
  attacks: shape.USUAL.attacks,
  size: shape.USUAL.size,
  skills: [{ name: "", rank: MIN_RANK, combat: false, heals: false }],
  gear: [{ ...PLAIN_GEAR, skills: [""], quantity: shape.USUAL.quantity, heals: false, natural: false }],
  abilities: [shape.PLAIN_ABILITY],
};
const CHOICES: Record<string, readonly unknown[]> = {
  type: shape.STATBLOCK_TYPES,
  size: VEHICLE_SIZES,
  recovers: RECOVERIES,
  roll: ABILITY_ROLLS,
};

function refuse(name: string, rule: string): never {
  throw new RangeError(`${name} must ${rule}.`);
}

export function requireText(name: string, value: unknown): string {
  return typeof value === "string" ? value : refuse(name, "be text");
}

/** A copy of the value in the model's shape. */
function conform(path: string, value: unknown, model: unknown, key = ""): unknown {
  if (Array.isArray(model)) {
    const entries = requireList(path, (value ?? []) as unknown[]);
    return Array.from(entries, (entry, index) => conform(`${path}[${index}]`, entry, model[0]));
  }
  if (model instanceof Object) {
    const given = requireObject(path, value as Record<string, unknown>);
    const parts = Object.entries(model).map(([key, part]) => [key, conform(`${path}.${key}`, given[key], part, key)]);
    return shape.withoutUsual(Object.fromEntries(parts));
  }
  value ??= model;
  if (model === false) return requireOneOf(path, value, [true, false]);
  if (CHOICES[key]) return requireOneOf(path, value, CHOICES[key]);
  const range: readonly [number, number] | undefined = shape.RANGES[key as shape.Counted];
  if (range) return requireInteger(path, value, ...range);
  return requireText(path, value).trim() || key !== "name" ? value : refuse(path, "not be blank");
}

/** The whole actor, or a RangeError that names what is outside the rules. */
export function requireActor(input: shape.StatblockInput): shape.StatblockActor {
  const actor = conform("actor", input, MODEL) as shape.StatblockActor;
  const misfit = (type: typeof actor.type) => shape.LACKS[type].find((key) => [actor[key]].flat()[0]);
  actor.type = input.type ?? shape.STATBLOCK_TYPES.find((type) => !misfit(type)) ?? "opponent";
  if (misfit(actor.type)) refuse(`actor.${misfit(actor.type)}`, `be left out for the type ${actor.type}`);
  // A vehicle's gear is linked to the skills of whoever crews it.
  const names = new Set(actor.skills.map(({ name }) => name));
  const isSkill = (link: string): unknown => (actor.type === "vehicle" ? link.trim() : names.has(link));
  const stray = actor.gear.findIndex(({ skills }) => !skills.every(isSkill));
  return stray < 0 ? actor : refuse(`actor.gear[${stray}].skills`, "name the actor's skills");
}
