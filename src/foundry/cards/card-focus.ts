// Foundry replaces a message's elements on each update. This keeps the user's place on a card, and what they are typing.
const FOCUS_PATIENCE = 1000;

/** The message whose card last had the focus. */
let lastVisited = "";
/** The page on which that was, since V14 can move the log to another. */
let lastPage = document;
/** The box on a card in which the user last typed. */
let draft: HTMLInputElement | undefined;

/** Follows the focus on a newly drawn card, and gives it what was being typed on the one that it replaces. */
export function followFocus(id: string, content: HTMLElement): void {
  content.addEventListener("focusin", ({ target }) => {
    lastVisited = id;
    lastPage = content.ownerDocument;
    if ((target as Element).matches("[data-draft]")) draft = target as HTMLInputElement;
  });
  const box = draft && logOf(draft, id) && content.querySelector<HTMLInputElement>(`${rowOf(draft)} [data-draft]`);
  if (draft && box) box.value = draft.value;
}

/** Before a redraw. The card itself takes the focus, since its buttons may no longer be the ones that the user saw. */
export function keepFocus(id: string): void {
  const focused = lastPage.activeElement;
  if (!focused?.matches(":focus-visible")) return;
  returnFocus(logOf(focused, id), id, focused === draft ? [`${rowOf(focused)} [data-draft]`] : []);
}

/** Before a button acts. The function returned puts the focus on whatever has taken the button's place. */
export function markPlace(id: string, button: HTMLElement): () => void {
  const log = logOf(button, id);
  const nearby = [`${rowOf(button)} :is(input, button)`, "button"];
  return () => returnFocus(log, id, nearby);
}

function logOf(element: Element, id: string): HTMLElement | null | undefined {
  return element.closest(`[data-message-id="${id}"]`)?.parentElement;
}

/** A selector for the row in which a control stands, if any. */
function rowOf(control: Element): string {
  const key = control.parentElement?.closest<HTMLElement>("[data-key]")?.dataset.key;
  return key ? `[data-key="${CSS.escape(key)}"]` : "";
}

/** Without this, a keyboard user would be sent back to the top of the page. */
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
