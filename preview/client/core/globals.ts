import * as objects from "../../common/objects.ts";
import { Collection } from "./collections/collection.ts";
import { CompendiumCollection } from "./collections/compendium.ts";
import { CONST } from "./constants.ts";
import { ArrayField, SchemaField, SetField } from "./data/compound-fields.ts";
import { DataFieldOperator, ForcedDeletion, ForcedReplacement } from "./data/diff.ts";
import { EmbeddedDataField } from "./data/document-fields.ts";
import { DataField } from "./data/field.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import * as simpleFields from "./data/simple-fields.ts";
import { randomUniform } from "./dice/random.ts";
import { Roll } from "./dice/roll.ts";
import * as terms from "./dice/terms.ts";
import { ActiveEffect, ActiveEffectTypeDataModel } from "./documents/active-effect.ts";
import { Actor } from "./documents/actor.ts";
import { Adventure } from "./documents/adventure.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat } from "./documents/combat.ts";
import { Combatant } from "./documents/combatant.ts";
import { Document } from "./documents/document.ts";
import { Item } from "./documents/item.ts";
import { Folder, JournalEntry, JournalEntryPage } from "./documents/journal.ts";
import { Macro } from "./documents/macro.ts";
import { RollTable, TableResult } from "./documents/roll-table.ts";
import { Level, Scene } from "./documents/scene.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { generation } from "./generation.ts";
import { declareHooks, Hooks } from "./hooks.ts";
import { Localization } from "./i18n.ts";
import { MODES } from "./modes.ts";
import { Setting } from "./settings.ts";
import { CONFIG, game, getDocumentClass } from "./state.ts";
import { coreStatuses } from "./statuses.ts";
import { guard, offer, retire } from "./strict.ts";
import { debounce, escapeHTML, isNewerVersion, mergeObject, Semaphore } from "./utils.ts";
import { fromUuid, fromUuidSync, parseUuid } from "./uuid.ts";

export const DOCUMENT_CLASSES = {
  ActiveEffect,
  Actor,
  Adventure,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  ...(generation >= 14 && { Level }),
  Macro,
  RollTable,
  Scene,
  Setting,
  TableResult,
  TokenDocument,
  User,
};

function installNamespaces(): void {
  const {
    deepClone,
    duplicate,
    expandObject,
    flattenObject,
    getProperty,
    hasProperty,
    isEmpty,
    randomID,
    setProperty,
  } = objects;
  offer("foundry.utils", { deepClone, duplicate, expandObject, flattenObject, getProperty, hasProperty, isEmpty });
  offer("foundry.utils", { randomID, setProperty, debounce, escapeHTML, isNewerVersion, mergeObject });
  offer("foundry.utils", { Collection, Semaphore, fromUuid, fromUuidSync, parseUuid, getDocumentClass });
  offer("foundry.abstract", { DataModel, TypeDataModel, Document });
  offer("foundry.data.fields", {
    ...simpleFields,
    DataField,
    ArrayField,
    SchemaField,
    SetField,
    EmbeddedDataField,
  });
  offer("foundry.dice", { Roll });
  offer("foundry.dice.terms", { ...terms });
  offer("foundry.documents", DOCUMENT_CLASSES);
  offer("foundry.documents.collections", { CompendiumCollection });
  offer("foundry.helpers", { Hooks, Localization });
  const constants = Object.entries(CONST).map(([name, value]) => [
    name,
    typeof value === "object" ? guard(`CONST.${name}`, value) : value,
  ]);
  offer("CONST", Object.fromEntries(constants) as object);
  offer("foundry", { CONST: Reflect.get(globalThis, "CONST") as object });
  if (generation < 14) return;
  offer("foundry.data.operators", { DataFieldOperator, ForcedDeletion, ForcedReplacement });
  Object.assign(globalThis, {
    _del: new ForcedDeletion(),
    _replace: ForcedReplacement.create,
    _loc: game.i18n.localize.bind(game.i18n),
  });
}

function installConfig(): void {
  const extras: Record<string, object> = {
    ActiveEffect: generation >= 14 ? { dataModels: { base: ActiveEffectTypeDataModel } } : { legacyTransferral: false },
    Actor: { trackableAttributes: {} },
    ChatMessage: generation >= 14 ? { modes: MODES } : {},
    Combat: { initiative: { formula: null, decimals: 2 } },
  };
  for (const documentClass of Object.values(DOCUMENT_CLASSES)) {
    const name = documentClass.documentName;
    const config = {
      documentClass,
      dataModels: {},
      typeLabels: {},
      typeIcons: {},
      sheetClasses: {},
      compendiumIndexFields: [],
    };
    Reflect.set(CONFIG, name, guard(`CONFIG.${name}`, { ...config, ...extras[name] }));
    declareHooks(new RegExp(`^(preCreate|preUpdate|preDelete|create|update|delete)${name}$`));
  }
  const dice = { rolls: [Roll], terms: { d: terms.Die, f: terms.FateDie }, randomUniform };
  CONFIG.Dice = guard("CONFIG.Dice", { ...dice, ...(generation < 14 && { rollModes: MODES }) });
  CONFIG.statusEffects = coreStatuses();
  CONFIG.specialStatusEffects = guard("CONFIG.specialStatusEffects", { DEFEATED: "dead" });
  CONFIG.sounds = guard("CONFIG.sounds", { dice: "sounds/dice.wav" });
}

/** Puts up Foundry's globals, as they stand before any package's script runs. */
export function installGlobals(): void {
  installNamespaces();
  installConfig();
  Object.assign(globalThis, DOCUMENT_CLASSES, { Hooks, Roll, fromUuid, fromUuidSync, getDocumentClass });
  Object.assign(globalThis, {
    game: guard("game", game, ["dice3d", "babele"]),
    CONFIG: guard("CONFIG", CONFIG, ["FLEX_EDGE"]),
  });
  Object.assign(Math, { clamp: (value: number, min: number, max: number) => Math.min(Math.max(value, min), max) });
  retire(Math, "clamped", "Math.clamped", "Math.clamp");
  for (const kind of generation >= 14 ? ["Actor", "Token"] : []) {
    retire(Combat.prototype, `getCombatantBy${kind}`, `Combat#getCombatantBy${kind}`, `getCombatantsBy${kind}`);
  }
  declareHooks("init", "i18nInit", "setup", "ready", "userConnected", "clientSettingChanged", "modifyTokenAttribute");
  declareHooks(
    "renderChatMessageHTML",
    "combatStart",
    "combatRound",
    "combatTurn",
    "preImportAdventure",
    "importAdventure",
  );
}
