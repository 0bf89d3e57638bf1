// V14 can move an application to another browser window. Here it stays in the page, and is marked with that window's id.
import { randomID } from "../../../common/objects.ts";
import { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";

const parents = new Map<ApplicationV2, ApplicationV2>();

const childrenOf = (app: ApplicationV2): ApplicationV2[] =>
  [...parents.keys()].filter((child) => parents.get(child) === app);

async function moveTo(
  app: ApplicationV2,
  windowId: string | undefined,
  options: RenderOptions = {},
): Promise<ApplicationV2> {
  await app.render({ force: true, ...options, window: { ...options.window, windowId } });
  await Promise.all(childrenOf(app).map((child) => moveTo(child, windowId)));
  return app;
}

const detachable = {
  get parent(): ApplicationV2 | null {
    return parents.get(this as unknown as ApplicationV2) ?? null;
  },

  get children(): Map<string, ApplicationV2> {
    return new Map(childrenOf(this as unknown as ApplicationV2).map((child) => [child.id, child]));
  },

  detachWindow(this: ApplicationV2, options?: RenderOptions): Promise<ApplicationV2> {
    parents.delete(this);
    return moveTo(this, randomID(), options);
  },

  attachWindow(this: ApplicationV2, options?: RenderOptions): Promise<ApplicationV2> {
    return moveTo(this, undefined, options);
  },

  /** A child opens in its parent's window, moves with it, and closes with it. */
  renderChild(this: ApplicationV2, child: ApplicationV2, options?: RenderOptions): Promise<ApplicationV2> {
    parents.set(child, this);
    child.addEventListener("close", () => parents.delete(child), { once: true });
    this.addEventListener("close", () => parents.get(child) === this && void child.close(), { once: true });
    return moveTo(child, this.window.windowId, options);
  },
};

/** Gives every application V14's methods for detached windows. */
export function offerDetachedWindows(): void {
  Object.defineProperties(ApplicationV2.prototype, Object.getOwnPropertyDescriptors(detachable));
}
