// Draws a card for this user, and answers its buttons. One message may be on screen in several places at once.
import { isRolling } from "../dice.ts";
import { attempt } from "../refusal.ts";
import { isRepeat, keepKeys, pressOnEnter } from "../sheets/controls.ts";
import { patchChildren } from "../sheets/patch.ts";
import { render, template } from "../templates.ts";
import { CardModel, type CardView, faceOf, findCard } from "./card-model.ts";
import { canReveal, reveal } from "./card-requests.ts";
import { watch } from "./redraw.ts";

/** Fills a message's content element, and keeps it up to date. */
export async function showCard(card: CardModel, content: HTMLElement): Promise<void> {
  const { id } = card;
  const dependOn = watch(id, content, draw);
  let latest = 0;
  async function draw(): Promise<void> {
    const drawing = ++latest;
    const current = findCard(id, CardModel) ?? card;
    const readable = current.parent.isContentVisible && current.canRead(game.user);
    const view = readable ? await faceOf(current)?.view(current) : faceOf(current)?.hiddenView?.(current);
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
  content.addEventListener("focusin", ({ target }) => {
    lastVisited = id;
    if ((target as Element).matches("[data-draft]")) draft = target as HTMLInputElement;
  });
  keepDraft(id, content);
}

/** The message whose card last had the focus. */
let lastVisited = "";
/** The box on a card in which the user last typed. */
let draft: HTMLInputElement | undefined;

/** Someone else's change to a message must not take away what this user is typing on it. */
function keepDraft(id: string, content: HTMLElement): void {
  const box = draft && logOf(draft, id) && content.querySelector<HTMLInputElement>(`${rowOf(draft)} [data-draft]`);
  if (draft && box) box.value = draft.value;
}

/** Nor their place. The card itself takes the focus, since its buttons may no longer be the ones that they saw. */
function keepFocus(id: string): void {
  const focused = document.activeElement;
  if (!focused?.matches(":focus-visible")) return;
  returnFocus(logOf(focused, id), id, focused === draft ? [`${rowOf(focused)} [data-draft]`] : []);
}

function logOf(element: Element, id: string): HTMLElement | null | undefined {
  return element.closest(`[data-message-id="${id}"]`)?.parentElement;
}

/** A selector for the row in which a control stands, if any. */
function rowOf(control: Element): string {
  const key = control.parentElement?.closest<HTMLElement>("[data-key]")?.dataset.key;
  return key ? `[data-key="${CSS.escape(key)}"]` : "";
}

async function renderView(view: CardView, revealable: boolean, rolling: boolean): Promise<string> {
  return render(template("common/card"), { body: await render(view.template, view.context), revealable, rolling });
}

async function onClick(id: string, event: MouseEvent): Promise<void> {
  const button = (event.target as Element).closest<HTMLElement>("[data-flex-action]");
  const card = findCard(id, CardModel);
  if (!button || !card || isRepeat(event) || button.ariaBusy === "true") return;

  const { flexAction = "" } = button.dataset;
  const log = logOf(button, id);
  const nearby = [`${rowOf(button)} :is(input, button)`, "button"];
  button.ariaBusy = "true";
  await attempt(() =>
    flexAction === "reveal" ? reveal(card, {}) : faceOf(card)?.actions[flexAction]?.(card, button.dataset, button),
  );
  button.ariaBusy = null;
  if (event.detail === 0) returnFocus(log, id, nearby);
}

const FOCUS_PATIENCE = 1000;

/** Foundry replaces an updated message, which would send a keyboard user back to the top of the page. */
function returnFocus(log: HTMLElement | null | undefined, id: string, selectors: string[]): void {
  if (!log) return;
  const refocus = (): void => {
    const { activeElement, body } = log.ownerDocument;
    const card = log.querySelector<HTMLElement>(`[data-message-id="${id}"] .flex-edge`);
    if (!card || id !== lastVisited || (activeElement !== body && activeElement !== card)) return;
    (selectors.map((selector) => card.querySelector<HTMLElement>(selector)).find(Boolean) ?? card).focus();
  };
  const observer = new MutationObserver(refocus);
  observer.observe(log, { childList: true, subtree: true });
  setTimeout(() => observer.disconnect(), FOCUS_PATIENCE);
  refocus();
}
