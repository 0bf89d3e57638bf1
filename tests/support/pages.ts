import type { Browser, BrowserContext, Page } from "@playwright/test";

// A new tab costs more than loading the game does, so each worker keeps its tabs from one test to the next.
const spare: Page[] = [];
const altered = new WeakSet<Page>();

/** Counts each press of a mouse button, so a drag is one and a double click two, and each targeting by key. */
function countClicks(): void {
  const count = ({ isTrusted }: Event): void => {
    if (isTrusted) sessionStorage.setItem("clicks", String(Number(sessionStorage.getItem("clicks")) + 1));
  };
  addEventListener("pointerdown", count, true);
  addEventListener(
    "keydown",
    (event) => event.code === "KeyT" && !document.querySelector(":read-write:focus") && count(event),
    true,
  );
}

/** If the address asks for it, takes away what the page would lack over plain HTTP. */
function dropSecureFeatures(): void {
  if (!location.search.includes("&plainHttp")) return;
  for (const name of ["locks", "clipboard"]) Reflect.deleteProperty(Navigator.prototype, name);
  for (const name of ["randomUUID", "subtle"]) Reflect.deleteProperty(Crypto.prototype, name);
}

async function openPage(context: BrowserContext): Promise<Page> {
  const page = await context.newPage();
  await Promise.all([page.addInitScript(countClicks), page.addInitScript(dropSecureFeatures)]);
  return page;
}

/** A tab is not used again once a test has called something whose effect outlasts a navigation. */
function watchForLastingChanges(page: Page): void {
  const shared = ["addInitScript", "exposeBinding", "exposeFunction", "route", "routeWebSocket"];
  const lasting: [owner: object, methods: string[]][] = [
    [page, [...shared, "emulateMedia", "setViewportSize"]],
    [page.context(), [...shared, "grantPermissions", "setOffline"]],
    [page.clock, ["install", "setFixedTime", "setSystemTime"]],
    [page.keyboard, ["down"]],
  ];
  for (const [owner, methods] of lasting) {
    for (const name of methods) {
      const method = Reflect.get(owner, name) as (...args: unknown[]) => unknown;
      Reflect.set(owner, name, (...args: unknown[]) => {
        altered.add(page);
        return method.apply(owner, args);
      });
    }
  }
}

/** A blank tab, with empty storage of its own. */
export async function takePage(browser: Browser): Promise<Page> {
  const kept = spare.pop();
  if (kept && !kept.isClosed()) return kept;
  const page = await openPage(await browser.newContext({ reducedMotion: "reduce" }));
  watchForLastingChanges(page);
  return page;
}

/** A phone's tab, with a touch screen. It is not used again. */
export async function phonePage(browser: Browser): Promise<Page> {
  const device = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const page = await openPage(await browser.newContext({ ...device, reducedMotion: "reduce" }));
  altered.add(page);
  return page;
}

/** Another tab of the same browser. */
export function pageBeside(other: Page): Promise<Page> {
  return openPage(other.context());
}

/** Leaves the game, as closing the tab would. */
export async function blankPage(page: Page): Promise<void> {
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  await page.goto("about:blank");
}

export async function returnPage(page: Page): Promise<void> {
  if (page.isClosed() || altered.has(page) || page.context().pages().length > 1) return page.context().close();
  for (const event of ["console", "pageerror", "dialog", "request", "response"]) page.removeAllListeners(event);
  await page.mouse.move(0, 0);
  spare.push(page);
}
