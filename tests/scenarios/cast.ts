// Setting up a scenario as a macro would, and reading back what it did.
import type { Locator } from "@playwright/test";
import type { Seat } from "../support/table.ts";

export const ARMOR = { type: "gear", name: "Mail", system: { armor: 1 } };
export const SHIELD = { type: "gear", name: "Buckler", system: { shield: true } };
/** Faces for two Check dice and one Edge die. */
export const ONE_DAMAGE = [5, 1, 1];
export const TWO_DAMAGE = [5, 6, 6];

export function button(within: Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: typeof name === "string" });
}

/** Races some buttons. One that the winner's click has already taken off the page is clicked to no effect. */
export async function clickTogether(...buttons: Locator[]): Promise<void> {
  const handles = await Promise.all(buttons.map((each) => each.elementHandle()));
  await Promise.all(handles.map((handle) => handle.evaluate((element) => element.isConnected && element.click())));
}

export function uuidOf(seat: Seat, name: string): Promise<string> {
  return seat.run((wanted) => game.actors.getName(wanted).uuid, name);
}

export function give(seat: Seat, uuid: string, ...items: object[]): Promise<void> {
  return seat.run(
    async (given) => {
      await fromUuidSync(given.uuid).createEmbeddedDocuments("Item", given.items);
    },
    { uuid, items },
  );
}

export function change(seat: Seat, uuid: string, changes: object): Promise<void> {
  return seat.run(
    async (given) => {
      await fromUuidSync(given.uuid).update(given.changes);
    },
    { uuid, changes },
  );
}

/** Creates an opponent of level 1 and places tokens of it along the bottom row. Gives the tokens' actors.
 * They bear its name with no number, unless `data` gives a `prototypeToken`. */
export function spawn(gm: Seat, data: object, count = 1): Promise<string[]> {
  return gm.run(
    async (given) => {
      const actor = await Actor.create({
        name: "Bandit",
        type: "opponent",
        prototypeToken: { appendNumber: false },
        ...given.data,
      });
      const scene = game.scenes.active;
      const uuids = [];
      for (let made = 0; made < given.count; made++) {
        const token = await actor.getTokenDocument({ x: 100 * (scene.tokens.size - 4), y: 900 });
        const [placed] = await scene.createEmbeddedDocuments("Token", [token.toObject()]);
        uuids.push(placed.actor.uuid);
      }
      return uuids;
    },
    { data, count },
  );
}

/** Rolls an attack with loaded dice, and gives its message's id. */
export function attack(seat: Seat, by: string, targets: string[], faces: number[], options = {}): Promise<string> {
  return seat.run(
    async (given) => {
      // Loaded in the same step, so that no other roll on this client can take them.
      preview.loadDice(given.faces.map((result) => ({ faces: 6, result })));
      const actors = given.targets.map((uuid) => fromUuidSync(uuid));
      const message = await game.system.api.rollTest(fromUuidSync(given.by), {
        attack: true,
        targets: actors,
        ...given.options,
      });
      return message.id;
    },
    { by, targets, faces, options },
  );
}

/** Rolls a volley with loaded dice. Gives its message's id, or the refusal. */
export function volley(seat: Seat, by: string[], targets: string[], faces: number[], options = {}): Promise<string> {
  return seat.run(
    (given) => {
      preview.loadDice(given.faces.map((result) => ({ faces: 6, result })));
      const [actors, victims] = [given.by, given.targets].map((uuids) => uuids.map((uuid) => fromUuidSync(uuid)));
      return game.system.api.rollVolley(actors, { targets: victims, ...given.options }).then(
        ({ id }) => id,
        ({ message }) => message,
      );
    },
    { by, targets, faces, options },
  );
}

/** Calls `resolveHit`, or `undoHit` for "undo". Gives the refusal's message, or "done". */
export function answer(seat: Seat, id: string, target: string, choice: string): Promise<string> {
  return seat.run(
    async (given) => {
      const { resolveHit, undoHit } = game.system.api;
      const call = given.choice === "undo" ? undoHit : resolveHit;
      return call(game.messages.get(given.id), fromUuidSync(given.target), given.choice).then(
        () => "done",
        (error) => error.message,
      );
    },
    { id, target, choice },
  );
}

export function vitals(seat: Seat, uuid: string) {
  return seat.run((wanted) => {
    const { system, statuses } = fromUuidSync(wanted);
    const { value, max, excess } = system.health;
    return { health: value, max, excess, armor: system.armor.value, defeated: statuses.has("dead") };
  }, uuid);
}
