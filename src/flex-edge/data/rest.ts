// A Rest, and the one line that it leaves in chat.
import { owns } from "../../foundry/base/actors.ts";
import { counted, listed, t } from "../../foundry/base/i18n.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { isAlly } from "../../foundry/base/party.ts";
import { lookOf, type Reader, sightOf, tokenOf } from "../../foundry/base/sight.ts";
import { CardModel } from "../../foundry/cards/card-model.ts";
import { lookFields, recallLook } from "../../foundry/cards/looks.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { flag, group, listOf, text } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import type { Fighter } from "./fighter.ts";

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    rest: RestCard;
  }
}

const restCardFields = () => ({
  /** Actor UUIDs, with their looks at the time. A vehicle's Rest is a full repair. */
  rested: listOf(group({ actor: text(), ...lookFields(), vehicle: flag() })),
});

/** Records who rested. */
export class RestCard extends withFields(CardModel, restCardFields) {
  override get summary(): string {
    return this.lineSeenBy(null);
  }

  /** It leaves out those of whom the reader may not know. */
  lineSeenBy(reader: Reader): string {
    const seen = this.rested
      .map(({ actor, vehicle, ...look }) => ({ vehicle, ...recallLook(actor, look, reader) }))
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
  if (sightOf(actor, null).unseen) return false;
  const isPartyVehicle = actor.type === "vehicle" && actor.system.onPartySide;
  return actor.hasPlayerOwner || isAlly(actor) || isPartyVehicle || tokenOf(actor)?.parent?.active === true;
}

/** The id of the line that the next Rest of these actors leaves, so that two users who click at once leave one. */
export function nextRestId(actors: Fighter[]): string {
  const id = idFrom("rest", ...actors.flatMap(({ uuid, system }) => [uuid, system.rests]));
  // An import can put an actor's count of Rests back.
  return game.messages.has(id) ? foundry.utils.randomID() : id;
}

/** The line comes last. A Rest that is cut short leaves none, and is safe to repeat. */
export async function restTogether(actors: Fighter[], id = nextRestId(actors)): Promise<void> {
  for (const { system } of actors) await system.recover();
  const rested = actors.map((actor) => ({ actor: actor.uuid, ...lookOf(actor), vehicle: actor.type === "vehicle" }));
  const owners = game.users.filter((user) => actors.some((actor) => owns(user, actor))).map((user) => user.id);
  await postCard({ type: "rest", system: { rested }, audience: actors.some(isKnownToTable) ? "public" : owners, id });
}
