import type { Locator } from "@playwright/test";
import type { Seat } from "../../../support/table.ts";

export const gear = (name: string, system = {}) => ({ type: "gear", name, system });

/** The quantity of each of an actor's stacks of this name. */
export async function stacks(seat: Seat, uuid: string, name: string): Promise<number[]> {
  await seat.settled();
  return seat.run(
    (given) =>
      fromUuidSync(given.uuid)
        .items.filter((item) => item.name === given.name)
        .map(({ system }) => system.quantity),
    { uuid, name },
  );
}

/** Calls `giveGear`. Gives the refusal's message, or "done". */
export function gift(seat: Seat, from: string, name: string, to: string, quantity?: unknown): Promise<string> {
  return seat.run(
    (given) => {
      const [item, receiver] = [fromUuidSync(given.from).items.getName(given.name), fromUuidSync(given.to)];
      return game.system.api.giveGear(item, receiver, { quantity: given.quantity }).then(
        (stack) => (stack.actor.uuid === given.to ? "done" : "another's item"),
        (error) => error.message,
      );
    },
    { from, name, to, quantity },
  );
}

/** Where a row of a sheet is dragged from. */
export function rowOf(sheet: Locator, name: string): Locator {
  return sheet.locator(".fe-item-row .fe-title").getByText(name, { exact: true });
}

export async function dragToToken(seat: Seat, source: Locator, uuid: string): Promise<void> {
  const cell = await seat.run((wanted) => {
    const { x, y } = canvas.scene.tokens.find(({ actor }) => actor.uuid === wanted);
    const { size, sceneX, sceneY } = canvas.scene.dimensions;
    return { column: (x - sceneX) / size, row: (y - sceneY) / size };
  }, uuid);
  await seat.dragToCell(source, cell);
}

/** Starts a combat of the tokens with this name. Gives the name of its scene. */
export function startCombat(gm: Seat, name: string): Promise<string> {
  return gm.run(async (wanted) => {
    const { scene } = canvas;
    const combat = await Combat.create({ scene: scene.id, active: true });
    const tokens = scene.tokens.filter((token) => token.name === wanted);
    const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
    return scene.navName || scene.name;
  }, name);
}

/** Deletes an actor's token. Gives what `restoreToken` needs. */
export function deleteToken(gm: Seat, uuid: string): Promise<string> {
  return gm.run(async (actor) => {
    const { token } = fromUuidSync(actor);
    const saved = JSON.stringify({ scene: token.parent.id, data: token.toObject() });
    await token.delete();
    return saved;
  }, uuid);
}

/** What Foundry's Undo does after a deletion. */
export function restoreToken(gm: Seat, saved: string): Promise<void> {
  return gm.run(async (json) => {
    const { scene, data } = JSON.parse(json);
    await game.scenes.get(scene).createEmbeddedDocuments("Token", [data], { keepId: true, isUndo: true });
  }, saved);
}
