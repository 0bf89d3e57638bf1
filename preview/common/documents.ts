import type { Data } from "./objects.ts";

/** Each kind of world document and its collection, in the order in which they load. */
export const WORLD_COLLECTIONS = {
  Setting: "settings",
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
  ChatMessage: "messages",
} as const;

export type WorldType = keyof typeof WORLD_COLLECTIONS;
export type StoredWorld = Record<(typeof WORLD_COLLECTIONS)[WorldType], Data[]>;

export const isWorldType = (type: string): type is WorldType => Object.hasOwn(WORLD_COLLECTIONS, type);

const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens", Level: "levels" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
};

/** The field that holds each kind of document embedded in this kind. */
export const embeddedIn = (type: string): Record<string, string> => EMBEDDED[type] ?? {};

/** The kinds of document that an Adventure carries, in the order in which they are imported. */
export const ADVENTURE_TYPES = [
  "Actor",
  "Combat",
  "Item",
  "JournalEntry",
  "Scene",
  "RollTable",
  "Macro",
  "Folder",
] as const;

export const isId = (id: unknown): id is string => typeof id === "string" && /^[a-zA-Z0-9]{16}$/.test(id);

export const listOf = (value: unknown): Data[] => (Array.isArray(value) ? (value as Data[]) : []);

export const DEFAULT_LEVEL = "defaultLevel0000";

/** The levels that V14 gives a scene that has none. */
export const defaultLevels = (name: unknown, src: unknown = null): Data[] => [
  { _id: DEFAULT_LEVEL, name, background: { src } },
];

export const USERS = {
  gm: { _id: "previewGM1000000", name: "Gamemaster", role: 4, color: "#b5542d" },
  gm2: { _id: "previewGM2000000", name: "Second GM", role: 4, color: "#8a5cb8" },
  player1: { _id: "previewPlayer100", name: "Player 1", role: 1, color: "#2d7fb5" },
  player2: { _id: "previewPlayer200", name: "Player 2", role: 1, color: "#3c8f4e" },
};

export type Seat = keyof typeof USERS;

export const isSeat = (seat: unknown): seat is Seat => typeof seat === "string" && Object.hasOwn(USERS, seat);

/** The builds that the preview imitates: the oldest that the system supports, and the newest with public evidence. */
export const VERSIONS = { 13: "13.351", 14: "14.367" };
