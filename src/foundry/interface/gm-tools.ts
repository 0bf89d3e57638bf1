// The ways into the system's tools, in Foundry's own interface. All but a few are the GM's.
import { onGamesChange } from "../base/games.ts";
import { attempt } from "../base/refusal.ts";
import { SYSTEM_ID } from "../base/system.ts";
import { enqueue } from "../relay/relay.ts";

export interface TokenTool {
  name: string;
  /** The key of its tooltip in the language files. */
  title: string;
  icon: string;
  /** Players get it too. */
  forPlayers?: boolean;
  isOffered: () => boolean;
  open: () => unknown;
}

const tools: TokenTool[] = [];

/** A button among the token controls. */
export function registerTokenTool(tool: TokenTool): void {
  tools.push(tool);
}

export function redrawTokenTools(): void {
  void ui.controls?.render({ reset: true });
}

/** A button in the settings. Its `name`, `label` and `hint` are keys in the language files. */
export function registerSettingsButton(
  key: string,
  button: Record<"name" | "label" | "hint" | "icon", string>,
  action: () => Promise<void>,
): void {
  // A settings menu has to be an application. This one acts, and shows nothing.
  class SettingsButton extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await attempt(() => enqueue(action));
      return this;
    }
  }
  game.settings.registerMenu(SYSTEM_ID, key, { ...button, type: SettingsButton, restricted: true });
}

export function registerGMTools(): void {
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    const offered = tools.filter(({ forPlayers, isOffered }) => (game.user.isGM || forPlayers) && isOffered());
    for (const { name, title, icon, open } of offered) {
      const order = Object.keys(tokens.tools).length + 1;
      tokens.tools[name] = { name, title, icon, order, button: true, onChange: () => void attempt(open) };
    }
  });
  onGamesChange(redrawTokenTools);
}
