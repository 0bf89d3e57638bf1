// The frame reaches documents as a package would, through Foundry's globals. These are the members that it relies on.
import type { Data } from "../core/utils.ts";

interface App {
  readonly rendered: boolean;
  render(options?: boolean | Data): Promise<unknown>;
  close(options?: Data): Promise<unknown>;
}

export interface Collection<T> extends Iterable<T> {
  size: number;
  contents: T[];
  get(id: string | null | undefined): T | undefined;
}

export interface Doc {
  id: string;
  uuid: string;
  name: string;
  img?: string | null;
  type?: string;
  sort: number;
  documentName: string;
  parent: Doc | null;
  pack: string | null;
  folder?: Doc | null;
  visible: boolean;
  isOwner: boolean;
  ownership?: Record<string, number>;
  apps: Record<string, App>;
  sheet: App | null;
  schema: { fields: Data };
  _source: Data;
  testUserPermission(user: User, level: string | number): boolean;
  validate(options: Data): boolean;
  toObject(): Data;
  toDragData(): Data;
  clone(changes: Data, options: Data): unknown;
  update(changes: Data, options?: Data): Promise<unknown>;
  delete(): Promise<unknown>;
  deleteDialog(): Promise<unknown>;
  exportToJSON(): void;
  importFromJSON(json: string): Promise<unknown>;
  importFromJSONDialog(): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: Data[], options?: Data): Promise<Doc[]>;
  updateEmbeddedDocuments(name: string, changes: Data[]): Promise<Doc[]>;
  deleteEmbeddedDocuments(name: string, ids: string[]): Promise<Doc[]>;
}

export interface DocClass {
  documentName: string;
  TYPES: string[];
  create(data: Data, options?: Data): Promise<Doc | undefined>;
  createDialog(data?: Data, createOptions?: Data, options?: Data): Promise<unknown>;
  canUserCreate(user: User): boolean;
  defaultName(context: Data): string;
  fromDropData(data: Data): Promise<Doc>;
}

export interface Actor extends Doc {
  items: Collection<Doc>;
  effects: Collection<Doc>;
  statuses: Set<string>;
  appliedEffects: (Doc & { statuses: Set<string>; isTemporary: boolean })[];
  getRollData(): unknown;
  isToken: boolean;
  token: TokenDoc | null;
  getTokenDocument(data: Data, options: Data): Promise<TokenDoc>;
  modifyTokenAttribute(attribute: string, value: number, isDelta: boolean, isBar: boolean): Promise<unknown>;
  toggleStatusEffect(id: string, options: Data): Promise<unknown>;
}

interface Bar {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

export interface TokenDoc extends Doc {
  x: number;
  y: number;
  width: number;
  height: number;
  hidden: boolean;
  isSecret: boolean;
  level?: string;
  disposition: number;
  displayBars: number;
  displayName: number;
  texture: { src: string | null };
  actor: Actor | null;
  actorId: string | null;
  combatant: Combatant | null;
  getBarAttribute(name: string): Bar | null;
}

export interface Scene extends Doc {
  active: boolean;
  tokens: Collection<TokenDoc>;
  background?: { src: string | null };
  initialLevel?: { id: string; background: { src: string | null } } | null;
  grid: { size: number };
  dimensions: Record<"width" | "height" | "sceneX" | "sceneY" | "sceneWidth" | "sceneHeight", number>;
  activate(): Promise<unknown>;
}

export interface Combatant extends Doc {
  actor: Actor | null;
  initiative: number | null;
  hidden: boolean;
  isDefeated: boolean;
}

export interface Combat extends Doc {
  turns: Combatant[];
  combatant?: Combatant | null;
  round: number;
  started: boolean;
  startCombat(): Promise<unknown>;
  nextTurn(): Promise<unknown>;
  endCombat(): Promise<unknown>;
  rollAll(): Promise<unknown>;
  rollNPC(): Promise<unknown>;
  resetAll(): Promise<unknown>;
  rollInitiative(ids: string[]): Promise<unknown>;
}

export interface Message extends Doc {
  timestamp: number;
  whisper: string[];
  blind: boolean;
  isAuthor: boolean;
  isContentVisible: boolean;
  renderHTML(options?: Data): Promise<HTMLElement>;
}

interface MessageClass extends DocClass {
  getSpeaker(): Data;
  getSpeakerActor(speaker: unknown): Actor | null;
  getWhisperRecipients(name: string): User[];
}

interface TokenClass extends DocClass {
  createCombatants(tokens: TokenDoc[]): Promise<unknown>;
  deleteCombatants(tokens: TokenDoc[]): Promise<unknown>;
}

interface Macro extends Doc {
  execute(): unknown;
}

interface User extends Doc {
  isGM: boolean;
  active: boolean;
  character: Actor | null;
  targets: Set<unknown>;
  hotbar: Record<string, string>;
  can(permission: string): boolean;
  assignHotbarMacro(macro: Doc | null, slot: number, options?: Data): Promise<unknown>;
}

interface IndexEntry {
  _id: string;
  uuid: string;
  name: string;
  img?: string;
  sort?: number;
  folder?: string | null;
}

export interface Pack {
  collection: string;
  documentName: string;
  title: string;
  visible: boolean;
  locked: boolean;
  folders: Collection<Doc>;
  getIndex(): Promise<Collection<IndexEntry>>;
  getDocument(id: string): Promise<Doc | null | undefined>;
}

export interface WorldCollection<T> extends Collection<T> {
  fromCompendium(document: Doc, options?: Data): Data;
  importFromCompendium(pack: Pack, id: string): Promise<T>;
}

export interface Setting {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope: string;
  config?: boolean;
  choices?: Record<string, string>;
  requiresReload?: boolean;
}

interface SettingMenu {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => App;
}

export interface PackFolder {
  name: string;
  packs?: Iterable<string>;
  folders?: Iterable<PackFolder>;
}

interface Game {
  user: User;
  users: Collection<User>;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Doc>;
  journal: WorldCollection<Doc>;
  tables: WorldCollection<Doc>;
  macros: WorldCollection<Macro>;
  folders: Collection<Doc>;
  messages: Collection<Message> & { export(): void; flush(): Promise<unknown> };
  scenes: WorldCollection<Scene> & { active?: Scene | null };
  combat?: Combat | null;
  packs: Collection<Pack>;
  system: {
    id: string;
    title: string;
    version: string;
    languages?: Iterable<{ lang: string; name: string }>;
    packFolders?: Iterable<PackFolder>;
  };
  i18n: { localize(key: string): string; format(key: string, data: Data): string };
  settings: {
    settings: Map<string, Setting>;
    menus: Map<string, SettingMenu>;
    get(namespace: string, key: string): unknown;
    set(namespace: string, key: string, value: unknown): Promise<unknown>;
  };
}

interface Roll {
  formula: string;
  total: number;
  evaluate(): Promise<Roll>;
  toMessage(data: Data, options?: Data): Promise<unknown>;
}

interface Host {
  game: Game;
  CONFIG: {
    statusEffects: { id: string; name: string; img: string; hud?: unknown }[];
    specialStatusEffects: { DEFEATED: string };
  };
  ui: { chat: { processMessage(text: string): Promise<unknown> } };
  Roll: { create(formula: string, data?: unknown): Roll; validate(formula: string): boolean };
  foundry: { abstract: { Document: DocClass & { prototype: Doc } } };
  fromUuid(uuid: string, options?: Data): Promise<Doc | null>;
  getDocumentClass(name: "ChatMessage"): MessageClass;
  getDocumentClass(name: "Token"): TokenClass;
  getDocumentClass(name: string): DocClass;
}

export const host = globalThis as unknown as Host;

export function localize(key: string): string {
  return key ? host.game.i18n.localize(key) : "";
}
