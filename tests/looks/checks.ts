// What "readable" means here: nothing is cut off, and axe finds nothing.
import { AxeBuilder } from "@axe-core/playwright";
import type { Seat } from "../support/table.ts";

/** The system's own markup, without the frame that the host puts around it. */
const OURS = ".fe-page, .fe-card, .fe-hud, .fe-link, .fe-actor-tools, .fe-gm-buttons";

/** Foundry keeps its chat log light, but a module or a later version may not. */
export function setTheme(seat: Seat, theme: "light" | "dark"): Promise<void> {
  return seat.run((wanted) => {
    for (const themed of document.querySelectorAll(".theme-light, .theme-dark")) {
      themed.classList.remove("theme-light", "theme-dark");
      themed.classList.add(`theme-${wanted}`);
    }
  }, theme);
}

/** Whatever spills out of its box or is clipped by it, and each word of ours that is split over two lines. */
export function cutOff(seat: Seat, scope = OURS): Promise<string[]> {
  return seat.run((ours) => {
    const pen = document.createElement("canvas").getContext("2d");
    const range = document.createRange();
    const boxOf = (element) => element.getBoundingClientRect();

    function faultOfControl(element, style) {
      // A line too long for any box ends in an ellipsis, and shows in full once the box is entered or opened.
      const words = element.selectedOptions?.[0]?.text ?? (element.value || element.placeholder);
      if (words.length > 45 && style.textOverflow === "ellipsis") return null;
      const font = element.matches(":placeholder-shown") ? getComputedStyle(element, "::placeholder") : style;
      pen.font = `${font.fontStyle} ${font.fontWeight} ${font.fontSize} ${font.fontFamily}`;
      const padding = parseFloat(style.paddingLeft) + parseFloat(style.paddingRight) + (element.options ? 16 : 0);
      return pen.measureText(words).width > element.clientWidth - padding + 1 ? `hides part of “${words}”` : null;
    }

    function faultOf(element, root) {
      const style = getComputedStyle(element);
      const box = boxOf(element);
      const frame = boxOf(
        element === root ? (root.closest(".application, [data-message-id], [data-card-id]") ?? root) : root,
      );
      if (box.left < frame.left - 1 || box.right > frame.right + 1) return "sticks out";
      if (element === root && (box.top < frame.top - 1 || box.bottom > frame.bottom + 1)) return "is clipped";
      if (element.matches("select, input[type=text]")) return faultOfControl(element, style);
      // What waits is one line for each thing, and its tooltip has the rest.
      if (style.textOverflow === "ellipsis" && element.dataset.tooltipText === element.textContent) return null;
      if (style.display !== "inline" && element.scrollWidth > element.clientWidth + 1) return "is too narrow";
      const clips = ["hidden", "clip"].includes(style.overflowY) || element.matches("button");
      if (clips && element.scrollHeight > element.clientHeight + 1) return "is too short";
      for (const text of [...element.childNodes].filter((node) => node instanceof Text)) {
        for (const { 0: word, index } of text.data.matchAll(/(?<![\p{L}\d])\p{L}{2,16}(?![\p{L}\d])/gu)) {
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          if (range.getClientRects().length > 1) return `splits “${word}”`;
        }
      }
      return null;
    }

    const faults = [...document.querySelectorAll(ours)].flatMap((root) =>
      [root, ...root.querySelectorAll("*")].flatMap((element) => {
        const fault = element.checkVisibility() && faultOf(element, root);
        return fault ? `${root.className}: ${element.cloneNode().outerHTML.slice(0, 100)} ${fault}` : [];
      }),
    );
    return [...new Set(faults)];
  }, scope);
}

/** Axe does not judge the contrast of text that is covered or scrolled away, so everything is laid side by side. */
const SPREAD = `
  body { display: flex; flex-wrap: wrap; gap: 8px; align-items: start; overflow: visible }
  #interface { display: contents }
  #banner, #hotbar, #scene-controls { display: none }
  #board { width: 700px; height: 500px }
  #sidebar { order: 1; width: 100% }
  #sidebar .sidebar-tab { display: flex; width: var(--sidebar-width); height: auto }
  #sidebar #chat { width: 100% }
  #sidebar :is(#items, #journal, #tables, #compendium, #settings), #notifications, #chat-notifications { display: none }
  .chat-log { flex-flow: row wrap; align-items: start }
  .chat-message { width: 288px }
  .fe-side, .fe-side * { line-height: 1.6 !important }
  .application { position: relative; inset: auto !important; height: auto !important }
  .application, .application * { max-height: none !important }`;

export async function spread(seat: Seat, action: () => Promise<unknown>): Promise<void> {
  const style = await seat.page.addStyleTag({ content: SPREAD });
  await action();
  await style.evaluate((element: Element) => element.remove());
}

/** Every rule's violations, and whatever axe could not judge, apart from text over a drawn line or pattern. */
export async function axeFindings(seat: Seat, scope = OURS): Promise<string[]> {
  const { violations, incomplete } = await new AxeBuilder({ page: seat.page })
    .options({
      selectors: false,
      resultTypes: ["violations", "incomplete"],
      rules: { "target-size": { enabled: true } },
    })
    .include(scope)
    .setLegacyMode()
    .analyze();
  const isDoubtful = ({ any }) => !["bgGradient", "bgImage", "pseudoContent"].includes(any[0]?.data?.messageKey);
  const unjudged = incomplete.map(({ id, nodes }) => ({ id: `${id} unjudged`, nodes: nodes.filter(isDoubtful) }));
  const findings = [...violations, ...unjudged].flatMap(({ id, nodes }) =>
    nodes.map(({ html, any }) => `${id}: ${html.slice(0, 120)} ${any[0]?.message ?? ""}`),
  );
  return [...new Set(findings)];
}
