// V14 can move a window to a page of its own. What a user opens from there must open there too, or they would not see it.
import { t } from "../base/i18n.ts";

interface Detachable {
  element: HTMLElement;
  parent: Detachable | null;
  window: { windowId?: string };
  renderChild(child: object, options?: unknown): Promise<unknown>;
}

/** Children close with their parent, so new windows are attached to the topmost one, and not to a dialog that will close. */
function rootOf(app: Detachable): Detachable {
  return app.parent ? rootOf(app.parent) : app;
}

/** The detached window in which the user is working, if any. */
export function detachedInUse(): Detachable | undefined {
  return [...foundry.applications.instances.values()]
    .filter((app) => "renderChild" in app && app.element?.matches(":focus-within"))
    .map((app) => rootOf(app as unknown as Detachable))
    .find(({ window }) => window.windowId);
}

/** Asks a yes-or-no question in the window in use. Pass translated plain text. Closing the dialog means no. */
export function askYesOrNo(title: string, question: string): Promise<boolean> {
  return new Promise((resolve) => {
    const dialog = new foundry.applications.api.DialogV2({
      classes: ["fe-dialog"],
      window: { title },
      content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
      buttons: [
        { action: "yes", label: "FLEXEDGE.Dialog.yes", icon: "fa-solid fa-check" },
        { action: "no", label: "FLEXEDGE.Dialog.no", icon: "fa-solid fa-xmark", default: true },
      ],
      submit: async (answer: unknown) => resolve(answer === "yes"),
    });
    dialog.addEventListener("close", () => resolve(false), { once: true });
    void (detachedInUse()?.renderChild(dialog) ?? dialog.render({ force: true }));
  });
}

/** Deletes an item or an effect, once the user has said yes. */
export async function deleteIfConfirmed(
  document: Item.Implementation | ActiveEffect.Implementation | null | undefined,
): Promise<void> {
  if (!document) return;
  const words = { name: document.name };
  if (await askYesOrNo(t("FLEXEDGE.Dialog.remove"), t("FLEXEDGE.Dialog.removeQuestion", words)))
    await document.delete();
}
