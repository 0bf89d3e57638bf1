// Runs the migrations. No other folder knows an old shape.
// Every client converts old documents as it loads them, so it shows the right values before anything is written.
// An actor's new log is stored with its first write, by any owner. A GM's tab then stores all that is left.
import { RestCard } from "../flex-edge/data/rest.ts";
import { BY_HAND } from "../flex-edge/data/statuses.ts";
import { type Loot, LootCard } from "../flex-edge/gear/cards.ts";
import { RefreshCard } from "../flex-edge/hits/combat-end.ts";
import { findActor, worldActors } from "../foundry/base/actors.ts";
import { SYSTEM_ID } from "../foundry/base/system.ts";
import { CardModel, findCard } from "../foundry/cards/card-model.ts";
import { FlexEdgeChatMessage } from "../foundry/cards/card-view.ts";
import { ActorModel } from "../foundry/data/actor-model.ts";
import { write } from "../foundry/data/system-model.ts";
import { FlexEdgeActor, FlexEdgeItem } from "../foundry/documents/actor-item-token.ts";
import { firstEntries, originOf, ownerOf, record } from "../foundry/log/log.ts";
import { onTakeover } from "../foundry/relay/relay.ts";
import { correctAbilityText } from "./ability-texts.ts";
import { itemFrom1 } from "./format-1.ts";
import {
  actorFrom2,
  actorsOn,
  type ActorSource,
  cardFrom2,
  helpFrom2,
  itemFrom2,
  linksFrom2,
  logFrom2,
  OLD_VALUES,
  type OldCard,
  oldValuesOf,
  type Past,
  type Source,
} from "./format-2.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "flex-edge.giftsUnderWay": OldGift[];
  }
}

/** A gift that a closed tab began, as format 2 noted it in a setting. */
interface OldGift {
  id: string;
  item: string;
  giver: { actor: string };
  receiver: { actor: string };
  data: { system: Record<string, unknown> };
  loot?: { message: string; piece: string };
}

const OLD_FLAG = `flags.${SYSTEM_ID}.${OLD_VALUES}`;
const GIFT_NOTE = `flags.${SYSTEM_ID}.giftUnderWay`;
const CARDS_PER_WRITE = 100;

/** By actor UUID. It is filled at `setup`, when every document exists. */
const pasts = new Map<string, Past>();

const noPast = (): Past => ({ cards: [], recoveredAt: 0, help: [] });

/** Foundry calls `migrateData` before it drops unknown fields, for whole documents and for updates. */
function beforeCleaning<Data>(documentClass: object, migrate: (source: Data) => void): void {
  const target = documentClass as { migrateData(source: Data, ...more: unknown[]): Data };
  const { migrateData } = target;
  target.migrateData = function (source, ...more) {
    migrate(source);
    return migrateData.call(this, source, ...more);
  };
}

function sourceOf<Data>({ _source }: foundry.abstract.Document.Any): Data {
  return _source as Data;
}

function hasOldValues(document: foundry.abstract.Document.Any): boolean {
  return Boolean(foundry.utils.getProperty(document._source, OLD_FLAG));
}

function isOld(actor: Actor.Implementation): boolean {
  const hasLog = !(actor.system instanceof ActorModel) || actor.system.stored.log.owner !== "";
  return !hasLog && (hasOldValues(actor) || pasts.has(actor.uuid));
}

function firstEntriesOf(model: ActorModel): ReturnType<typeof logFrom2> | null {
  const { parent: actor } = model;
  const { uuid } = actor;
  if (!hasOldValues(actor) && !pasts.has(uuid)) return null;
  const source = { ...sourceOf<ActorSource>(actor), items: actor.items.map(sourceOf<Source>) };
  return logFrom2({ uuid, owner: ownerOf(actor) }, source, model.startingState(), pasts.get(uuid) ?? noPast());
}

/** The UUIDs of the actors on the card of a Rest, or of a fight's end. */
function recoveredOn(card: CardModel): string[] {
  if (card instanceof RestCard) return card.rested.map(({ actor }) => actor);
  return card instanceof RefreshCard ? [...card.rows.map(({ actor }) => actor), ...card.foes] : [];
}

function readPasts(): void {
  const pastOf = (uuid: string): Past => pasts.get(uuid) ?? (pasts.set(uuid, noPast()).get(uuid) as Past);
  const cards = game.messages.contents.flatMap(({ system }) => (system instanceof CardModel ? system : []));
  const old = new Map<string, OldCard>();
  for (const { parent: message, id, createdTime } of cards.sort((a, b) => a.createdTime - b.createdTime)) {
    const source = sourceOf<Source>(message);
    const system = oldValuesOf<OldCard["system"]>(source);
    if (system) old.set(id, { ...source, _id: id, system, createdTime, origin: originOf(message) });
  }
  for (const [id, card] of old) {
    for (const uuid of actorsOn(card)) pastOf(uuid).cards.push(card);
    const system = linksFrom2(card, old);
    if (system) game.messages.get(id)?.updateSource({ system } as object);
  }
  for (const combat of game.combats) {
    for (const [uuid, entry] of helpFrom2(sourceOf(combat))) pastOf(uuid).help.push(entry);
  }
  for (const card of cards) {
    const actors = recoveredOn(card).flatMap((uuid) => findActor(uuid) ?? []);
    for (const { uuid } of actors.filter(isOld)) pastOf(uuid).recoveredAt = card.createdTime;
  }
  for (const actor of [...pasts.keys()].flatMap((uuid) => findActor(uuid) ?? [])) if (isOld(actor)) actor.reset();
}

async function storeActors(): Promise<void> {
  const actors = worldActors(...game.scenes.contents).filter(isOld);
  for (const actor of actors) {
    const marks = actor.effects.filter((effect) => foundry.utils.getProperty(effect, BY_HAND) === true);
    const updates = marks.map(({ id }) => ({ _id: id, [BY_HAND]: true }));
    if (updates.length > 0) await actor.updateEmbeddedDocuments("ActiveEffect", updates, { diff: false });
  }
  const store = async (actor: Actor.Implementation): Promise<void> => {
    await record(actor, () => (isOld(actor) ? [{ kind: "done", run: [], reversed: [] }] : []));
    // An owner may have changed it at the same moment, and then its stored values are out of date.
    await record(actor, []);
  };
  // Storing an actor stores its unlinked tokens too.
  for (const isToken of [false, true]) await Promise.all(actors.filter((each) => each.isToken === isToken).map(store));
}

/** Call it only once every actor has its log, which is made from the cards' old values. */
async function storeCards(): Promise<void> {
  for (;;) {
    const messages = game.messages.filter(hasOldValues).slice(0, CARDS_PER_WRITE);
    if (messages.length === 0) return;
    const updates = messages.map((message) => ({ _id: message.id, system: message.toObject().system, [OLD_FLAG]: "" }));
    await ChatMessage.implementation.updateDocuments(updates as never[], { diff: false });
    // A module's hook has stopped the write. The next GM will try again.
    if (messages.some(hasOldValues)) return;
  }
}

/** Moves a half-finished gift into this GM's ledger, and converts the flags that it left on the stacks. */
async function storeGift(): Promise<void> {
  const [gift] = game.settings.get(SYSTEM_ID, "giftsUnderWay");
  if (!gift) return;
  const note = JSON.stringify(gift);
  const isTaken = ({ id, takes }: Loot): boolean => id === gift.loot?.piece && takes.length > 0;
  const isDone = findCard(gift.loot?.message ?? "", LootCard)?.pieces.some(isTaken);
  if (!isDone && !game.users.some((user) => user.isGM && foundry.utils.getProperty(user, GIFT_NOTE) === note)) {
    const [giver, receiver] = [findActor(gift.giver.actor), findActor(gift.receiver.actor)];
    const items: Item.Implementation[] = [giver, receiver].flatMap((actor) => actor?.items.contents ?? []);
    const markOf = (item: Item.Implementation): string =>
      String(foundry.utils.getProperty(item, `flags.${SYSTEM_ID}.gift`));
    const marked = items.filter((item) => markOf(item).endsWith(` ${gift.id}`));
    const MARK = `flags.${SYSTEM_ID}.gift${game.user.id}`;
    for (const item of marked) await write(item, { [MARK]: markOf(item) });
    // Format 2 deleted a stack as soon as it was empty. Today, the emptied stack shows that the gift has left.
    const id = gift.item.split(".").at(-1);
    if (id && giver && !giver.items.has(id) && marked.length === 0) {
      const stack = {
        ...gift.data,
        _id: id,
        system: { ...gift.data.system, quantity: 0 },
        [MARK]: `takeOff ${gift.id}`,
      };
      await giver.createEmbeddedDocuments("Item", [stack as never], { keepId: true });
    }
    await write(game.user, { [GIFT_NOTE]: note });
  }
  await game.settings.set(SYSTEM_ID, "giftsUnderWay", []);
}

export function registerMigrations(): void {
  game.settings.register(SYSTEM_ID, "giftsUnderWay", { scope: "world", config: false, type: Array, default: [] });
  beforeCleaning<Source>(FlexEdgeItem, (item) => {
    if (item.system) itemFrom1(item.type ?? "", item.system);
    itemFrom2(item);
    if (item.system) correctAbilityText(item.type ?? "", item.system);
  });
  beforeCleaning<ActorSource>(FlexEdgeActor, (actor) => actorFrom2(actor, CONFIG.specialStatusEffects.DEFEATED));
  // A card that is being posted or updated has no timestamp, and may lack any field.
  beforeCleaning<Source>(FlexEdgeChatMessage, (message) => "timestamp" in message && cardFrom2(message));
  firstEntries.push(firstEntriesOf);
  Hooks.once("setup", readPasts);

  // A player's correction may overwrite a card's old values, so the flag that holds them is stored in the same update.
  // Foundry sends only what differs, hence the added space.
  Hooks.on("preUpdateChatMessage", (message, changes) => {
    if (!changes.system || !hasOldValues(message) || foundry.utils.getProperty(changes, OLD_FLAG) === "") return;
    foundry.utils.setProperty(changes, OLD_FLAG, `${String(foundry.utils.getProperty(message, OLD_FLAG))} `);
  });
  onTakeover(storeGift);
  onTakeover(() => storeActors().then(storeCards));
}
