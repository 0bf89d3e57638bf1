import type { Seat } from "../support/table.ts";

/** Counts the cards that a tab draws while something is done. */
export async function countRedraws(seat: Seat, action: () => Promise<unknown>): Promise<number> {
  await seat.settled();
  await seat.run(() => {
    const { handlebars } = foundry.applications;
    const { renderTemplate } = handlebars;
    globalThis.redraws = { count: 0, stop: () => (handlebars.renderTemplate = renderTemplate) };
    handlebars.renderTemplate = (path, context) => {
      if (path.endsWith("foundry/card.hbs")) redraws.count++;
      return renderTemplate(path, context);
    };
  });
  await action();
  await seat.settled();
  return seat.run(() => (redraws.stop(), redraws.count));
}
