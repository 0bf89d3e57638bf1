import { expect, type Locator } from "@playwright/test";

const MOST_KEYS = 120;

/** Runs in the page. The key that brings the focus nearer: an arrow within the control's row, and Tab outside it. */
function nextKey(control: Element): string | null {
  const focused = document.activeElement ?? document.body;
  if (focused === control) return null;
  const isAhead = focused.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING;
  const row = control.matches('[tabindex="-1"]') && control.closest(':has(button[tabindex="0"])');
  if (row && row.contains(focused) && focused.matches("button")) return isAhead ? "ArrowRight" : "ArrowLeft";
  return isAhead ? "Tab" : "Shift+Tab";
}

/** Moves the focus to a control as a keyboard user would. The control must show that it has the focus. */
export async function keyTo(control: Locator): Promise<void> {
  const target = await control.elementHandle();
  for (let keys = 0, key; keys < MOST_KEYS && (key = await target?.evaluate(nextKey)); keys++) {
    await control.page().keyboard.press(key);
  }
  await expect(control).toBeFocused();
  await expect(control, "the focus shows").toHaveCSS("outline-style", "solid");
}
