// Changing an actor through the public API, and reading back its recent changes.
import type { Seat } from "../support/table.ts";
import { vitals } from "./cast.ts";

export const health = async (seat: Seat, uuid: string): Promise<number> => (await vitals(seat, uuid)).health;

/** Posts harm or a healing for one target, and gives its message's id. */
export function post(seat: Seat, kind: "harm" | "heal", uuid: string, amount: number, options = {}): Promise<string> {
  return seat.run(async (given) => (await game.system.api[given.kind]([fromUuidSync(given.uuid)], given.options)).id, {
    kind,
    uuid,
    options: { amount, ...options },
  });
}

/** Gives "done", or the refusal. */
export function rest(seat: Seat, uuid: string): Promise<string> {
  return seat.run(
    (actor) =>
      fromUuidSync(actor)
        .system.rest()
        .then(
          () => "done",
          ({ message }) => message,
        ),
    uuid,
  );
}

/** An ability with one use. */
export const ability = (name: string, recovers = "rest") => ({ type: "ability", name, system: { uses: 1, recovers } });

/** Uses an ability. Gives "done", or the refusal. */
export function use(seat: Seat, uuid: string, name: string): Promise<string> {
  return seat.run(
    (given) =>
      game.system.api.rollItem(fromUuidSync(given.uuid).items.getName(given.name)).then(
        () => "done",
        ({ message }) => message,
      ),
    { uuid, name },
  );
}

export function usesLeft(seat: Seat, uuid: string, name: string): Promise<number> {
  return seat.run((given) => fromUuidSync(given.uuid).items.getName(given.name).system.usesLeft, { uuid, name });
}

/** The hits and harm among an actor's recent changes, newest first. */
export function recentHits(seat: Seat, uuid: string): Promise<{ id: string; label: string; canUndo: boolean }[]> {
  return seat.run(
    async (actor) => (await game.system.api.recentChanges(fromUuidSync(actor))).filter(({ kind }) => kind === "hit"),
    uuid,
  );
}

/** Gives "done", or the refusal. */
export function undoChange(seat: Seat, uuid: string, id: string): Promise<string> {
  return seat.run(
    (given) =>
      game.system.api.undoChange(fromUuidSync(given.uuid), given.id).then(
        () => "done",
        ({ message }) => message,
      ),
    { uuid, id },
  );
}
