import { listOf } from "./documents.ts";
import { type Data, equals, getProperty } from "./objects.ts";
import type { Action } from "./protocol.ts";

export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };

/** The lowest role that has each permission in a new world. */
export const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  FILES_UPLOAD: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  JOURNAL_CREATE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
  MESSAGE_WHISPER: ROLES.PLAYER,
  QUERY_USER: ROLES.PLAYER,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  TOKEN_CONFIGURE: ROLES.TRUSTED,
  TOKEN_CREATE: ROLES.ASSISTANT,
  TOKEN_DELETE: ROLES.ASSISTANT,
};

/** A document's stored data, and what it is embedded in. */
export interface Stored {
  type: string;
  source: Data;
  parent?: Stored | undefined;
}

export type Find = (type: "Actor" | "Scene", id: unknown) => Data | undefined;

export const isGM = (user: Data): boolean => Number(user.role) >= ROLES.ASSISTANT;

export function hasPermission(user: Data, permission: string): boolean {
  const granted = getProperty(user.permissions, permission);
  return typeof granted === "boolean" ? granted : Number(user.role) >= (PERMISSIONS[permission] ?? ROLES.GAMEMASTER);
}

export function packLevel(
  user: Data,
  ownership: Record<string, string> = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" },
): number {
  const held = Object.entries(ROLES).filter(([, role]) => Number(user.role) >= role);
  return Math.max(0, ...held.map(([name]) => Number(getProperty(LEVELS, ownership[name] ?? "NONE"))));
}

function listedLevel(user: Data, ownership: unknown): number {
  return Number(getProperty(ownership, String(user._id)) ?? getProperty(ownership, "default") ?? LEVELS.INHERIT);
}

function tokenLevel(user: Data, token: Data, find: Find): number {
  const own = token.actorLink ? undefined : getProperty(token, "delta.ownership");
  const ownership = { ...(find("Actor", token.actorId)?.ownership as Data), ...(own as Data) };
  return Math.max(LEVELS.NONE, listedLevel(user, ownership));
}

export function userLevel(user: Data, { type, source, parent }: Stored, find: Find): number {
  if (isGM(user) || (type === "User" ? source._id : source.author) === user._id) return LEVELS.OWNER;
  if (type === "Token") return tokenLevel(user, source, find);
  if (type === "Combatant") {
    const token = listOf(find("Scene", source.sceneId)?.tokens).find(({ _id }) => _id === source.tokenId);
    return tokenLevel(user, token ?? source, find);
  }
  const level = parent && type !== "JournalEntryPage" ? LEVELS.INHERIT : listedLevel(user, source.ownership);
  if (level !== LEVELS.INHERIT) return level;
  return parent ? userLevel(user, parent, find) : LEVELS.NONE;
}

const CREATE_PERMISSIONS: Record<string, string> = {
  Actor: "ACTOR_CREATE",
  Item: "ITEM_CREATE",
  JournalEntry: "JOURNAL_CREATE",
  Token: "TOKEN_CREATE",
};

/** The only fields that a player may change on these kinds of document. */
const PLAYER_FIELDS: Record<string, string[]> = {
  Combat: ["round", "turn"],
  Combatant: ["initiative", "defeated", "flags", "system"],
  User: ["avatar", "character", "color", "flags", "hotbar", "pronouns"],
};

function mayUpdate({ type, source }: Stored, owns: boolean, diff: Data): boolean {
  const keys = Object.keys(diff)
    // Import Data sends the ownership back as it is.
    .filter((key) => key !== "_id" && !(key === "==ownership" && equals(diff[key], source.ownership)))
    .map((key) => key.replace(/^[-=]=/, ""));
  if (keys.includes("ownership") || keys.includes("author")) return false;
  return (owns || type === "Combat") && keys.every((key) => PLAYER_FIELDS[type]?.includes(key) ?? true);
}

/** Whether Foundry's default permissions allow a write. */
export function mayWrite(user: Data, action: Action, document: Stored, diff: Data, find: Find): boolean {
  if (isGM(user)) return true;
  const { type, source, parent } = document;
  const owns = userLevel(user, document, find) === LEVELS.OWNER;
  if (type === "Setting") return source.user === user._id || hasPermission(user, "SETTINGS_MODIFY");
  if (type === "Macro" && (diff.type ?? source.type) === "script" && !hasPermission(user, "MACRO_SCRIPT")) return false;
  if (action === "update") return mayUpdate(document, owns, diff);
  if (type === "User") return false;
  if (action === "delete") return owns && (type !== "Token" || hasPermission(user, "TOKEN_DELETE"));
  const permission = parent && type !== "Token" ? undefined : CREATE_PERMISSIONS[type];
  if (permission) return hasPermission(user, permission);
  return owns && (parent !== undefined || type === "ChatMessage" || type === "Macro");
}
