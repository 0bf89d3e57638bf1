// Logs the result of a treatment or an escape test on its victim, and again after each correction.
import { type Fighter, findFighter } from "../../flex-edge/data/fighter.ts";
import type { Purpose } from "../../flex-edge/extension-points/config.ts";
import { TestCard } from "../../flex-edge/test/test-card.ts";
import { t } from "../../foundry/base/i18n.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { cardRequest } from "../../foundry/cards/card-requests.ts";
import { originOf, record } from "../../foundry/log/log.ts";
import type { NewEntry } from "../../foundry/log/rules/replay.ts";
import { givingOf, type ItemSource, resultOf, treatmentBy } from "../data/entries.ts";
import { kindOf, pickFrom } from "../decks/decks.ts";
import { deckFor } from "../rules/decks.ts";

/** The treatment that a test decides, while its result can still change. */
function openTreatment(test: TestCard) {
  const victim = victimOf(test);
  const treatment = victim && treatmentBy(victim, test.id);
  if (!treatment) return null;
  const { item, purpose } = treatment.entry;
  const result = resultOf(victim, treatment)?.entry;
  const held = victim.items.get(item);
  // A treatment can be corrected until the victim rests. A death can be corrected at any time.
  const isOver = treatment.order < victim.system.state.restedAt && (purpose !== "escape" || result?.passed);
  const card = result?.removed ?? (held?.toObject() as ItemSource | undefined);
  return card && !isOver ? { victim, treatment: treatment.entry, result, card } : null;
}

/** The purpose names an Item, whose UUID starts with its actor's. */
function victimOf({ purpose }: TestCard): Fighter | null {
  return findFighter(purpose.uuid.replace(/\.Item\.\w+$/, ""));
}

function isUnfinished(test: TestCard): boolean {
  const open = openTreatment(test);
  return open !== null && open.result?.passed !== test.success;
}

async function apply(test: TestCard): Promise<void> {
  const open = openTreatment(test);
  if (!open || !isUnfinished(test)) return;
  const { victim, treatment, card } = open;
  const { id: cause, item, purpose } = treatment;
  const passed = test.success;
  const id = idFrom(cause, victim.system.replay.lastAnswer(cause)?.entry.id ?? "");
  const roller = test.speakerSeenBy(null);
  const by = test.actor !== victim.uuid && roller && !roller.unseen ? roller.name : undefined;
  const outcome = passed ? { removed: card, by } : { fatal: purpose === "escape" };
  const entries: NewEntry[] = [{ kind: "treated", id, cause, follows: cause, item, passed, ...outcome }];
  if (passed && purpose === "escape") entries.push({ ...(await exchange(victim, item, test)), follows: id });
  await record(victim, entries);
}

/** The Severe card for a Final one. A test that is corrected to a failure and back gives the same card again. */
async function exchange(victim: Fighter, finalId: string, test: TestCard): Promise<NewEntry<"critical">> {
  const id = idFrom(victim.uuid, finalId, "severe");
  const card = givingOf(victim, id)?.entry.card ?? (await pickFrom(deckFor(kindOf(victim), "severe"), victim));
  return { kind: "critical", ...originOf(test.parent), cause: id, message: id, card, exchanged: test.id };
}

function canApplyAlone(test: TestCard): boolean {
  return victimOf(test)?.isOwner === true;
}

export const CRITICAL_PURPOSE: Purpose = {
  label: ({ purpose }) => t(`FLEXEDGE.Held.purpose.${purpose.kind}`, purpose),
  apply,
  canApplyAlone,
  isApplied: (test) => !openTreatment(test),
  hasResult: (test) => openTreatment(test)?.result !== undefined,
  isUnfinished,
  dependsOn: (test) => [victimOf(test)],
  reserved: true,
};

/** Applies a blind or self roll, which does not take effect by itself. */
export const askToApply = cardRequest("critical.apply", TestCard, {}, apply, { canDoAlone: canApplyAlone });
