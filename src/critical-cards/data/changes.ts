// Lists criticals and treatments in a fighter's recent changes, and keeps the fighter's Items in step with the log.
import { type FighterChange, listChange } from "../../flex-edge/data/changes.ts";
import type { Fighter } from "../../flex-edge/data/fighter.ts";
import { isVehicle } from "../../flex-edge/data/vehicle.ts";
import { dealerOf, keepsStory } from "../../flex-edge/hits/falls.ts";
import { markDefeated } from "../../flex-edge/hits/on-tokens.ts";
import { undoIfUnposted } from "../../flex-edge/test/spending.ts";
import { t } from "../../foundry/base/i18n.ts";
import { Refusal, refuse } from "../../foundry/base/refusal.ts";
import { findCard } from "../../foundry/cards/card-model.ts";
import { registerFollowUp } from "../../foundry/log/follow-ups.ts";
import type { StoryEvent } from "../../foundry/log/rules/story.ts";
import { addToStory } from "../../foundry/log/story.ts";
import { CriticalCard, criticalInWords, postCritical } from "./critical-card.ts";
import { type CriticalData, criticalsOf, FROM_LOG, isCritical } from "./critical.ts";
import { givingOf, type ItemSource, resultOf } from "./entries.ts";

async function createOnce(victim: Fighter, item: ItemSource): Promise<void> {
  if (victim.items.has(item._id)) return;
  const data = foundry.utils.deepClone(item) as Item.CreateData;
  const created = await victim.createEmbeddedDocuments("Item", [data], { keepId: true, ...FROM_LOG });
  if (!created?.length) refuse("FLEXEDGE.Refusal.notSaved", { name: item.name });
}

async function giveItem({ entry: { card, message: id } }: FighterChange<"critical">, victim: Fighter): Promise<void> {
  const item = { ...card, _id: id ?? "", type: "critical", system: { ...card.system, key: id } };
  await createOnce(victim, item);
  if (card.system.severity === "final") await markDefeated(victim);
}

async function takeItem({ entry }: FighterChange<"critical">, victim: Fighter): Promise<void> {
  await victim.items.get(entry.message ?? "")?.delete(FROM_LOG as object);
  await markDefeated(victim);
}

async function setFate(victim: Fighter, itemId: string, fate: CriticalData["escape"]["fate"]): Promise<void> {
  const held = victim.items.get(itemId);
  if (isCritical(held) && held.system.isFinal && held.system.escape.fate !== fate)
    await held.system.save({ escape: { fate } }, FROM_LOG);
}

async function applyResult({ entry }: FighterChange<"treated">, victim: Fighter): Promise<void> {
  await setFate(victim, entry.item, entry.passed ? "escaped" : "dead");
  if (entry.passed) await victim.items.get(entry.item)?.delete(FROM_LOG as object);
  await markDefeated(victim);
}

async function reverseResult({ entry }: FighterChange<"treated">, victim: Fighter): Promise<void> {
  // Do not restore the Item if the entry that gave it was undone too.
  const isStillGiven = (givingOf(victim, entry.item)?.status ?? "applied") === "applied";
  if (entry.removed && isStillGiven) await createOnce(victim, entry.removed);
  await setFate(victim, entry.item, "open");
  await markDefeated(victim);
}

async function postExchange({ entry }: FighterChange<"critical">, victim: Fighter): Promise<void> {
  const audience = game.messages.get(entry.exchanged ?? "") ?? entry.readers;
  await postCritical(victim, entry.card, { id: entry.message, audience, data: { storedState: "given" } });
}

async function copyState({ entry }: FighterChange<"critical">): Promise<void> {
  const card = findCard(entry.message ?? "", CriticalCard);
  if (card && card.storedState !== card.state) await card.save({ storedState: card.state });
}

function describeTreatment(change: FighterChange<"treatment">, victim: Fighter): string {
  const { purpose, name } = change.entry;
  const result = resultOf(victim, change)?.entry;
  const test = t(`FLEXEDGE.Held.purpose.${purpose}`, { name });
  return result ? `${test} · ${t(result.passed ? "FLEXEDGE.Card.success" : "FLEXEDGE.Card.failure")}` : test;
}

function refuseSealed({ entry }: FighterChange<"critical">, victim: Fighter, user: User.Implementation) {
  const held = victim.items.get(entry.message ?? "");
  if (user.isGM || !isCritical(held) || !held.system.isSealed) return undefined;
  return new Refusal("FLEXEDGE.Critical.refusal.sealed", { name: held.name });
}

/** Taking back a test that did not pass would give a second try. */
function refuseSecondTry(change: FighterChange<"treatment">, victim: Fighter, user: User.Implementation) {
  return user.isGM || resultOf(victim, change)?.entry.passed ? undefined : new Refusal("FLEXEDGE.Refusal.gmOnly");
}

function tellCritical({ entry }: FighterChange<"critical">, victim: Fighter): StoryEvent | null {
  if (!keepsStory(victim)) return null;
  const { name, img, system } = entry.card;
  const hit = victim.system.replay.lastAnswer(entry.hit ?? "")?.entry;
  const words = { what: name, by: hit ? dealerOf(hit) : "" };
  return { kind: "critical", words, img, tag: `FLEXEDGE.Severity.${system.severity ?? "minor"}` };
}

/** A treated card leaves a scar, which has no effect. A failed treatment is not worth telling, unless it kills. */
function tellResult({ entry }: FighterChange<"treated">, victim: Fighter): StoryEvent | null {
  const { removed, fatal, by = "" } = entry;
  if (!keepsStory(victim)) return null;
  if (fatal) return { kind: isVehicle(victim) ? "wrecked" : "died" };
  if (!removed) return null;
  const kind = removed.system?.severity === "final" ? "escaped" : isVehicle(victim) ? "repaired" : "scar";
  return { kind, words: { what: removed.name, by }, img: removed.img };
}

export function registerCriticalChanges(): void {
  addToStory("critical", tellCritical);
  addToStory("treated", tellResult);
  listChange("critical", ({ entry }) => criticalInWords(entry.card), false, refuseSealed);
  listChange("treatment", describeTreatment, false, refuseSecondTry);

  const kinds = ["critical"] as const;
  registerFollowUp({ name: "exchangeCard", kinds, isNeeded: ({ entry }) => !!entry.exchanged, run: postExchange });
  registerFollowUp({ name: "criticalItem", kinds, run: giveItem, reverse: takeItem });
  registerFollowUp({ name: "criticalState", kinds, when: "byGM", run: copyState, reverse: copyState });
  registerFollowUp({ name: "treatedItem", kinds: ["treated"], run: applyResult, reverse: reverseResult });
  undoIfUnposted("treatmentPosted", ["treatment"]);
}

export async function discardMinor(actor: Fighter): Promise<void> {
  const ids = criticalsOf(actor).flatMap(({ id, system }) => (system.severity === "minor" && id) || []);
  if (ids.length > 0) await actor.deleteEmbeddedDocuments("Item", ids, FROM_LOG as object);
}
