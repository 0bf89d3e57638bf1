// Draws a card for this user, and answers its buttons. One message may be on screen in several places at once.
import { isRepeat, keepKeys, pressOnEnter } from "../base/controls.ts";
import { patchChildren } from "../base/patch.ts";
import { attempt } from "../base/refusal.ts";
import { render, template } from "../base/templates.ts";
import { followFocus, keepFocus, markPlace } from "./card-focus.ts";
import { CardModel, type CardView, findCard, handlerOf } from "./card-model.ts";
import { canReveal, reveal } from "./card-requests.ts";
import { isRolling } from "./dice.ts";
import { watch } from "./redraw.ts";

export class FlexEdgeChatMessage extends ChatMessage {
  /** Foundry draws the frame and hides what this user may not read. The card fills it for this user. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const content = element.querySelector<HTMLElement>(".message-content");
    if (content && this.system instanceof CardModel) await showCard(this.system, content);
    return element;
  }
}

/** Fills a message's content element, and keeps it up to date. */
async function showCard(card: CardModel, content: HTMLElement): Promise<void> {
  const { id } = card;
  const dependOn = watch(id, () => content.isConnected, draw);
  let latest = 0;
  async function draw(): Promise<void> {
    const drawing = ++latest;
    const current = findCard(id, CardModel) ?? card;
    const readable = current.parent.isContentVisible && current.canRead(game.user);
    const view = readable ? handlerOf(current)?.view(current) : handlerOf(current)?.hiddenView?.(current);
    if (!view) return;
    dependOn(view.dependsOn);
    const html = await renderView(view, readable && canReveal(current, game.user), isRolling(id));
    if (drawing !== latest) return;
    keepFocus(id);
    patchChildren(content, html);
  }
  await draw();
  content.addEventListener("click", (event) => void onClick(id, event));
  content.addEventListener("keydown", pressOnEnter);
  content.addEventListener("keydown", keepKeys);
  followFocus(id, content);
}

async function renderView(view: CardView, revealable: boolean, rolling: boolean): Promise<string> {
  return render(template("foundry/card"), {
    body: await render(view.template, await view.context),
    revealable,
    rolling,
  });
}

async function onClick(id: string, event: MouseEvent): Promise<void> {
  const button = (event.target as Element).closest<HTMLElement>("[data-flex-action]");
  const card = findCard(id, CardModel);
  if (!button || !card || isRepeat(event) || button.ariaBusy === "true") return;

  const { flexAction = "" } = button.dataset;
  const returnFocus = markPlace(id, button);
  button.ariaBusy = "true";
  await attempt(() =>
    flexAction === "reveal" ? reveal(card, {}) : handlerOf(card)?.actions[flexAction]?.(card, button.dataset, button),
  );
  button.ariaBusy = null;
  if (event.detail === 0) returnFocus();
}
