// Printing as a user or a macro would, and measuring what comes out.
import { inflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { expect, type Seat } from "../../../support/table.ts";

const MM_PER_POINT = 25.4 / 72;

/** Calls `printable` with some UUIDs. Gives the page, or the refusal. */
export function printable(seat: Seat, ...uuids: string[]): Promise<string> {
  return seat.run(async (wanted) => {
    const documents = await Promise.all(wanted.map((uuid) => fromUuid(uuid)));
    return game.system.api.printable(documents).catch(({ message }) => message);
  }, uuids);
}

/** Ticks some boxes in the open print window and submits it. Gives the page that went to the browser's print dialog. */
export async function printFrom(seat: Seat, ...ticks: (string | RegExp)[]): Promise<string> {
  const window = seat.windows.filter({ has: seat.page.locator("[type=submit] .fa-print") });
  for (const name of ticks) await window.getByRole("checkbox", { name }).check();
  await seat.run(() => {
    globalThis.printed = new Promise((resolve) => {
      const replaceDialog = ({ target }) => {
        if (target instanceof HTMLIFrameElement)
          target.contentWindow.print = () =>
            resolve(`<!doctype html>${target.contentDocument.documentElement.outerHTML}`);
      };
      document.addEventListener("load", replaceDialog, { capture: true });
    });
  });
  await window.locator("[type=submit]").click();
  await expect(window).toHaveCount(0);
  return seat.run(() => globalThis.printed);
}

/** Opens a printed page in a tab of its own. */
export async function onPaper<Result>(
  seat: Seat,
  html: string,
  read: (page: Page) => Promise<Result>,
): Promise<Result> {
  const page = await seat.page.context().newPage();
  try {
    await page.route("**/paper", (route) => route.fulfill({ body: html, contentType: "text/html" }));
    await page.goto(new URL("/paper", seat.page.url()).href);
    await page.evaluate(() => document.fonts.ready.then(Boolean));
    return await read(page);
  } finally {
    await page.close();
  }
}

/** The rectangles that one page of a PDF draws, in mm from its corner. */
function rectanglesIn(content: string) {
  const states = [{ a: MM_PER_POINT, d: MM_PER_POINT, e: 0, f: 0 }];
  return content.split("\n").flatMap((line) => {
    const words = line.split(" ");
    const [operator, numbers, { a, d, e, f }] = [words.at(-1), words.map(Number), states.at(-1)];
    if (operator === "q") states.push({ a, d, e, f });
    if (operator === "Q") states.pop();
    if (operator === "cm")
      states.splice(-1, 1, { a: a * numbers[0], d: d * numbers[3], e: e + a * numbers[4], f: f + d * numbers[5] });
    if (operator !== "re") return [];
    const [x, y, width, height] = numbers;
    return { left: e + a * x, top: f + d * y, width: Math.abs(a * width), height: Math.abs(d * height) };
  });
}

/** Prints to PDF, and counts on each of its pages the cards of this size in mm that lie whole on the paper. */
export async function cardsPerPage(page: Page, format: "A4" | "Letter", [width, height]: number[]): Promise<number[]> {
  const pdf = (await page.pdf({ format })).toString("latin1");
  return [...pdf.matchAll(/\/Type \/Page\b[^]*?\/MediaBox \[0 0 (\S+) [^]*?\/Contents (\d+) 0 R/g)].map(
    ([, points, id]) => {
      const [, stream] = new RegExp(`\n${id} 0 obj[^]*?stream\n([^]*?)\nendstream`).exec(pdf);
      const cards = rectanglesIn(inflateSync(Buffer.from(stream, "latin1")).toString())
        .filter((each) => Math.abs(each.width - width) < 0.3 && Math.abs(each.height - height) < 0.3)
        .filter(({ left, top }) => left > 5 && left + width < Number(points) * MM_PER_POINT - 5 && top - height > 5);
      return new Set(cards.map(({ left, top }) => `${Math.round(left)} ${Math.round(top)}`)).size;
    },
  );
}

/** The names of the cards whose text runs out of its place. */
export function overflowing(page: Page): Promise<string[]> {
  return page.$$eval(".body", (bodies) =>
    bodies
      .filter((body) => body.scrollHeight > body.clientHeight + 1 || body.scrollWidth > body.clientWidth + 3)
      .map((body) => body.closest<HTMLElement>(".card").dataset.name),
  );
}
