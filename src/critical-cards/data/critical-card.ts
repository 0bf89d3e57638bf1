import type { Fighter } from "../../flex-edge/data/fighter.ts";
import { nameOf } from "../../foundry/base/actors.ts";
import { t } from "../../foundry/base/i18n.ts";
import { CardModel } from "../../foundry/cards/card-model.ts";
import { type NewCard, postCard } from "../../foundry/cards/post.ts";
import { isSecret } from "../../foundry/cards/visibility.ts";
import { type Field, group, oneOf, text, whole } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import type { Picked } from "../decks/read.ts";
import { COUNTED, type Counted, type Counts } from "../rules/adjustments.ts";
import { printSchema } from "./critical.ts";

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    critical: CriticalCard;
  }
}

const criticalCardFields = () => ({
  /** An actor's UUID, with its name at the time. Blank in a draw for no one. */
  victim: group({ uuid: text(), name: text() }),
  card: group({ name: text(), img: text(), system: group(printSchema()) }),
  counts: group(Object.fromEntries(COUNTED.map((name) => [name, whole(0)])) as Record<Counted, Field<number>>),
  state: oneOf(["drawn", "given", "undone"]),
});

/** A drawn card in chat. It is posted before the victim gets anything, so that a retry never draws again. */
export class CriticalCard extends withFields(CardModel, criticalCardFields) {
  /** A card on a sheet would give a hidden draw away. */
  get waitsForReveal(): boolean {
    return this.follows ? this.isHidden : isSecret(this.parent);
  }
}

export async function postCritical(
  victim: Fighter | null,
  card: Picked,
  { counts = {}, ...rest }: Pick<NewCard, "id" | "audience" | "rolls"> & { counts?: Partial<Counts> },
): Promise<CriticalCard> {
  const message = await postCard({
    type: "critical",
    system: { card, counts, victim: victim ? { uuid: victim.uuid, name: nameOf(victim) } : {} },
    summary: t("FLEXEDGE.Critical.summary", { tier: t(`FLEXEDGE.Severity.${card.system.severity}`), name: card.name }),
    speaker: victim,
    ...rest,
  });
  return message.system as CriticalCard;
}
