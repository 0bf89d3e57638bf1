import { vehiclesOf } from "../flex-edge/data/vehicle.ts";
import { FLEX_EDGE } from "../flex-edge/extension-points/config.ts";
import { markDefeatedSoon } from "../flex-edge/hits/on-tokens.ts";
import { selectedActors, targetedActors } from "../foundry/base/actors.ts";
import { plays } from "../foundry/base/games.ts";
import { loadPartials, template } from "../foundry/base/templates.ts";
import { registerCard } from "../foundry/cards/card-model.ts";
import { registerSettingsButton, registerTokenTool } from "../foundry/interface/gm-tools.ts";
import { followOnSheets } from "../foundry/sheets/actor-sheet.ts";
import { registerType } from "../foundry/sheets/register-type.ts";
import { CRITICAL_HANDLER } from "./critical-view.ts";
import { CriticalCard } from "./data/critical-card.ts";
import { CriticalData, criticalsOf, isCritical } from "./data/critical.ts";
import { criticalsAre, registerSettings } from "./data/settings.ts";
import { copyDecks } from "./decks/copy.ts";
import { registerCriticalCommand } from "./drawing/command.ts";
import { CriticalRoll } from "./drawing/critical-roll.ts";
import { openCriticalDialog } from "./drawing/draw-dialog.ts";
import { drawByItself, HIT_PART, undoCritical } from "./drawing/hit-part.ts";
import { discardMinor } from "./drawing/ledger.ts";
import { CriticalSheet, SHEET_PARTS } from "./sheets/critical-sheets.ts";
import { CRITICAL_PURPOSE, followTestsForCriticals } from "./treating/test-result.ts";

export function registerCriticalCards(): void {
  CONFIG.Dice.rolls.push(CriticalRoll as typeof Roll);
  registerType("Item", "critical", CriticalData, CriticalSheet);
  registerCard("critical", CriticalCard, CRITICAL_HANDLER);
  loadPartials(template("critical-cards/treating/held-state"), template("critical-cards/card-effect"));
  registerSettings();
  const button = { name: "FLEXEDGE.Decks.name", label: "FLEXEDGE.Decks.copy", hint: "FLEXEDGE.Decks.hint" };
  registerSettingsButton("copyDecks", { ...button, icon: "fa-solid fa-copy" }, copyDecks);
  joinFlexEdge();
  followHeldCriticals();
  followTestsForCriticals();
  registerTokenTool({
    name: "drawCritical",
    title: "FLEXEDGE.Critical.draw",
    icon: "fa-solid fa-skull",
    isOffered: () => plays("flexEdge") && !criticalsAre("off"),
    open: () => openCriticalDialog(targetedActors()[0] ?? selectedActors()[0]),
  });
  registerCriticalCommand();
}

function joinFlexEdge(): void {
  const { steps } = FLEX_EDGE;
  FLEX_EDGE.criticalsOn = () => !criticalsAre("off");
  FLEX_EDGE.hindrances.push((actor) => criticalsOf(actor).map(({ name, system }) => ({ name, ...system.hindrance })));
  FLEX_EDGE.outOfFight.push((actor) =>
    criticalsOf(actor).some(({ system }) => system.isFinal && system.escape.fate !== "escaped"),
  );
  FLEX_EDGE.sheetParts.push(...SHEET_PARTS);
  FLEX_EDGE.hitRowParts.push(HIT_PART);
  Object.assign(FLEX_EDGE.purposes, { treat: CRITICAL_PURPOSE, repair: CRITICAL_PURPOSE, escape: CRITICAL_PURPOSE });
  steps.afterHit.push(drawByItself);
  steps.beforeUndo.push(undoCritical);
  steps.afterFight.push(discardMinor);
  steps.afterRest.push(discardMinor);
}

function followHeldCriticals(): void {
  const mark = (item: Item.Implementation, userId: string, changedTier = false): void => {
    if (isCritical(item) && item.actor && (item.system.isFinal || changedTier)) markDefeatedSoon(item.actor, userId);
  };
  Hooks.on("createItem", (item, _options, userId) => mark(item, userId));
  Hooks.on("deleteItem", (item, _options, userId) => mark(item, userId));
  Hooks.on("updateItem", (item, { system }, _options, userId) => mark(item, userId, "severity" in (system ?? {})));
  // A sheet shows whether a card's test has been rolled.
  followOnSheets((actor) => [
    "Settings",
    ...[actor, ...vehiclesOf(actor)].flatMap(criticalsOf).map(({ system }) => `ChatMessage.${system.testId}`),
  ]);
}
