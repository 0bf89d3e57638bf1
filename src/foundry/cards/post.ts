import { applyMode, type Mode } from "../base/generation.ts";
import { refuse } from "../base/refusal.ts";
import { appearanceOf, appearanceFor, tokenOf } from "../base/sight.ts";
import { SYSTEM_ID } from "../base/system.ts";
import { audienceOf } from "../base/visibility.ts";
import type { Patch } from "../data/fields.ts";
import type { Stored } from "../data/system-model.ts";
import type { CardModel, CardTypes } from "./card-model.ts";

type Message = ChatMessage.Implementation;

export interface NewCard<Type extends keyof CardTypes = keyof CardTypes> {
  type: Type;
  system: Patch<Stored<CardTypes[Type]>>;
  speaker?: Actor.Implementation | null;
  rolls?: Roll[];
  /** The gear or ability that was used. */
  item?: Item.Implementation;
  /** A mode, the users to whisper to, or the message that this one follows. Public by default. */
  audience?: Mode | string[] | Message;
  /** An id from `idFrom`, for a card that must be posted once however often this is called. */
  id?: string;
}

/** Modules draw a portrait from the speaker's ids, so an unseen speaker has none. */
function speakerOf(actor: Actor.Implementation): Partial<ChatMessage.SpeakerData> {
  const { name: alias, unseen } = appearanceFor(actor, null);
  return unseen ? { alias } : { ...ChatMessage.getSpeaker({ actor, token: tokenOf(actor) }), alias };
}

/** No GM was there when something should have happened by itself on this card. */
export const WAITS_FOR_GM = `flags.${SYSTEM_ID}.waitsForGM`;
export const ITEM_USED = `flags.${SYSTEM_ID}.itemUuid`;

/** Animation modules play the item in `itemUuid` even for hidden rolls, so only public cards get that flag. */
function itemFlag({ item, speaker }: NewCard, isPublic: boolean): { flags?: Record<string, { itemUuid: string }> } {
  const isSeen = [speaker, item?.actor].every((actor) => !actor || !appearanceFor(actor, null).unseen);
  return item && isPublic && isSeen ? foundry.utils.expandObject({ [ITEM_USED]: item.uuid }) : {};
}

export async function postCard<Type extends keyof CardTypes>(card: NewCard<Type>): Promise<Message> {
  const { type, speaker, rolls = [], audience = "public", id } = card;
  const posted = id && game.messages.get(id);
  if (posted) return posted;

  const system = { ...card.system, ...(speaker && { speaker: { actor: speaker.uuid, ...appearanceOf(speaker) } }) };
  const data = {
    ...(id && { _id: id }),
    type,
    system,
    rolls,
    ...(speaker && { speaker: speakerOf(speaker) }),
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
  } as object as ChatMessage.CreateData;
  if (typeof audience === "string") applyMode(data, audience);
  else if (Array.isArray(audience)) data.whisper = audience;
  else Object.assign(data, audienceOf(audience), { system: { ...system, follows: audience.id } });
  Object.assign(data, itemFlag(card, !(data.whisper as string[] | undefined)?.length));

  const draft = new ChatMessage.implementation(foundry.utils.deepClone(data)).system as object as CardModel;
  data.content = draft.storedLine;
  // Set in this write, since the roller's tab may close before it can make another.
  if (!game.users.activeGM && draft.mayAutoApply) foundry.utils.setProperty(data, WAITS_FOR_GM, true);
  const message = await ChatMessage.implementation.create(data, { keepId: Boolean(id) });
  return message ?? refuse("FLEXEDGE.Refusal.notSaved", { name: draft.summary });
}
