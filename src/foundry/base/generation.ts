// Every difference between Foundry V13 and V14 that the system meets.

export const MODES = ["public", "gm", "blind", "self"] as const;
/** Who sees a roll. These are V14's names. */
export type Mode = (typeof MODES)[number];

const V13_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" } as const;

// The typings describe V13 alone.
interface V14Settings {
  get(scope: "core", key: "messageMode"): string;
}
interface V14Messages {
  applyMode(data: ChatMessage.CreateData, mode: Mode): unknown;
}
interface V14Level {
  id: string;
  /** `base` is the height of its floor. `bottom` may have no limit. */
  elevation?: { base?: number; bottom?: number };
}
interface V14Data {
  operators: { DataFieldOperator: new () => object };
}

declare const _del: object;

function isV14(): boolean {
  return game.release.generation >= 14;
}

/** The mode chosen in the chat box. V14's "in character", and any that a module adds, are public. */
export function chatBoxMode(): Mode {
  const chosen = isV14()
    ? (game.settings as unknown as V14Settings).get("core", "messageMode")
    : game.settings.get("core", "rollMode");
  return MODES.find((mode) => chosen === (isV14() ? mode : V13_MODES[mode])) ?? "public";
}

export function applyMode(data: ChatMessage.CreateData, mode: Mode): void {
  if (isV14()) (ChatMessage.implementation as unknown as V14Messages).applyMode(data, mode);
  else ChatMessage.implementation.applyRollMode(data, V13_MODES[mode]);
}

/** Changes the actor of an unlinked token that is not saved yet. */
export function updateUnsavedDelta(token: TokenDocument.Implementation, delta: { system: object }): void {
  if (isV14()) token.updateSource({ delta } as object);
  else token.delta?.updateSource(delta as never);
}

/** V14's `_del` and `_replace(value)`. V13 writes these in the key. */
export function isOperator(value: unknown): boolean {
  return isV14() && value instanceof (foundry.data as unknown as V14Data).operators.DataFieldOperator;
}

/** The changes that delete these keys of an object. */
export function deletionsOf(keys: string[]): Record<string, object | null> {
  const deletion = (key: string): [string, object | null] => (isV14() ? [key, _del] : [`-=${key}`, null]);
  return Object.fromEntries(keys.map(deletion));
}

/** The id of the level that this user is looking at. V13 has no levels. */
export function viewedLevel(): string {
  return (isV14() && (canvas as unknown as { level: V14Level | null }).level?.id) || "";
}

/** Puts a new token on a level's floor, or on the scene's first. V14's own default is a level that may be gone. */
export function onLevel(scene: Scene, id = ""): { level?: string; elevation?: number } {
  const { levels, initialLevel } = scene as { levels?: Map<string, V14Level>; initialLevel?: V14Level | null };
  const level = levels?.get(id) ?? initialLevel;
  const elevation = level?.elevation?.base ?? level?.elevation?.bottom;
  return level ? { level: level.id, ...(Number.isFinite(elevation) && { elevation }) } : {};
}

/** What holds a scene's image: on V14 the level on which it opens, on V13 the scene itself. */
export function backgroundHolder(scene: Scene): (foundry.abstract.Document.Any & Pick<Scene, "background">) | null {
  return isV14() ? (scene as unknown as { initialLevel: Scene | null }).initialLevel : scene;
}

/** The paths that an Active Effect changes. V14 keeps its changes under `system`. */
export function changedKeys(effect: ActiveEffect.Implementation): string[] {
  const { changes = [] } = (isV14() ? effect.system : effect) as { changes?: { key: string }[] };
  return changes.map(({ key }) => key);
}
