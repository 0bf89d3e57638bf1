import { givenName, requireInWorld } from "../../foundry/base/actors.ts";
import type { Mode } from "../../foundry/base/generation.ts";
import { t } from "../../foundry/base/i18n.ts";
import { refuse, requireLength } from "../../foundry/base/refusal.ts";
import { applyAfterDice } from "../../foundry/cards/auto-apply.ts";
import { requireMode } from "../../foundry/cards/dice.ts";
import { storedAppearance } from "../../foundry/cards/appearances.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { flag, text, whole } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { requireFighter, withoutDead } from "../data/fighter.ts";
import { aimAt, type Attack, HitCard, type Row, type WaitsFor } from "./hit-card.ts";
import { attackInWords } from "./hit-view.ts";
import { MAX_HEALTH } from "../rules/limits.ts";

declare module "../../foundry/cards/card-model.ts" {
  interface CardTypes {
    harm: HarmCard;
    healing: HarmCard;
  }
}

type Message = ChatMessage.Implementation;

/** Harm or healing that no roll decides. */
export interface Harm {
  kind: "harm" | "direct" | "healing";
  amount: number;
}

const harmCardFields = () => ({
  amount: whole(1, 1, MAX_HEALTH),
  direct: flag(),
  /** What caused it, such as "Falling rocks". */
  label: text(),
  /** The UUID of the document whose link was clicked. The relay clears it unless a GM wrote that link. */
  origin: text(),
});

/** The card of harm or of healing, with a row for each target. */
export class HarmCard extends withFields(HitCard, harmCardFields) implements Harm {
  /** Whether it heals, harms, or harms past armor. */
  get kind(): Harm["kind"] {
    if ((this.parent.type as string) === "healing") return "healing";
    return this.direct ? "direct" : "harm";
  }

  override attackOf(): Attack {
    return { actor: "", kind: this.kind, amount: this.amount, successes: 0, gear: [] };
  }

  override causeSeenBy(): string {
    return this.label;
  }

  /** Harm or healing that a player typed applies automatically only to actors that the player owns. */
  override waitsFor({ victim }: Row): WaitsFor {
    const { author } = this.parent;
    return this.origin !== "" || (author && victim?.system.isDefendedBy(author)) ? "nobody" : "defender";
  }

  /** Hidden from users who can see none of its targets, since the card would reveal that a hidden token is there. */
  override isShownTo(user: User.Implementation): boolean {
    return this.isRollerOrGM(user) || this.hits.some((hit) => !storedAppearance(hit.target, hit, user).unseen);
  }

  override get awaitsReveal(): boolean {
    return true;
  }

  override get summary(): string {
    return [this.label, attackInWords(this), ...this.rowsInWords].filter(Boolean).join(" · ");
  }
}

export function requireAmount(amount: unknown): number {
  if (typeof amount === "number" && Number.isInteger(amount) && amount >= 1 && amount <= MAX_HEALTH) return amount;
  const typed = amount === undefined ? "" : givenName(amount);
  return refuse("FLEXEDGE.Refusal.number", { name: t("FLEXEDGE.Harm.theAmount"), min: 1, max: MAX_HEALTH, typed });
}

interface HealOptions {
  amount: number;
  label?: string;
  mode?: Mode;
}

/** Posts one card for all these targets. `origin` is the document whose link asked for it. */
export async function postHarm(
  given: Actor.Implementation[],
  options: Harm & HealOptions,
  origin = "",
): Promise<Message> {
  const { kind } = options;
  const amount = requireAmount(options.amount);
  const targets = withoutDead([given ?? []].flat().map(requireFighter).map(requireInWorld));
  if (targets.length === 0) refuse("FLEXEDGE.Command.nobody");
  const label = requireLength("label", options.label);
  const message = await postCard({
    type: kind === "healing" ? "healing" : "harm",
    system: { amount, direct: kind === "direct", label, origin, area: true, hits: aimAt([], targets) },
    audience: requireMode(options.mode),
  });
  await applyAfterDice(message.system as HarmCard, false);
  return message;
}

export function harm(targets: Actor.Implementation[], options: HealOptions & { direct?: boolean }): Promise<Message> {
  return postHarm(targets, { ...options, kind: options.direct ? "direct" : "harm" });
}

export function heal(targets: Actor.Implementation[], options: HealOptions): Promise<Message> {
  return postHarm(targets, { ...options, kind: "healing" });
}
