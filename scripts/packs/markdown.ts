import { Marked } from "marked";
import { fail, find, type Origin } from "./content.ts";
import { type Edition, idIn, idOf, uuidOf } from "./documents.ts";

type Target = (slug: string, edition: Edition) => string;

/** What `[label](kind:slug)` may point at. The last two are world documents, once the adventure is imported. */
const TARGETS = {
  characters: (slug, { language }) => uuidOf("characters", slug, language),
  opponents: (slug, { language }) => uuidOf("opponents", slug, language),
  skills: (slug, { language }) => uuidOf("skills", slug, language),
  gear: (slug, { language }) => uuidOf("gear", slug, language),
  abilities: (slug, { language }) => uuidOf("abilities", slug, language),
  vehicles: (slug, { language }) => uuidOf("vehicles", slug, language),
  criticals: (slug, { language }) => uuidOf("criticals", slug, language),
  decks: (slug, { language }) => uuidOf("decks", slug, language),
  rules: (slug, { language }) =>
    `${uuidOf("rules", "rules", language)}.JournalEntryPage.${idOf("rules", "pages", slug)}`,
  cast: (slug, edition) => `Actor.${idIn(edition, "cast", slug)}`,
  chapters: (slug, edition) =>
    `JournalEntry.${idIn(edition, "chapters")}.JournalEntryPage.${idIn(edition, "chapters", "pages", slug)}`,
} satisfies Record<string, Target>;

function contentLink(href: string, label: string, from: Origin, edition: Edition): string {
  const [kind = "", slug = ""] = href.split(":");
  if (!Object.hasOwn(TARGETS, kind)) {
    fail(from, `the link "${href}" must start with https, ${Object.keys(TARGETS).join(", ")}`);
  }
  const known = kind as keyof typeof TARGETS;
  const { name } = find(edition.content, known, slug, from);
  return `@UUID[${TARGETS[known](slug, edition)}]{${label || name}}`;
}

/** Markdown as HTML, with links to entries turned into Foundry's content links. */
export function toHtml(markdown: string, from: Origin, edition: Edition): string {
  const marked = new Marked();
  const tokens = marked.lexer(markdown);
  void marked.walkTokens(tokens, (token) => {
    if (token.type !== "link" || String(token.href).startsWith("https://")) return;
    Object.assign(token, { type: "text", tokens: undefined, text: contentLink(token.href, token.text, from, edition) });
  });
  return marked.parser(tokens).trim();
}
