import type { Data } from "../../common/objects.ts";
import { generation } from "./generation.ts";

export interface Status extends Data {
  id: string;
  name: string;
  img: string;
  statuses?: string[];
}

const isId = (key: string | symbol): key is string => typeof key === "string" && !(key in []) && !/^\d+$/.test(key);

/** V14's list is still an array, whose entries can also be read, set and deleted by id. */
function keyedById(statuses: Status[]): Status[] {
  const indexOf = (key: string): number => statuses.findIndex(({ id }) => id === key);
  return new Proxy(statuses, {
    get: (list, key): unknown => (isId(key) ? list[indexOf(key)] : Reflect.get(list, key)),
    has: (list, key) => (isId(key) ? indexOf(key) >= 0 : key in list),
    set: (list, key, value) =>
      Reflect.set(list, isId(key) ? (indexOf(key) < 0 ? list.length : indexOf(key)) : key, value),
    deleteProperty(list, key) {
      if (!isId(key)) return Reflect.deleteProperty(list, key);
      if (indexOf(key) >= 0) list.splice(indexOf(key), 1);
      return true;
    },
  });
}

/** A few of Foundry's own statuses, for `CONFIG.statusEffects`. */
export function coreStatuses(): Status[] {
  const statuses = [
    { id: "dead", name: "EFFECT.StatusDead", img: "icons/svg/skull.svg" },
    { id: "unconscious", name: "EFFECT.StatusUnconscious", img: "icons/svg/unconscious.svg" },
    { id: "stun", name: "EFFECT.StatusStunned", img: "icons/svg/daze.svg" },
    { id: "blind", name: "EFFECT.StatusBlind", img: "icons/svg/blind.svg" },
  ];
  return generation >= 14 ? keyedById(statuses) : statuses;
}
