import { generation, hasCanvas } from "../../core/generation.ts";
import { declareHooks, Hooks } from "../../core/hooks.ts";
import { guard, violation } from "../../core/strict.ts";
import { h } from "../dom.ts";
import { type Actor, host, type Scene } from "../host.ts";
import { hud } from "./hud.ts";
import { controlled, place, Token, tokens } from "./token.ts";

const FLOAT_MS = 2000;

declareHooks("canvasReady");

export const sceneElement = h("div", { id: "scene", hidden: true });
const blank = h("p.no-scene", {}, hasCanvas ? "There is no active scene." : "The game canvas is disabled.");
export const board = h("main", { id: "board" }, sceneElement, blank);

let viewed: Scene | null = null;

function erase(token: Token): void {
  token.release();
  token._onHoverOut();
  token.setTarget(false, { releaseOthers: false });
  if (hud.object === token) void hud.close();
  token.element.remove();
  tokens.delete(token.id);
}

/** Brings the drawn tokens into line with the scene's documents. */
export function syncTokens(): void {
  for (const token of tokens.values()) if (viewed?.tokens.get(token.id) !== token.document) erase(token);
  for (const document of viewed?.tokens ?? []) {
    const token = tokens.get(document.id) ?? new Token(document);
    if (!tokens.has(token.id)) sceneElement.append(token.element);
    tokens.set(token.id, token);
    token.refresh();
  }
  hud.refresh();
}

/** A change to an unlinked token's actor shows on that token alone. */
export function syncActor({ token }: Actor): void {
  if (!token) return syncTokens();
  tokens.get(token.id)?.refresh();
  hud.refresh();
}

async function createScrollingText(
  origin: { x: number; y: number },
  content: string,
  style: { fill?: string | number } = {},
): Promise<void> {
  if (!viewed) return;
  const { fill = "#ffffff" } = style;
  const text = h("span.scrolling-text", {}, String(content));
  text.style.color = typeof fill === "number" ? `#${fill.toString(16).padStart(6, "0")}` : fill;
  place(text, viewed, origin.x, origin.y);
  sceneElement.append(text);
  // Foundry's promise, too, lasts as long as the animation.
  await new Promise((resolve) => setTimeout(resolve, FLOAT_MS));
  text.remove();
}

const tokenLayer = guard("canvas.tokens", {
  hud,
  get placeables(): Token[] {
    return [...tokens.values()];
  },
  get hover(): Token | null {
    return [...tokens.values()].find(({ hover }) => hover) ?? null;
  },
  get controlled(): Token[] {
    return [...controlled];
  },
  get: (id: string): Token | undefined => tokens.get(id),
  releaseAll: (): void => controlled.forEach((token) => token.release()),
  setTargets(ids: Iterable<string>): void {
    const wanted = new Set(ids);
    for (const token of tokens.values()) token.setTarget(wanted.has(token.id), { releaseOthers: false });
  },
});
const interfaceGroup = guard("canvas.interface", { createScrollingText });
/** The board always shows the whole scene, so a pan moves only the point that counts as the middle of the view. */
const pivot = { x: 0, y: 0 };
const stage = guard("canvas.stage", { pivot });

/** With no scene in view, the layers are missing, as they are for a user who has turned the canvas off. */
export const canvas = {
  get ready(): boolean {
    return viewed !== null;
  },
  get scene(): Scene | null {
    return viewed;
  },
  get grid(): Scene["grid"] | null {
    return viewed?.grid ?? null;
  },
  get dimensions(): Scene["dimensions"] | null {
    return viewed?.dimensions ?? null;
  },
  get tokens(): typeof tokenLayer | undefined {
    return viewed ? tokenLayer : undefined;
  },
  get interface(): typeof interfaceGroup | undefined {
    return viewed ? interfaceGroup : undefined;
  },
  get stage(): typeof stage | undefined {
    return viewed ? stage : undefined;
  },
  get level(): unknown {
    return generation < 14 ? violation("V13 has no canvas.level.") : (viewed?.initialLevel ?? null);
  },

  pan({ x = pivot.x, y = pivot.y } = {}): void {
    Object.assign(pivot, { x, y });
  },

  async draw(scene: Scene | null = viewed): Promise<void> {
    // A disabled canvas never draws: no scene is in view, no token has a placeable, and `canvasReady` never fires.
    if (!hasCanvas) return;
    const changed = scene !== viewed;
    viewed = scene;
    sceneElement.hidden = !scene;
    if (scene) {
      const { sceneWidth, sceneHeight, sceneX, sceneY } = scene.dimensions;
      if (changed) canvas.pan({ x: sceneX + sceneWidth / 2, y: sceneY + sceneHeight / 2 });
      sceneElement.style.setProperty("--columns", String(sceneWidth / scene.grid.size));
      sceneElement.style.setProperty("--rows", String(sceneHeight / scene.grid.size));
      const src = (scene.initialLevel ?? scene).background?.src;
      sceneElement.style.setProperty(
        "--image",
        src ? `url(${JSON.stringify(new URL(src, document.baseURI).href)})` : "none",
      );
    }
    syncTokens();
    if (scene && changed) Hooks.callAll("canvasReady", canvas);
  },
};

/** Shows the active scene to a user who is looking at none, or at one that is gone. */
export function showActiveScene(): Promise<void> {
  const { scenes } = host.game;
  return canvas.draw(scenes.get(viewed?.id) ?? scenes.active ?? null);
}
