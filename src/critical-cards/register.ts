import { TestCard } from "../flex-edge/chat/test-card.ts";
import { FLEX_EDGE } from "../flex-edge/config.ts";
import { markDefeatedSoon } from "../flex-edge/fight/defeat.ts";
import { selectedActors, targetedActors } from "../foundry/actors.ts";
import { registerCard } from "../foundry/cards/card-model.ts";
import { plays } from "../foundry/games.ts";
import { registerTokenTool } from "../foundry/gm-tools.ts";
import { registerType } from "../foundry/register-type.ts";
import { redrawSheets } from "../foundry/sheets/actor-sheet.ts";
import { loadPartials, template } from "../foundry/templates.ts";
import { CriticalCard } from "./chat/critical-card.ts";
import { CRITICAL_FACE } from "./chat/critical-face.ts";
import { drawByItself, HIT_PART, undoCritical } from "./chat/hit-part.ts";
import { registerCriticalCommand } from "./commands.ts";
import { CriticalData, heldBy, isCritical } from "./data/critical.ts";
import { CriticalRoll } from "./dice/critical-roll.ts";
import { openCriticalDialog } from "./dice/draw-dialog.ts";
import { discardMinor } from "./held/ledger.ts";
import { CARD_TEST } from "./held/test-result.ts";
import { criticalsAre, registerSettings } from "./settings.ts";
import { CriticalSheet } from "./sheets/critical-sheet.ts";
import { SHEET_PARTS } from "./sheets/sheet-parts.ts";

export function registerCriticalCards(): void {
  CONFIG.Dice.rolls.push(CriticalRoll as typeof Roll);
  registerType("Item", "critical", CriticalData, CriticalSheet);
  registerCard("critical", CriticalCard, CRITICAL_FACE);
  loadPartials(template("critical-cards/held-state"), template("critical-cards/card-effect"));
  registerSettings();
  joinFlexEdge();
  followHeldCards();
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
  FLEX_EDGE.hindrances.push((actor) => heldBy(actor).map(({ name, system }) => ({ name, ...system.hindrance })));
  FLEX_EDGE.outOfFight.push((actor) =>
    heldBy(actor).some(({ system }) => system.isFinal && system.escape.fate !== "escaped"),
  );
  FLEX_EDGE.sheetParts.push(...SHEET_PARTS);
  FLEX_EDGE.hitRowParts.push(HIT_PART);
  Object.assign(FLEX_EDGE.purposes, { treat: CARD_TEST, repair: CARD_TEST, escape: CARD_TEST });
  steps.afterHit.push(drawByItself);
  steps.beforeUndo.push(undoCritical);
  steps.afterFight.push(discardMinor);
  steps.afterRest.push(discardMinor);
}

function followHeldCards(): void {
  const mark = (item: Item.Implementation, userId: string, changedTier = false): void => {
    if (isCritical(item) && item.actor && (item.system.isFinal || changedTier)) markDefeatedSoon(item.actor, userId);
  };
  Hooks.on("createItem", (item, _options, userId) => mark(item, userId));
  Hooks.on("deleteItem", (item, _options, userId) => mark(item, userId));
  Hooks.on("updateItem", (item, { system }, _options, userId) => mark(item, userId, "severity" in (system ?? {})));
  // A sheet shows whether a card's test has been rolled.
  const redraw = ({ system }: ChatMessage.Implementation): void => {
    if (system instanceof TestCard && system.servedPurpose === CARD_TEST) redrawSheets();
  };
  for (const verb of ["create", "delete"] as const) Hooks.on(`${verb}ChatMessage`, redraw);
}
