import { isFighter } from "../flex-edge/data/fighter.ts";
import { vehiclesOf } from "../flex-edge/data/vehicle.ts";
import { FLEX_EDGE } from "../flex-edge/extension-points/config.ts";
import { markDefeated } from "../flex-edge/hits/on-tokens.ts";
import { selectedActors, targetedActors } from "../foundry/base/actors.ts";
import { plays } from "../foundry/base/games.ts";
import { attempt } from "../foundry/base/refusal.ts";
import { loadPartials, template } from "../foundry/base/templates.ts";
import { registerCard } from "../foundry/cards/card-model.ts";
import { registerSettingsButton, registerTokenTool } from "../foundry/interface/gm-tools.ts";
import { isFromLog } from "../foundry/log/log.ts";
import { enqueue } from "../foundry/relay/relay.ts";
import { redrawSheetsFor } from "../foundry/sheets/actor-sheet.ts";
import { registerType } from "../foundry/sheets/base-sheet.ts";
import { CRITICAL_HANDLER } from "./critical-view.ts";
import { discardMinor, registerCriticalChanges } from "./data/changes.ts";
import { CriticalCard } from "./data/critical-card.ts";
import { CriticalData, criticalsAre, criticalsOf, isCritical, registerSettings } from "./data/critical.ts";
import { copyDecks, registerDecks } from "./decks/decks.ts";
import { openCriticalDialog, registerCriticalCommand } from "./drawing/draw-dialog.ts";
import { CriticalRoll } from "./drawing/draw.ts";
import { drawAutomatically, HIT_PART } from "./drawing/hit-part.ts";
import { CriticalSheet, SHEET_PARTS } from "./sheets/critical-sheets.ts";
import { CRITICAL_PURPOSE } from "./treating/test-result.ts";

export function registerCriticalCards(): void {
  CONFIG.Dice.rolls.push(CriticalRoll as typeof Roll);
  registerType("Item", "critical", CriticalData, CriticalSheet);
  registerCard("critical", CriticalCard, CRITICAL_HANDLER);
  loadPartials(template("critical-cards/treating/held-state"), template("critical-cards/card-effect"));
  registerSettings();
  const button = { name: "FLEXEDGE.Decks.name", label: "FLEXEDGE.Decks.copy", hint: "FLEXEDGE.Decks.hint" };
  registerSettingsButton("copyDecks", { ...button, icon: "fa-solid fa-copy" }, copyDecks);
  registerDecks();
  registerCriticalChanges();
  extendFlexEdge();
  watchHeldCriticals();
  registerTokenTool({
    name: "drawCritical",
    title: "FLEXEDGE.Critical.draw",
    icon: "fa-solid fa-skull",
    isOffered: () => plays("flexEdge") && !criticalsAre("off"),
    open: () => openCriticalDialog(targetedActors()[0] ?? selectedActors()[0]),
  });
  registerCriticalCommand();
}

function extendFlexEdge(): void {
  const { steps } = FLEX_EDGE;
  FLEX_EDGE.criticalsOn = () => !criticalsAre("off");
  FLEX_EDGE.hindrances.push((actor) => criticalsOf(actor).map(({ name, system }) => ({ name, ...system.hindrance })));
  FLEX_EDGE.outOfFight.push((actor) =>
    criticalsOf(actor).some(({ system }) => system.isFinal && system.escape.fate !== "escaped"),
  );
  FLEX_EDGE.sheetParts.push(...SHEET_PARTS);
  FLEX_EDGE.hitRowParts.push(HIT_PART);
  Object.assign(FLEX_EDGE.purposes, { treat: CRITICAL_PURPOSE, repair: CRITICAL_PURPOSE, escape: CRITICAL_PURPOSE });
  steps.afterHit.push(drawAutomatically);
  steps.afterFight.push(discardMinor);
  steps.afterRest.push(discardMinor);
}

function watchHeldCriticals(): void {
  // The log's own follow-ups set the defeated mark. After an edit by hand, whoever made the edit sets it.
  const mark = (item: Item.Implementation, options: object, userId: string, changedTier = false): void => {
    const { actor } = item;
    if (userId !== game.user.id || isFromLog(options) || !isCritical(item) || !isFighter(actor) || actor.pack) return;
    if (item.system.isFinal || changedTier) void attempt(() => enqueue(() => markDefeated(actor)));
  };
  Hooks.on("createItem", (item, options, userId) => mark(item, options, userId));
  Hooks.on("deleteItem", (item, options, userId) => mark(item, options, userId));
  Hooks.on("updateItem", (item, { system }, options, userId) =>
    mark(item, options, userId, "severity" in (system ?? {})),
  );
  // A sheet shows whether a card's test has been rolled.
  redrawSheetsFor((actor) => [
    "Settings",
    ...[actor, ...vehiclesOf(actor)].flatMap(criticalsOf).map(({ system }) => `ChatMessage.${system.testId}`),
  ]);
}
