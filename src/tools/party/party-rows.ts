// A row of the party page, as this user may see it.
import { sum } from "../../common/rules/numbers.ts";
import { criticalsOf, type HeldCritical } from "../../critical-cards/data/critical.ts";
import { viewHeld } from "../../critical-cards/treating/treat.ts";
import { isCharacter } from "../../flex-edge/data/character.ts";
import { CONDITION_ART, conditionsOf } from "../../flex-edge/data/conditions.ts";
import type { Fighter } from "../../flex-edge/data/fighter.ts";
import { viewVitals } from "../../flex-edge/sheets/vitals.ts";
import { canRead } from "../../foundry/base/visibility.ts";
import { actorRows } from "../../foundry/interface/actor-rows.ts";
import { type FudgeActor, isFudge } from "../../roll-for-fudge/data/actor.ts";
import { FudgeCard, type ScoredSide } from "../../roll-for-fudge/rolling/fudge-card.ts";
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

/** The Fudge rolls that this user may not read. A point or a new skill would tell how they went. */
function hiddenRolls(): FudgeCard[] {
  const messages = game.user.isGM ? [] : game.messages.contents;
  return messages.flatMap(({ system }) => (system instanceof FudgeCard && !system.canRead(game.user) ? system : []));
}

function viewFudge(actor: FudgeActor, hidden: ScoredSide[]): object {
  const own = hidden.filter((side) => side.actor === actor.uuid);
  const skills = actor.system.skills.filter(({ id }) => !own.some(({ purchaseId }) => purchaseId === id));
  return {
    fudge: true,
    points: Math.max(actor.system.points - sum(own.map(({ balance }) => balance)), 0),
    skills: skills.map(({ name, system }) => ({ name, level: system.level })),
  };
}

/** The rows, and the messages on which they depend. */
export function viewMembers(members: Member[]): { rows: object[]; messages: string[] } {
  const rolls = members.some(isFudge) ? hiddenRolls() : [];
  const hidden = rolls.flatMap(({ standings }) => standings);
  const rows = actorRows(members).map(({ value: actor, ...row }) => ({
    ...row,
    mayOpen: actor.testUserPermission(game.user, "LIMITED"),
    ...(isFudge(actor) ? viewFudge(actor, hidden) : viewFighter(actor)),
  }));
  const cards = members.flatMap(criticalsOf).flatMap(({ id, system }) => [id, system.testId]);
  return { rows, messages: [...cards, ...rolls.map(({ id }) => id)].map((id) => `ChatMessage.${id}`) };
}
