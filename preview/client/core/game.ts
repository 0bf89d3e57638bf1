import { ADVENTURE_TYPES, VERSIONS, WORLD_COLLECTIONS } from "../../common/documents.ts";
import type { Welcome } from "../../common/protocol.ts";
import { Collection } from "./collections/collection.ts";
import { CompendiumCollection } from "./collections/compendium.ts";
import { Combats, Messages, Scenes, Users, WorldCollection } from "./collections/world.ts";
import { request } from "./connection.ts";
import { generation, hasCanvas, language } from "./generation.ts";
import { DOCUMENT_CLASSES } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { Localization } from "./i18n.ts";
import { MODE_KEY, MODES, modeValue } from "./modes.ts";
import { ClientSettings } from "./settings.ts";
import { socket } from "./socket.ts";
import { configOf, game } from "./state.ts";
import { guard } from "./strict.ts";

const CORE_TYPES: Record<string, readonly string[]> = {
  Folder: [...ADVENTURE_TYPES, "Adventure", "Compendium"],
  JournalEntryPage: ["text", "image", "pdf", "video"],
  Macro: ["script", "chat"],
  TableResult: ["text", "document"],
};

const COLLECTION_CLASSES: Record<string, new (type: string) => WorldCollection> = {
  User: Users,
  Scene: Scenes,
  Combat: Combats,
  ChatMessage: Messages,
};
const NAMES = Object.values(DOCUMENT_CLASSES).map(({ documentName }) => documentName);

/** `game` as `init` finds it: there are settings, but no documents, no user and no translations yet. */
export function createGame({ system, modules, userId, startedAt }: Welcome): void {
  const version = VERSIONS[generation];
  const typesOf = (name: string): string[] => [
    ...(CORE_TYPES[name] ?? ["base"]),
    ...Object.keys(system.documentTypes?.[name] ?? {}),
  ];
  // A slow round trip puts the clock ahead for good, since it counts towards the latency.
  const trips = { total: 0, count: 0 };
  const unloaded = Object.values(WORLD_COLLECTIONS).map((name) => [name, undefined]);
  Object.assign(game, Object.fromEntries(unloaded), {
    userId,
    system,
    version,
    time: guard("game.time", {
      get averageLatency(): number {
        return Math.round(trips.total / (2 * trips.count || 1));
      },
      get serverTime(): number {
        return Date.now() - startedAt + this.averageLatency;
      },
      async sync(): Promise<unknown> {
        const asked = Date.now();
        await request({ kind: "emit", channel: "time", args: [] });
        trips.total += Date.now() - asked;
        trips.count++;
        return this;
      },
    }),
    socket: guard("game.socket", socket),
    clipboard: guard("game.clipboard", { copyPlainText: (text: string) => navigator.clipboard.writeText(text) }),
    release: guard("game.release", { generation, build: Number(version.split(".")[1]), version }),
    world: guard("game.world", { id: "preview", title: "Preview", system: system.id }),
    modules: new Collection(modules.map((module) => [module.id, { ...module, active: true }])),
    documentTypes: Object.fromEntries(NAMES.map((name) => [name, typesOf(name)])),
    i18n: new Localization(),
    settings: new ClientSettings(),
    collections: new Collection(),
    packs: new Collection(),
  });
  Object.defineProperties(game, {
    user: { get: () => game.collections.get("User")?.get(userId) ?? null },
    combat: { get: () => (game.collections.has("Combat") ? game.combats.viewed : null) },
  });
  game.settings.register("core", MODE_KEY, { type: String, choices: MODES, default: modeValue("public") });
  game.settings.register("core", "hotbarLock", { type: Boolean, default: false });
  game.settings.register("core", "noCanvas", { type: Boolean, default: !hasCanvas });
  game.settings.register("core", "language", { type: String, default: language });
}

function load({ world }: Welcome, types: [type: string, name: keyof Welcome["world"]][]): void {
  for (const [type, name] of types) {
    const collection = new (COLLECTION_CLASSES[type] ?? WorldCollection)(type);
    game.collections.set(type, collection);
    if (type !== "Setting") Reflect.set(game, name, collection);
  }
  for (const [type, name] of types) for (const source of world[name]) game.collections.get(type)?._load(source);
}

export function loadSettings(welcome: Welcome): void {
  load(welcome, [["Setting", "settings"]]);
}

export function labelTypes(): void {
  for (const name of NAMES) {
    const { typeLabels } = configOf(name);
    for (const type of Object.keys(game.system.documentTypes?.[name] ?? {}))
      typeLabels[type] ??= `TYPES.${name}.${type}`;
  }
}

/** Each document is prepared as it loads, so one that looks up another may not find it yet. */
export function loadWorld(welcome: Welcome): void {
  for (const pack of welcome.packs) game.packs.set(pack.metadata.id, new CompendiumCollection(pack));
  load(
    welcome,
    Object.entries(WORLD_COLLECTIONS).filter(([type]) => type !== "Setting"),
  );
  for (const user of game.users) user.active = welcome.activeUsers.includes(user.id);
}

export function setPresence(userId: string, active: boolean): void {
  const user = game.users.get(userId);
  if (!user) return;
  user.active = active;
  Hooks.callAll("userConnected", user, active);
}
