import { type Fighter, findFighter } from "../../flex-edge/data/fighter.ts";
import { t } from "../../foundry/base/i18n.ts";
import { appearanceOf } from "../../foundry/base/sight.ts";
import { isSecret } from "../../foundry/base/visibility.ts";
import { CardModel } from "../../foundry/cards/card-model.ts";
import { appearanceFields, storedAppearance } from "../../foundry/cards/appearances.ts";
import { type NewCard, postCard } from "../../foundry/cards/post.ts";
import { count, type Field, group, oneOf, text, whole } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { COUNTED, type Counted } from "../rules/score.ts";
import { criticalTextFields, findHeldCritical, type HeldCritical } from "./critical.ts";
import { givingOf, type PickedCritical } from "./entries.ts";

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    critical: CriticalCard;
  }
}

const criticalCardFields = () => ({
  /** An actor's UUID, with its appearance at the time. Blank if the draw has no victim. */
  victim: group({ uuid: text(), ...appearanceFields() }),
  card: group({ name: text(), img: text(), system: group(criticalTextFields()) }),
  counts: group(Object.fromEntries(COUNTED.map((name) => [name, whole(0)])) as Record<Counted, Field<number>>),
  /** The hit that earned it, if one did: the id of its entry, and its row's cause. */
  hit: group({ id: text(), cause: text() }),
  /** The position of the victim's log when it was drawn. */
  position: count(),
  /** A copy of `state`, to show once the victim is deleted or its log has been folded. */
  storedState: oneOf(["drawn", "given", "undone"]),
  /** For a card that is posted from a sheet and not drawn: the id of its Item. */
  shows: text(),
});

/** The chat card of a drawn critical. It is posted before the victim gets anything, so that a retry never draws again. */
export class CriticalCard extends withFields(CardModel, criticalCardFields) {
  override get summary(): string {
    return criticalInWords(this.card);
  }

  /** Whether the victim has been given it, as their log says. It is undone with the hit that earned it. */
  get state(): CriticalCard["storedState"] {
    const victim = findFighter(this.victim.uuid);
    const giving = victim && givingOf(victim, this.id);
    if (giving) return giving.status === "applied" ? "given" : "undone";
    if (!victim || this.storedState !== "drawn") return this.storedState;
    const { replay } = victim.system;
    const hit = replay.lastAnswer(this.hit.cause);
    const isHitUndone = hit && (hit.entry.id !== this.hit.id || hit.status !== "applied");
    if (isHitUndone) return "undone";
    return replay.isClosed(this.id, this.position) ? "given" : "drawn";
  }

  /** The victim's name, as this user sees it. */
  get victimName(): string {
    return storedAppearance(this.victim.uuid, this.victim).name;
  }

  /** Whether the victim gets it only once it is revealed, since their sheet would give a hidden draw away. */
  get waitsForReveal(): boolean {
    return this.follows ? this.isHidden : isSecret(this.parent);
  }

  /** The id of the Item that the victim holds, or would hold. */
  get itemId(): string {
    return this.shows || this.id;
  }

  /** The victim's Item, while they hold it. */
  get held(): HeldCritical | null {
    return findHeldCritical(`${this.victim.uuid}.Item.${this.itemId}`);
  }

  /** Whether this user should give it now: it has been revealed, or the tab that drew it closed too early. */
  get isDue(): boolean {
    return this.state === "drawn" && !this.waitsForReveal && findFighter(this.victim.uuid)?.isOwner === true;
  }
}

export function criticalInWords({ name, system }: PickedCritical): string {
  return t("FLEXEDGE.Critical.summary", { tier: t(`FLEXEDGE.Severity.${system.severity ?? "minor"}`), name });
}

export async function postCritical(
  victim: Fighter | null,
  card: PickedCritical,
  { data, ...rest }: Pick<NewCard, "id" | "audience" | "rolls"> & { data?: NewCard<"critical">["system"] },
): Promise<CriticalCard> {
  const message = await postCard({
    type: "critical",
    system: {
      ...data,
      card,
      ...(victim && {
        victim: { uuid: victim.uuid, ...appearanceOf(victim) },
        position: victim.system.replay.position,
      }),
    },
    speaker: victim,
    ...rest,
  });
  return message.system as CriticalCard;
}

/** Posts a card that is already held, for the whole table to see and treat. */
export async function postHeld({ id, name, img, actor, system }: HeldCritical): Promise<void> {
  const { slug, severity, flavor, effect, hindrance } = system;
  const card = { name, img: img ?? "", system: { slug, severity, flavor, effect, hindrance } };
  await postCritical(actor, card, { data: { storedState: "given", shows: id ?? "" } });
}
