// A Rest, and the one line that it leaves in chat.
import { nameOf, owns, requireOwner } from "../../foundry/base/actors.ts";
import { counted, listed, t } from "../../foundry/base/i18n.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { isAlly } from "../../foundry/base/party.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { appearanceOf, type Viewer, appearanceFor, tokenOf } from "../../foundry/base/sight.ts";
import { CardModel } from "../../foundry/cards/card-model.ts";
import { appearanceFields, storedAppearance } from "../../foundry/cards/appearances.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { questionsFor } from "../../foundry/cards/questions.ts";
import { flag, group, listOf, text } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { record } from "../../foundry/log/log.ts";
import type { Recovered } from "../rules/fighter.ts";
import { abilitiesOf } from "./ability.ts";
import type { Fighter } from "./fighter.ts";

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    rest: RestCard;
  }
}

const restCardFields = () => ({
  /** Actor UUIDs, with their appearances at the time. A vehicle's Rest is a full repair. */
  rested: listOf(group({ actor: text(), ...appearanceFields(), vehicle: flag() })),
});

/** Records who rested. */
export class RestCard extends withFields(CardModel, restCardFields) {
  override get summary(): string {
    return this.lineSeenBy(null);
  }

  /** The line in chat, without actors that are hidden from this viewer. */
  lineSeenBy(viewer: Viewer): string {
    const seen = this.rested
      .map(({ actor, vehicle, ...appearance }) => ({ vehicle, ...storedAppearance(actor, appearance, viewer) }))
      .filter(({ unseen }) => !unseen);
    const sentence = (key: string, ofVehicles: boolean): string[] => {
      const names = seen.filter(({ vehicle }) => vehicle === ofVehicles).map(({ name }) => name);
      return names.length > 0 ? [counted(key, names.length, { names: listed(names) })] : [];
    };
    const sentences = [...sentence("FLEXEDGE.Rest.rested", false), ...sentence("FLEXEDGE.Rest.repaired", true)];
    return sentences.join(" ") || counted("FLEXEDGE.Rest.rested", 1, { names: t("FLEXEDGE.Sight.someone") });
  }
}

/** A monster that waits in the sidebar, or on a scene in preparation, is the GM's secret. */
function isKnownToTable(actor: Fighter): boolean {
  if (appearanceFor(actor, null).unseen) return false;
  const isPartyVehicle = actor.type === "vehicle" && actor.system.onPartySide;
  return actor.hasPlayerOwner || isAlly(actor) || isPartyVehicle || tokenOf(actor)?.parent?.active === true;
}

/** What a Rest, or the end of a fight, gives back. A Rest gives all that a fight's end does. */
export function recoveryOf(actor: Fighter, after: "fight" | "rest"): Recovered {
  const { points, shield } = actor.system.armor;
  const abilities = abilitiesOf(actor).filter(({ system }) => system.recovers === "fight" || system.recovers === after);
  const newestCard = game.messages.reduce(
    (newest, { system }) => (system instanceof CardModel ? Math.max(newest, system.createdTime) : newest),
    0,
  );
  return { points, hasShield: shield !== null, abilities: abilities.map(({ id }) => id ?? ""), newestCard };
}

export function requireMayRest(actor: Fighter): void {
  requireOwner(actor);
  if (actor.system.isDead) refuse("FLEXEDGE.Refusal.dead", { name: nameOf(actor) });
  // Resting first would dodge the critical that the hit may earn.
  const isHit = !game.user.isGM && questionsFor(actor).some(({ stopsRest, asksUser }) => stopsRest && asksUser);
  if (isHit) refuse("FLEXEDGE.Rest.hitWaits", { name: nameOf(actor) });
}

/** Of two users who click at the same moment, the first rests them and posts the line. */
export async function restTogether(actors: Fighter[]): Promise<void> {
  actors.forEach(requireMayRest);
  const rest = (actor: Fighter): Promise<boolean> =>
    record(actor, [
      {
        kind: "rest",
        id: idFrom("rest", actor.system.state.rests),
        ...recoveryOf(actor, "rest"),
        byGM: game.user.isGM,
      },
    ]);
  if (!(await Promise.all(actors.map(rest)))[0]) return;
  const rested = actors.map((actor) => ({
    actor: actor.uuid,
    ...appearanceOf(actor),
    vehicle: actor.type === "vehicle",
  }));
  const owners = game.users.filter((user) => actors.some((actor) => owns(user, actor))).map((user) => user.id);
  await postCard({ type: "rest", system: { rested }, audience: actors.some(isKnownToTable) ? "public" : owners });
}
