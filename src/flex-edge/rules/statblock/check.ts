import { requireInteger, requireList, requireObject, requireOneOf } from "../../../common/rules/arguments.ts";
import { CHARACTER_HEALTH, MAX_ARMOR, MAX_VICIOUS } from "../limits.ts";
import { MAX_GEAR_EDGE, MAX_RANK, MIN_RANK } from "../pool.ts";
import { PLAIN_GEAR, STATBLOCK_TYPES, type StatblockActor, type StatblockInput } from "./actor.ts";
import { RANGES } from "./assemble.ts";

const LIMITS: Record<string, readonly [number, number]> = {
  ...RANGES,
  rank: [MIN_RANK, MAX_RANK],
  edge: [0, MAX_GEAR_EDGE],
  armor: [0, MAX_ARMOR],
  vicious: [0, MAX_VICIOUS],
};

export function requireText(name: string, value: unknown): string {
  if (typeof value === "string") return value;
  throw new RangeError(`${name} must be text.`);
}

/** The keys of `defaults`, each given or defaulted, and each of its default's kind. */
function complete<T extends object>(path: string, given: object, defaults: T): T & { name: string } {
  const source: Record<string, unknown> = { ...requireObject(path, given) };
  const entries = Object.entries({ name: "", ...defaults }).map(([key, fallback]) => {
    const [name, value, range] = [`${path}.${key}`, source[key] ?? fallback, LIMITS[key]];
    if (range) requireInteger(name, value, ...range);
    else if (typeof fallback !== "string") requireOneOf(name, value, [true, false]);
    else if (!requireText(name, value).trim() && key === "name") throw new RangeError(`${name} must not be blank.`);
    return [key, value];
  });
  return Object.fromEntries(entries) as T & { name: string };
}

/** The whole actor, or a RangeError that names what is outside the rules. */
export function requireActor(input: StatblockInput): StatblockActor {
  const defaults = {
    role: "",
    species: "",
    description: "",
    tactics: "",
    health: CHARACTER_HEALTH,
    level: 0,
    durable: 0,
    scaling: 0,
  };
  const actor = complete("actor", input, defaults);
  const opposing = (["level", "scaling", "tactics"] as const).find((key) => actor[key]);
  const type = requireOneOf("actor.type", input.type ?? (opposing ? "opponent" : "character"), STATBLOCK_TYPES);
  if (opposing && type === "character") throw new RangeError(`actor.${opposing} is for opponents alone.`);

  const skills = Array.from(requireList("actor.skills", input.skills ?? []), (skill, index) =>
    complete(`actor.skills[${index}]`, skill, { rank: MIN_RANK, combat: false }),
  );
  const names = new Set(skills.map(({ name }) => name));
  const gear = Array.from(requireList("actor.gear", input.gear ?? []), (item, index) => {
    const path = `actor.gear[${index}]`;
    const whole = complete(path, item, PLAIN_GEAR);
    const links = [...requireList(`${path}.skills`, item.skills ?? [])];
    if (!links.every((link) => names.has(link))) throw new RangeError(`${path}.skills must name the actor's skills.`);
    return { ...whole, skills: links };
  });
  return { ...actor, type, skills, gear };
}
