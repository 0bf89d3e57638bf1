import { generation } from "../../core/generation.ts";
import { declareHooks, Hooks } from "../../core/hooks.ts";
import type { Data } from "../../core/utils.ts";
import { allowDrop, closest, follow, isTyping } from "../dom.ts";
import { type Actor, host, type Scene } from "../host.ts";
import { notifications } from "../notifications.ts";
import { TextEditor } from "../text/editor.ts";
import { board, canvas, sceneElement } from "./canvas.ts";
import { hud } from "./hud.ts";
import { controlled, type Token, tokens } from "./token.ts";

interface Point {
  x: number;
  y: number;
}

declareHooks("dropCanvasData");

let pointer = { clientX: 0, clientY: 0 };
let copied: (Data & Point)[] = [];

function cellPixels(scene: Scene): number {
  return (sceneElement.getBoundingClientRect().width * scene.grid.size) / scene.dimensions.sceneWidth;
}

/** The corner of the scene's cell that is nearest to a point of the screen. */
function cellAt(scene: Scene, { clientX, clientY }: typeof pointer): Point {
  const { left, top } = sceneElement.getBoundingClientRect();
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const { size } = scene.grid;
  const snap = (pixels: number, length: number): number =>
    Math.max(0, Math.min(Math.floor(pixels / cellPixels(scene)) * size, length - size));
  return { x: sceneX + snap(clientX - left, sceneWidth), y: sceneY + snap(clientY - top, sceneHeight) };
}

function tokenOf(element: Element | null): Token | undefined {
  return tokens.get(element?.closest<HTMLElement>("[data-token-id]")?.dataset.tokenId ?? "");
}

async function dropEffect(token: Token | undefined, data: Data): Promise<unknown> {
  const effect = await host.getDocumentClass("ActiveEffect").fromDropData(data);
  return token?.actor?.isOwner && token.actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]);
}

/** An actor from a compendium is imported first, each time. */
async function onDrop(event: DragEvent): Promise<unknown> {
  event.preventDefault();
  const { scene } = canvas;
  if (!scene) return undefined;
  const spot = cellAt(scene, event);
  const data: Data = { ...TextEditor.getDragEventData(event), ...spot };
  if (!Hooks.call("dropCanvasData", canvas, data, event)) return undefined;
  if (data.type === "ActiveEffect" && generation >= 14) return dropEffect(tokenOf(event.target as Element), data);
  if (data.type !== "Actor") return undefined;
  if (!host.game.user.can("TOKEN_CREATE"))
    return notifications.warn("You do not have permission to create new Tokens.");
  const Class = host.getDocumentClass("Actor");
  const dropped = await Class.fromDropData(data);
  const actor = dropped.pack
    ? await Class.create(host.game.actors.fromCompendium(dropped), { fromCompendium: true })
    : dropped;
  const token = await (actor as Actor | undefined)?.getTokenDocument(
    { ...spot, hidden: event.altKey, ...(scene.initialLevel && { level: scene.initialLevel.id }) },
    { parent: scene },
  );
  return token && scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

function dragSelection(press: PointerEvent, scene: Scene, onClick: () => void): void {
  const moving = [...controlled];
  const shift = (translate: string): void => moving.forEach(({ element }) => (element.style.translate = translate));
  const drop = (x: number, y: number): void => {
    shift("");
    const [right = 0, down = 0] = [x, y].map((pixels) => Math.round(pixels / cellPixels(scene)) * scene.grid.size);
    if (right === 0 && down === 0) return onClick();
    const moves = moving.map(({ id, document }) => ({ _id: id, x: document.x + right, y: document.y + down }));
    void scene.updateEmbeddedDocuments("Token", moves);
  };
  follow(press, (x, y) => shift(`${x}px ${y}px`), drop);
}

function onPress(event: PointerEvent): void {
  if (event.button !== 0 || closest(event, "#token-hud")) return;
  void hud.close();
  const token = tokenOf(event.target as Element);
  if (!token) canvas.tokens?.releaseAll();
  else if (token.controlled && event.shiftKey) token.release();
  else if (token.isOwner) {
    token.control({ releaseOthers: !event.shiftKey && !token.controlled });
    dragSelection(event, token.scene, () => token.control({ releaseOthers: !event.shiftKey }));
  }
}

function onRightClick(event: MouseEvent): void {
  event.preventDefault();
  const token = tokenOf(event.target as Element);
  if (!token?.isOwner) return;
  token.control({ releaseOthers: !event.shiftKey && !token.controlled });
  void (hud.object === token ? hud.close() : hud.bind(token));
}

function openSheet(token: Token | undefined): void {
  if (token?.actor?.testUserPermission(host.game.user, "LIMITED")) void token.actor.sheet?.render({ force: true });
}

function paste(scene: Scene): void {
  const [first] = copied;
  if (!first || !host.game.user.can("TOKEN_CREATE")) return;
  const { x, y } = cellAt(scene, pointer);
  const copies = copied.map(({ _id, ...data }) => ({ ...data, x: x + data.x - first.x, y: y + data.y - first.y }));
  void scene.createEmbeddedDocuments("Token", copies);
}

function onTargetKey({ shiftKey }: KeyboardEvent): void {
  const aimed = tokenOf(sceneElement.querySelector(".token:hover")) ?? tokenOf(document.activeElement);
  if (aimed?.document.isSecret) return;
  if (aimed) aimed.setTarget(!aimed.isTargeted, { releaseOthers: !shiftKey });
  else if (!shiftKey) canvas.tokens?.setTargets([]);
}

function onKey(event: KeyboardEvent): void {
  const { scene } = canvas;
  if (!scene || isTyping(event)) return;
  const key = `${event.ctrlKey || event.metaKey ? "ctrl+" : ""}${event.key.toLowerCase()}`;
  const focused = tokenOf(document.activeElement);
  const selection = [...controlled];
  if (key === "t") onTargetKey(event);
  else if (closest(event, ".application")) return;
  else if (key === " ") focused?.control({ releaseOthers: !event.shiftKey });
  else if (key === "enter") openSheet(focused);
  else if (key === "ctrl+c") copied = selection.map(({ document }) => document.toObject() as Data & Point);
  else if (key === "ctrl+v") paste(scene);
  else if (["delete", "backspace"].includes(key) && host.game.user.isGM && selection.length > 0) {
    void scene.deleteEmbeddedDocuments(
      "Token",
      selection.map(({ id }) => id),
    );
  }
}

export function activateBoard(): void {
  board.addEventListener("pointerdown", onPress);
  board.addEventListener("pointermove", (event) => (pointer = event));
  board.addEventListener("contextmenu", onRightClick);
  board.addEventListener("dblclick", (event) => openSheet(tokenOf(event.target as Element)));
  board.addEventListener("dragover", allowDrop);
  board.addEventListener("drop", (event) => void onDrop(event));
  addEventListener("keydown", onKey);
}
