import type { StoredWorld } from "./documents.ts";
import type { Data } from "./objects.ts";

interface PackEntry {
  name: string;
  label: string;
  type: string;
  path?: string;
  ownership?: Record<string, string>;
}

interface PackFolder {
  name: string;
  packs?: string[];
  folders?: PackFolder[];
}

/** What the preview reads of a `system.json` or a `module.json`. */
export interface Manifest {
  id: string;
  title: string;
  version: string;
  scripts?: string[];
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string })[];
  languages?: { lang: string; name: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[]; gmOnlyFields?: string[] }>>;
  packs?: PackEntry[];
  packFolders?: PackFolder[];
  grid?: Data;
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
  socket?: boolean;
  /** A stand-in for a module names the hooks that it fires. */
  flags?: { preview?: { hooks?: string[] } };
}

export interface PackSummary {
  metadata: PackEntry & { id: string; packageName: string; packageType: string };
  index: Data[];
  folders: Data[];
}

export type Action = "create" | "update" | "delete";

export interface Write {
  action: Action;
  type: string;
  parentUuid: string | null;
  /** Whole documents to create, diffs to apply, or just the `_id` of each document to delete. */
  data: Data[];
  options: Data;
}

export interface Change extends Write {
  userId: string;
  /** The token's whole new delta, when the write went to its synthetic actor. */
  delta?: Data;
}

export interface Welcome {
  userId: string;
  /** When the server started, which `game.time.serverTime` counts from. */
  startedAt: number;
  activeUsers: string[];
  world: StoredWorld;
  system: Manifest;
  modules: Manifest[];
  packs: PackSummary[];
}

export type Request =
  | { kind: "write"; write: Write }
  | { kind: "pack"; pack: string }
  | { kind: "ping" }
  | { kind: "emit"; channel: string; args: unknown[] };

/** An `id` marks the answer to the tab's request of that number. */
export type ServerMessage =
  | { kind: "welcome"; welcome: Welcome }
  | { kind: "change"; change: Change; id?: number }
  | { kind: "presence"; userId: string; active: boolean }
  | { kind: "emit"; channel: string; args: unknown[]; senderId: string }
  | { kind: "reply"; id: number; result?: unknown }
  | { kind: "refusal"; id: number; reason: string };

/** The names of a Foundry class's public members. */
export interface Members {
  ofClass: string[];
  ofInstance: string[];
}
