import { closest, h } from "./dom.ts";
import { localize } from "./host.ts";
import { cleanHTML } from "./text/clean.ts";

const DELAY_MS = 500;
const MARGIN = 6;

/** `data-tooltip` is a translation key or markup; only `data-tooltip-text` is taken as text. */
function fill(tooltip: HTMLElement, owner: HTMLElement): void {
  const { tooltip: key, tooltipText, tooltipHtml } = owner.dataset;
  if (tooltipHtml) tooltip.innerHTML = cleanHTML(tooltipHtml);
  else if (tooltipText) tooltip.textContent = tooltipText;
  else if (key) tooltip.innerHTML = cleanHTML(localize(key));
  else tooltip.textContent = owner.ariaLabel;
}

function show(tooltip: HTMLElement, owner: HTMLElement): void {
  fill(tooltip, owner);
  if (!owner.isConnected || !tooltip.textContent) return;
  tooltip.hidden = false;
  const { left, width, top, bottom } = owner.getBoundingClientRect();
  const centred = left + (width - tooltip.offsetWidth) / 2;
  const fitsBelow = bottom + MARGIN + tooltip.offsetHeight < innerHeight;
  tooltip.style.left = `${Math.max(MARGIN, Math.min(centred, innerWidth - tooltip.offsetWidth - MARGIN))}px`;
  tooltip.style.top = `${fitsBelow ? bottom + MARGIN : top - MARGIN - tooltip.offsetHeight}px`;
}

export function createTooltip(): HTMLElement {
  const tooltip = h("aside", { id: "tooltip", role: "tooltip", hidden: true });
  let timer: ReturnType<typeof setTimeout>;
  const hide = (): void => {
    clearTimeout(timer);
    tooltip.hidden = true;
  };
  addEventListener("pointerdown", hide);
  addEventListener("pointerover", (event) => {
    hide();
    const owner = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    if (owner) timer = setTimeout(() => show(tooltip, owner), DELAY_MS);
  });
  return tooltip;
}
