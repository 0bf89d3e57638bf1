// V14 can move a window to a page of its own. What a user opens from there must open there too, or they would not see it.

type Application = foundry.applications.api.ApplicationV2.Any;

interface Detachable {
  element: HTMLElement;
  parent: Detachable | null;
  window: { windowId?: string };
  renderChild(child: object, options?: unknown): Promise<unknown>;
}

/** A child closes with its parent, so a dialog must not be the parent of what it leads to. */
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

/** Options that move one of Foundry's own dialogs beside the user, as soon as it is drawn. */
export function besideUser(): { render(event: Event, dialog: Application): void } {
  const parent = detachedInUse();
  let isMoved = false;
  return {
    render(_event, dialog) {
      if (isMoved) return;
      isMoved = true;
      void parent?.renderChild(dialog);
    },
  };
}
