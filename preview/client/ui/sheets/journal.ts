import type { Data } from "../../core/utils.ts";
import type { RenderOptions } from "../api/options.ts";
import { h, withHTML } from "../dom.ts";
import { type Collection, type Doc, host } from "../host.ts";
import { TextEditor } from "../text/editor.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

interface Page extends Doc {
  text: { content?: string };
}

export class JournalEntrySheet extends DocumentSheetV2<Doc & { pages: Collection<Page> }> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet", "journal-entry"],
    window: { icon: "fa-solid fa-book-open", resizable: true },
    position: { width: 820, height: 700 },
  };

  pageId: string | undefined;

  override get title(): string {
    return this.document.name;
  }

  override async _renderHTML(_context: Data, options: RenderOptions): Promise<HTMLElement[]> {
    const readable = this.document.pages.contents.filter((page) => page.testUserPermission(host.game.user, "OBSERVER"));
    const pages = readable.sort((a, b) => a.sort - b.sort);
    const shown = pages.find(({ id }) => id === (options.pageId ?? this.pageId)) ?? pages[0];
    this.pageId = shown?.id;
    const links = pages.map((page) => {
      const state = { type: "button", "data-page-id": page.id, "aria-current": page === shown && "page" };
      return h("button", { ...state, onclick: () => this.render({ pageId: page.id }) }, page.name);
    });
    return [
      h("nav.toc", { "aria-label": "Pages" }, ...links),
      h(
        ".journal-entry-pages.scrollable",
        { tabindex: 0 },
        shown ? await this.#page(shown) : "There is no page to show.",
      ),
    ];
  }

  async #page(page: Page): Promise<HTMLElement> {
    const html = await TextEditor.enrichHTML(page.text.content, { relativeTo: page, secrets: page.isOwner });
    const body = withHTML("section.journal-page-content", html);
    return h("article.journal-entry-page", { "data-page-id": page.id }, h("h1", {}, page.name), body);
  }

  override _replaceHTML(children: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...children);
  }

  /** A viewer has nothing to lock, and its links serve readers too. */
  override _toggleDisabled(): void {}
}
