// Foundry redraws by replacing elements, which loses half-typed text and any click that is under way.
// Patching the elements in place keeps those, with focus and scroll.
import { isolate } from "../../common/rules/text.ts";
import { hasUnsavedText, isEditor, isTextBox } from "./controls.ts";

export function patchChildren(parent: HTMLElement, html: string): void {
  const holder = parent.ownerDocument.createElement("div");
  holder.innerHTML = html;
  isolateText(holder);
  // Outside a form, Foundry would take Tab to cycle through tokens and Space to pause the game.
  for (const control of holder.querySelectorAll<HTMLElement>("button, summary, [tabindex]"))
    control.dataset.keyboardFocus = "true";
  patchList(parent, holder);
}

/** Patches an application's parts, if they are all on screen already. */
export function patchParts(shown: Record<string, HTMLElement>, drawn: Record<string, HTMLElement>): boolean {
  Object.values(drawn).forEach(isolateText);
  const pairs = Object.entries(drawn).map(([id, part]) => [shown[id], part] as const);
  if (!pairs.every(([old]) => old?.isConnected)) return false;
  for (const [old, part] of pairs) if (old) keepingFocus(old, () => patch(old, part));
  return true;
}

/** Isolates right-to-left words in drawn text. Text that is read back as a form value is left alone. */
function isolateText(drawn: HTMLElement): void {
  const texts = drawn.ownerDocument.createTreeWalker(drawn, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const text = isolate(node.nodeValue ?? "");
    const isValue = (): boolean =>
      Boolean(node?.parentElement?.closest("textarea, prose-mirror, option:not([value]), .fe-description"));
    if (text !== node.nodeValue && !isValue()) node.nodeValue = text;
  }
}

/** If the control that the keyboard is on goes away, the nearest button takes the focus. */
function keepingFocus(part: Element, change: () => void): void {
  const around = [...part.querySelectorAll(":has(:focus-visible)")].reverse();
  change();
  if (around.length === 0 || part.matches(":focus-within")) return;
  const near = [...around, part].flatMap((place) => [...place.querySelectorAll<HTMLElement>("button:enabled")]);
  near.find(({ isConnected }) => isConnected)?.focus();
}

function patch(old: Element, fresh: Element): void {
  // An editor builds its own children, so it is kept or replaced whole.
  if (isEditor(old)) {
    if (old.dataset.source !== fresh.getAttribute("data-source") && !hasUnsavedText(old)) old.replaceWith(fresh);
    return;
  }
  const isTyping = isTextBox(old) && hasUnsavedText(old) && (old.matches(":focus") || "draft" in old.dataset);
  const { value, checked } = fresh as HTMLInputElement;
  patchAttributes(old, fresh);
  patchList(old, fresh);
  if (!old.matches("input, select, textarea") || isTyping) return;
  const control = old as HTMLInputElement;
  // Setting a value moves the caret, even when it is the same.
  if (control.value !== value) control.value = value;
  if (checked !== undefined) control.checked = checked;
}

function patchAttributes(old: Element, fresh: Element): void {
  // Whether a section is unfolded is the user's choice.
  const kept = old.localName === "details" ? "open" : "";
  for (const name of old.getAttributeNames()) {
    if (name !== kept && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name !== kept && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/** The key by which old and new nodes are paired, so that a button never turns into another one under the pointer. */
function identity(node: Node): string {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const { dataset, classList } = node as HTMLElement;
  // An editor adds classes to itself, so prefer the `name` attribute.
  const kind = (node as Element).getAttribute("name") ?? classList[0];
  return [node.nodeName, kind, dataset.key, dataset.itemId, dataset.flexAction].join();
}

function patchList(old: Element, fresh: Element): void {
  const spare = new Map<string, ChildNode[]>();
  for (const node of [...old.childNodes].reverse()) {
    const twins = spare.get(identity(node)) ?? [];
    spare.set(identity(node), twins);
    twins.push(node);
  }
  const pairs = [...fresh.childNodes].map((node) => [spare.get(identity(node))?.pop(), node] as const);
  for (const unused of [...spare.values()].flat()) unused.remove();

  // Moving an element would take its focus away, so move the text nodes around it instead.
  let next = old.firstChild;
  for (const [twin, node] of pairs) {
    if (twin?.nodeType === Node.ELEMENT_NODE) {
      while (next && next.nodeType !== Node.ELEMENT_NODE) next = detach(next);
    }
    if (twin && twin === next) next = next.nextSibling;
    else old.insertBefore(twin ?? node, next);
    if (twin?.nodeType === Node.ELEMENT_NODE) patch(twin as Element, node as Element);
    else if (twin && twin.nodeValue !== node.nodeValue) twin.nodeValue = node.nodeValue;
  }
}

function detach(node: ChildNode): ChildNode | null {
  const { nextSibling } = node;
  node.remove();
  return nextSibling;
}
