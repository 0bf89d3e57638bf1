// Lays printed cards out in a hidden frame, where their text can be measured. The finished page needs no script.
import { t } from "../../foundry/base/i18n.ts";
import { worldGenre } from "../../foundry/base/skin.ts";
import { type Inset, render, template } from "../../foundry/base/templates.ts";

import styles from "../../../styles/tools/print.css?inline";

/** In points. Text that does not fit at this size continues on another card. */
const SMALLEST_TYPE = 6.5;
const SHRINK_STEP = 0.25;

/** By a card's class. Decks come first, so that their fronts and backs pair up in two-sided printing. */
const CARDS_PER_SHEET = { playing: 9, index: 4, whole: 1 };

/** How much of a name heads the card on which it continues. */
const SHORT_NAME = 40;

function overflows(body: HTMLElement): boolean {
  return body.scrollHeight > body.clientHeight;
}

/** The first character in a block that ends below a line, as its text node and offset. */
function firstCharacterBelow(block: Element, bottom: number): [Node, number] | undefined {
  const range = block.ownerDocument.createRange();
  const texts = block.ownerDocument.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    range.selectNodeContents(node);
    if (range.getBoundingClientRect().bottom <= bottom) continue;
    for (let offset = 0; offset < (node as Text).length; offset++) {
      range.setEnd(node, offset + 1);
      if (range.getBoundingClientRect().bottom > bottom) return [node, offset];
    }
  }
  return undefined;
}

/** Takes what does not fit out of a card's body. A block moves whole, unless it is a paragraph or fills a card alone. */
function takeOverflow(body: HTMLElement): DocumentFragment | undefined {
  const { bottom } = body.getBoundingClientRect();
  const blocks = [...body.children].filter((block) => !block.matches(".continued"));
  const block = blocks.find((each) => each.getBoundingClientRect().bottom > bottom);
  if (!block) return undefined;
  // A heading stays with what it heads.
  const start = block.previousElementSibling?.matches("h3") ? block.previousElementSibling : block;
  const character = (start === blocks[0] || block.matches("p")) && firstCharacterBelow(block, bottom);
  const range = body.ownerDocument.createRange();
  range.selectNodeContents(body);
  if (character) range.setStart(...character);
  else if (start !== blocks[0]) range.setStartBefore(start);
  else return undefined;
  return range.extractContents();
}

/** Shrinks a card's type until its text fits. Returns a further card for the rest, if it never does. */
function fit(card: HTMLElement): HTMLElement | undefined {
  const body = card.querySelector(".body") as HTMLElement;
  let points = parseFloat(getComputedStyle(body).fontSize) * 0.75;
  while (overflows(body) && points - SHRINK_STEP >= SMALLEST_TYPE) body.style.fontSize = `${(points -= SHRINK_STEP)}pt`;
  const rest = overflows(body) && takeOverflow(body);
  if (!rest) return undefined;

  const next = card.cloneNode(true) as HTMLElement;
  const { name = "" } = card.dataset;
  const heading = Object.assign(card.ownerDocument.createElement("h3"), { className: "continued" });
  heading.append(
    t("FLEXEDGE.Print.continued", { name: name.length > SHORT_NAME ? `${name.slice(0, SHORT_NAME)}…` : name }),
  );
  next.querySelector(".body")?.replaceChildren(heading, rest);
  card.querySelector("footer")?.replaceChildren(t("FLEXEDGE.Print.continues"));
  card.classList.add("continues");
  card.after(next);
  return next;
}

/** The same cards with only their tier and deck. The stylesheet mirrors the rows. */
function backsOf(sheet: HTMLElement): HTMLElement {
  const backs = sheet.cloneNode(true) as HTMLElement;
  backs.classList.add("backs");
  for (const front of backs.querySelectorAll(".body, footer")) front.remove();
  return backs;
}

function dealOntoSheets(page: Document, withBacks: boolean): void {
  for (const [size, perSheet] of Object.entries(CARDS_PER_SHEET)) {
    const cards = [...page.querySelectorAll(`.card.${size}`)];
    while (cards.length > 0) {
      const sheet = Object.assign(page.createElement("section"), { className: "sheet" });
      sheet.append(...cards.splice(0, perSheet));
      page.body.append(sheet, ...(withBacks && size === "playing" ? [backsOf(sheet)] : []));
    }
  }
}

/** Resolves to a hidden frame that holds the finished page. The caller removes it. */
export async function layOut(cards: Inset[], withBacks = false): Promise<HTMLIFrameElement> {
  const srcdoc = await render(template("tools/print/page"), {
    cards,
    styles,
    lang: game.i18n.lang,
    skin: worldGenre(),
    // The folder of Foundry's own page, which includes any route prefix.
    base: new URL(".", document.baseURI).href,
  });
  const frame = Object.assign(document.createElement("iframe"), { srcdoc, className: "fe-print-frame" });
  // With `display: none`, nothing in it could be measured.
  frame.style.cssText = "position: fixed; top: 0; width: 210mm; height: 0; border: 0; visibility: hidden";
  await new Promise((resolve) => {
    frame.addEventListener("load", resolve);
    document.body.append(frame);
  });
  const page = frame.contentDocument as Document;
  // A picture that failed to load would print as a broken icon.
  for (const picture of page.querySelectorAll("img")) if (!picture.naturalWidth) picture.remove();
  // A browser only starts to load a font once it has laid out some text in it.
  page.body.getBoundingClientRect();
  await page.fonts.ready;
  for (const first of page.querySelectorAll<HTMLElement>(".card")) {
    let card: HTMLElement | undefined = first;
    while (card) card = fit(card);
  }
  dealOntoSheets(page, withBacks);
  return frame;
}
