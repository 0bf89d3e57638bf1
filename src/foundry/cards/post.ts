import { applyMode, type Mode } from "../base/generation.ts";
import { refuse } from "../base/refusal.ts";
import type { Patch } from "../data/fields.ts";
import type { Stored } from "../data/system-model.ts";
import { stopIfReplaced } from "../relay/queue.ts";
import type { CardTypes } from "./card-model.ts";
import { audienceOf } from "./visibility.ts";

type Message = ChatMessage.Implementation;

export interface NewCard<Type extends keyof CardTypes = keyof CardTypes> {
  type: Type;
  system: Patch<Stored<CardTypes[Type]>>;
  /** One line of plain text, for chat export and for a world that has left the system. */
  summary: string;
  speaker?: Actor.Implementation | null;
  rolls?: Roll[];
  /** A mode, the users to whisper to, or the message that this one follows. Public by default. */
  audience?: Mode | string[] | Message;
  /** An id from `idFrom`, for a card that must be posted once however often this is called. */
  id?: string;
}

export async function postCard<Type extends keyof CardTypes>(card: NewCard<Type>): Promise<Message> {
  const { type, system, summary, speaker, rolls = [], audience = "public", id } = card;
  await stopIfReplaced();
  const posted = id && game.messages.get(id);
  if (posted) return posted;

  const data = {
    ...(id && { _id: id }),
    type,
    system,
    rolls,
    // Foundry would draw the rolls in place of content that has no element in it.
    content: `<p>${foundry.utils.escapeHTML(summary)}</p>`,
    ...(speaker && { speaker: ChatMessage.getSpeaker({ actor: speaker, token: speaker.token }) }),
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
  } as object as ChatMessage.CreateData;
  if (typeof audience === "string") applyMode(data, audience);
  else if (Array.isArray(audience)) data.whisper = audience;
  else Object.assign(data, audienceOf(audience), { system: { ...system, follows: audience.id } });

  const message = await ChatMessage.implementation.create(data, { keepId: Boolean(id) });
  return message ?? refuse("FLEXEDGE.Refusal.notSaved", { name: summary });
}
