import type { Data } from "../../common/objects.ts";
import type { Manifest } from "../../common/protocol.ts";
import type { Collection } from "./collections/collection.ts";
import type { CompendiumCollection } from "./collections/compendium.ts";
import type { Combats, Scenes, Users, WorldCollection } from "./collections/world.ts";
import type { TypeDataModel } from "./data/model.ts";
import type { Roll } from "./dice/roll.ts";
import type { Actor } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { ClientDocument } from "./documents/client-document.ts";
import type { Combat } from "./documents/combat.ts";
import type { Item } from "./documents/item.ts";
import type { Folder, JournalEntry } from "./documents/journal.ts";
import type { Macro } from "./documents/macro.ts";
import type { RollTable } from "./documents/roll-table.ts";
import type { Scene } from "./documents/scene.ts";
import type { TokenDocument } from "./documents/token.ts";
import type { User } from "./documents/user.ts";
import type { Localization } from "./i18n.ts";
import type { ClientSettings, Setting } from "./settings.ts";
import type { Status } from "./statuses.ts";
import { violation } from "./strict.ts";

export interface Game {
  ready: boolean;
  system: Manifest;
  modules: Collection<Manifest & { active: boolean }>;
  documentTypes: Record<string, string[]>;
  i18n: Localization;
  settings: ClientSettings;
  userId: string;
  readonly user: User;
  readonly combat: Combat | null;
  collections: Collection<WorldCollection>;
  users: Users;
  folders: WorldCollection<Folder>;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  scenes: Scenes;
  combats: Combats;
  journal: WorldCollection<JournalEntry>;
  macros: WorldCollection<Macro>;
  tables: WorldCollection<RollTable>;
  messages: WorldCollection<ChatMessage>;
  packs: Collection<CompendiumCollection>;
}

export interface DocumentConfig {
  documentClass: typeof ClientDocument;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
  sheetClasses: Record<string, Record<string, { cls: new (options: Data) => Application; default: boolean }>>;
}

interface Config {
  Dice: { rolls: (typeof Roll)[]; randomUniform: () => number };
  Combat: { initiative: { formula: string | null; decimals: number } };
  statusEffects: Status[];
  specialStatusEffects: { DEFEATED: string };
  sounds: { dice: string };
}

// Core uses these two directly, so that `preview.used` lists only what came through their guarded globals.
export const game = { ready: false } as Game;
export const CONFIG = {} as Config;

export function configOf(type: string): DocumentConfig {
  return (
    (Reflect.get(CONFIG, type) as DocumentConfig | undefined) ?? violation(`The preview has no ${type} documents.`)
  );
}

interface Documents {
  Actor: Actor;
  ChatMessage: ChatMessage;
  Combat: Combat;
  Setting: Setting;
  Token: TokenDocument;
}

/** Makes an unsaved document of the configured class. */
export function construct<K extends keyof Documents>(
  type: K,
  ...args: ConstructorParameters<typeof ClientDocument>
): Documents[K] {
  return new (getDocumentClass(type))(...args) as Documents[K];
}

export const getDocumentClass = (type: string): typeof ClientDocument => configOf(type).documentClass;

export interface Application {
  id: string;
  render(options?: Data | boolean, more?: Data): unknown;
  close(options?: Data): unknown;
}

export interface Placeable {
  document: TokenDocument;
}

/** What core needs of the frame, which it reaches as Foundry does: through globals. */
interface Frame {
  ui: {
    notifications: Record<"info" | "warn" | "error", (message: string) => unknown>;
    chat: {
      postOne(message: ChatMessage, options?: Data): unknown;
      updateMessage(message: ChatMessage, options?: Data): unknown;
      deleteMessage(id: string, options?: Data): unknown;
      processMessage(text: string, options?: Data): Promise<unknown>;
    };
  };
  canvas: {
    scene: Scene | null;
    draw(scene: Scene | null): Promise<unknown>;
    tokens?: { controlled: Placeable[]; get(id: string): Placeable | undefined };
  };
  foundry: {
    applications: {
      api: { DialogV2: { confirm(options: Data): Promise<unknown> } };
      handlebars: { renderTemplate(path: string, context: Data): Promise<string> };
      ux: { TextEditor: { implementation: { enrichHTML(html: string, options?: Data): Promise<string> } } };
    };
  };
}

export const frame = globalThis as unknown as Frame;
