// A row of the party page, as this user may see it.
import { criticalsOf, type HeldCritical } from "../../critical-cards/data/critical.ts";
import { viewHeld } from "../../critical-cards/treating/treat.ts";
import { isCharacter } from "../../flex-edge/data/character.ts";
import { CONDITION_ART, conditionsOf } from "../../flex-edge/data/conditions.ts";
import type { Fighter } from "../../flex-edge/data/fighter.ts";
import { viewVitals } from "../../flex-edge/sheets/vitals.ts";
import { canRead } from "../../foundry/base/visibility.ts";
import { actorRows } from "../../foundry/interface/actor-rows.ts";
import { type FudgeActor, isFudge } from "../../roll-for-fudge/data/actor.ts";
import { knownToUser } from "../../roll-for-fudge/data/changes.ts";
import type { Member } from "./members.ts";

function isKeptFromUser(id: string): boolean {
  const message = game.messages.get(id);
  return message !== undefined && !canRead(message, game.user);
}

/** A drawn card has the id of its message. The GM sees every card, as on the sheet. */
function viewCriticals(actor: Fighter): object[] {
  const view = (held: HeldCritical): object => ({
    ...viewHeld(held),
    // Whether the try failed is on the hidden test.
    ...(isKeptFromUser(held.system.testId) && { state: "rolled", chance: false }),
  });
  return criticalsOf(actor)
    .filter(({ id }) => game.user.isGM || !isKeptFromUser(id ?? ""))
    .map(view);
}

function viewFighter(actor: Fighter): object {
  return {
    ...viewVitals(actor),
    conditions: conditionsOf(actor).map((id) => ({ id, img: CONDITION_ART[id] })),
    cards: viewCriticals(actor),
    mayAdvance: isCharacter(actor),
    advances: isCharacter(actor) && actor.system.advances,
  };
}

/** A point or a new skill would tell how a hidden roll went. */
function viewFudge(actor: FudgeActor): object {
  const { points, skills } = knownToUser(actor);
  return { fudge: true, points, skills: skills.map(({ name, system }) => ({ name, level: system.level })) };
}

/** The cards whose audience decides what a Fudge character's row shows. */
function rollsOf({ system: { replay } }: FudgeActor): string[] {
  return [...replay.changes.map(({ entry }) => entry), ...replay.state.secrets].flatMap(({ message }) => message || []);
}

/** The rows, and the messages on which they depend. */
export function viewMembers(members: Member[]): { rows: object[]; messages: string[] } {
  const rows = actorRows(members).map(({ value: actor, ...row }) => ({
    ...row,
    mayOpen: actor.testUserPermission(game.user, "LIMITED"),
    ...(isFudge(actor) ? viewFudge(actor) : viewFighter(actor)),
  }));
  const cards = members.flatMap(criticalsOf).flatMap(({ id, system }) => [id, system.testId]);
  return {
    rows,
    messages: [...cards, ...new Set(members.filter(isFudge).flatMap(rollsOf))].map((id) => `ChatMessage.${id}`),
  };
}
