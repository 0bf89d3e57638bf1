import { givenName, requireInWorld } from "../../foundry/base/actors.ts";
import type { Mode } from "../../foundry/base/generation.ts";
import { counted, t } from "../../foundry/base/i18n.ts";
import { refuse } from "../../foundry/base/refusal.ts";
import { proceedAfterDice } from "../../foundry/cards/card-requests.ts";
import { requireMode } from "../../foundry/cards/dice.ts";
import { postCard } from "../../foundry/cards/post.ts";
import { flag, text, whole } from "../../foundry/data/fields.ts";
import { withFields } from "../../foundry/data/system-model.ts";
import { findFighter, requireFighter } from "../data/fighter.ts";
import { aimAt, type Awaited, type Dealt, type Hit, HitCard } from "../hits/hit-card.ts";
import { requireAlive } from "../hits/settling.ts";
import { MAX_HEALTH } from "../rules/limits.ts";
import type { Pool } from "../rules/pool.ts";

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

  override dealtBy(): Dealt {
    return { kind: this.kind, amount: this.amount, successes: 0, gear: [] };
  }

  override causeOf(): string {
    return this.label;
  }

  /** What a player merely types takes effect by itself only on those whom they own. */
  override waitsFor({ target }: Hit): Awaited {
    const { author } = this.parent;
    const hasRight = this.origin !== "" || (author && findFighter(target)?.system.isDefendedBy(author));
    return hasRight ? "nobody" : "defender";
  }

  override get awaitsReveal(): boolean {
    return true;
  }

  override get summary(): string {
    return [this.label, harmInWords(this), ...this.rowsInWords].filter(Boolean).join(" · ");
  }

  // Modules read a test's documented fields from any card with rows. This one reads as a pass with no roller or dice.
  readonly actor = "";
  readonly situation = "normal";
  readonly attack = false;
  readonly helper = { actor: "" };
  readonly ability = { uuid: "", name: "" };
  readonly successes = 0;
  readonly success = true;
  readonly pool: Pool = { check: 0, edge: 0 };

  /** Its label, where a test has the name of its skill. */
  get skill(): { name: string } {
    return { name: this.label };
  }

  /** Whether it is a healing, and not harm. */
  get heals(): boolean {
    return this.kind === "healing";
  }

  /** What each target takes. A healing deals none. */
  get damage(): number {
    return this.heals ? 0 : this.amount;
  }
}

export function harmInWords({ kind, amount }: Harm): string {
  return counted(`FLEXEDGE.Harm.title.${kind}`, amount);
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
  const targets = [given ?? []].flat().map(requireFighter).map(requireInWorld);
  if (targets.length === 0) refuse("FLEXEDGE.Command.nobody");
  if (kind === "healing") for (const target of targets) requireAlive(target);
  const label = options.label?.trim() ?? "";
  const message = await postCard({
    type: kind === "healing" ? "healing" : "harm",
    system: { amount, direct: kind === "direct", label, origin, area: true, hits: aimAt([], targets) },
    audience: requireMode(options.mode),
  });
  const card = message.system as HarmCard;
  if (card.mayProceed) await proceedAfterDice(card, false);
  return message;
}

export function harm(targets: Actor.Implementation[], options: HealOptions & { direct?: boolean }): Promise<Message> {
  return postHarm(targets, { ...options, kind: options.direct ? "direct" : "harm" });
}

export function heal(targets: Actor.Implementation[], options: HealOptions): Promise<Message> {
  return postHarm(targets, { ...options, kind: "healing" });
}
