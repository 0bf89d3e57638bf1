import type { Fighter } from "../../flex-edge/data/fighter.ts";
import { t } from "../../foundry/base/i18n.ts";
import { lookOf } from "../../foundry/base/sight.ts";
import { SYSTEM_ID } from "../../foundry/base/system.ts";
import { isSecret } from "../../foundry/base/visibility.ts";
import { CardModel } from "../../foundry/cards/card-model.ts";
import { lookFields, recallLook } from "../../foundry/cards/looks.ts";
import { type NewCard, postCard } from "../../foundry/cards/post.ts";
import { type Field, group, oneOf, text, whole } from "../../foundry/data/fields.ts";
import { withFields, write } from "../../foundry/data/system-model.ts";
import type { PickedCritical } from "../decks/read.ts";
import { COUNTED, type Counted } from "../rules/adjustments.ts";
import { criticalTextFields, type HeldCritical } from "./critical.ts";

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    critical: CriticalCard;
  }
}

const criticalCardFields = () => ({
  /** An actor's UUID, with its look at the time. Blank in a draw for no one. */
  victim: group({ uuid: text(), ...lookFields() }),
  card: group({ name: text(), img: text(), system: group(criticalTextFields()) }),
  counts: group(Object.fromEntries(COUNTED.map((name) => [name, whole(0)])) as Record<Counted, Field<number>>),
  state: oneOf(["drawn", "given", "undone"]),
  /** For a card that is posted from a sheet and not drawn: the id of its Item. */
  shows: text(),
});

/** The chat card of a drawn critical. It is posted before the victim gets anything, so that a retry never draws again. */
export class CriticalCard extends withFields(CardModel, criticalCardFields) {
  override get summary(): string {
    const { name, system } = this.card;
    return t("FLEXEDGE.Critical.summary", { tier: t(`FLEXEDGE.Severity.${system.severity}`), name });
  }

  /** The victim's name, as this user sees it. */
  get victimName(): string {
    return recallLook(this.victim.uuid, this.victim).name;
  }

  /** Whether the victim gets it only once it is revealed, since their sheet would give a hidden draw away. */
  get waitsForReveal(): boolean {
    return this.follows ? this.isHidden : isSecret(this.parent);
  }

  /** The id of the Item that the victim holds, or would hold. */
  get itemId(): string {
    return this.shows || this.id;
  }

  /** This message is how a hit knows that its critical was given. So it leaves word on the hit's message as it goes. */
  protected override async _preDelete(options: never, user: User.Implementation): Promise<boolean | void> {
    if ((await super._preDelete(options, user)) === false) return false;
    const attack = game.messages.get(this.follows);
    const isClearingLog = (options as { deleteAll?: boolean }).deleteAll;
    if (attack && this.state === "given" && !isClearingLog) await write(attack, { [givenFlag(this.id)]: true });
  }
}

function givenFlag(id: string): string {
  return `flags.${SYSTEM_ID}.criticalsGiven.${id}`;
}

/** Whether an attack's critical was given, and its message has since been deleted. */
export function wasGivenAndDeleted(attack: CardModel, id: string): boolean {
  return foundry.utils.getProperty(attack.parent, givenFlag(id)) === true;
}

export async function postCritical(
  victim: Fighter | null,
  card: PickedCritical,
  { facts, ...rest }: Pick<NewCard, "id" | "audience" | "rolls"> & { facts?: NewCard<"critical">["system"] },
): Promise<CriticalCard> {
  const message = await postCard({
    type: "critical",
    system: { ...facts, card, victim: victim ? { uuid: victim.uuid, ...lookOf(victim) } : {} },
    speaker: victim,
    ...rest,
  });
  return message.system as CriticalCard;
}

/** Posts a card that is already held, for the whole table to see and treat. */
export async function postHeld({ id, name, img, actor, system }: HeldCritical): Promise<void> {
  const { slug, severity, flavor, effect, hindrance } = system;
  const card = { name, img: img ?? "", system: { slug, severity, flavor, effect, hindrance } };
  await postCritical(actor, card, { facts: { state: "given", shows: id ?? "" } });
}
