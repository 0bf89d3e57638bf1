import type { EntryOf, Page } from "./content.ts";
import { type Doc, type Edition, idIn, inOrder, SYSTEM_ID } from "./documents.ts";
import { toHtml } from "./markdown.ts";
import { withOdds } from "./odds.ts";

const HTML_FORMAT = 1;

/** Code finds a page by its flag, whatever its name. */
export function journalPages(kind: "rules" | "chapters", pages: readonly Page[], edition: Edition): Doc[] {
  return inOrder(
    pages.map((page) => ({
      _id: idIn(edition, kind, "pages", page.slug),
      name: page.name,
      type: "text",
      title: { show: true, level: 1 },
      text: { format: HTML_FORMAT, content: toHtml(withOdds(page, edition.language), page, edition) },
      flags: { [SYSTEM_ID]: { page: page.slug } },
    })),
  );
}

export function rulesJournal({ slug, name }: EntryOf<"journals">, _id: string, edition: Edition): Doc {
  const pages = journalPages("rules", edition.content.rules, edition);
  return { _id, name, pages, flags: { [SYSTEM_ID]: { slug } } };
}
