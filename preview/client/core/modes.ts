import type { Data } from "../../common/objects.ts";
import { generation } from "./generation.ts";
import { game } from "./state.ts";
import { violation } from "./strict.ts";

const LABELS = { public: "Public Roll", gm: "Private GM Roll", blind: "Blind GM Roll", self: "Self Roll" };
const ICONS = { public: "globe", gm: "user-secret", blind: "eye-slash", self: "user" };

type Mode = keyof typeof LABELS;

/** The name of the core setting that holds the chat box's mode, and of the option that overrides it. */
export const MODE_KEY = generation >= 14 ? "messageMode" : "rollMode";
export const OTHER_MODE_KEY = generation >= 14 ? "rollMode" : "messageMode";

export const modeValue = (mode: Mode): string => (generation >= 14 ? mode : `${mode}roll`);
export const modeOption = (mode: Mode): Data => ({ [MODE_KEY]: modeValue(mode) });

/** This generation's modes, by value. */
export const MODES: Record<string, { label: string; icon: string }> = Object.fromEntries([
  ...(Object.keys(LABELS) as Mode[]).map(
    (mode) => [modeValue(mode), { label: LABELS[mode], icon: `fa-solid fa-${ICONS[mode]}` }] as const,
  ),
  ...(generation >= 14 ? [["ic", { label: "Public as Character", icon: "fa-solid fa-hat-wizard" }] as const] : []),
]);

/** The mode that some options ask for, if any. */
export function modeIn(options: Data): unknown {
  if (options[OTHER_MODE_KEY] !== undefined)
    violation(`V${generation} takes the option ${MODE_KEY}, not ${OTHER_MODE_KEY}.`);
  return options[MODE_KEY];
}

/** Sets `whisper` and `blind` on message data. With no mode it takes the chat box's. */
export function applyMode(data: Data, given?: unknown): Data {
  const value = given === undefined || given === "roll" ? game.settings.get("core", MODE_KEY) : given;
  if (typeof value !== "string" || !(value in MODES))
    violation(`${JSON.stringify(value)} is not a mode of V${generation}.`);
  const mode = value.replace(/roll$/, "");
  const named = Array.isArray(data.whisper) && data.whisper.length > 0;
  if (mode !== "gm" && mode !== "blind") data.whisper = mode === "self" ? [game.userId] : [];
  else if (!named) data.whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  data.blind = mode === "blind";
  return data;
}
