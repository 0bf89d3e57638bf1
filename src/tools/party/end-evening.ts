// Ending the evening: the GM clears what still waits, offers the advance, and writes the evening's page.
import { type Character, isCharacter } from "../../flex-edge/data/character.ts";
import { givenName, nameOf } from "../../foundry/base/actors.ts";
import { isRepeat } from "../../foundry/base/controls.ts";
import { listed, t } from "../../foundry/base/i18n.ts";
import { idFrom } from "../../foundry/base/keys.ts";
import { attempt, refuse, requireLength } from "../../foundry/base/refusal.ts";
import type { WindowOptions } from "../../foundry/base/system.ts";
import { render, template } from "../../foundry/base/templates.ts";
import { requireGM } from "../../foundry/cards/card-model.ts";
import { isWaiting } from "../../foundry/cards/questions.ts";
import { CHRONICLE, mayNoteEvening, noteEvening, openPage, pageOf, tonight } from "../../foundry/log/evening.ts";
import { relayed } from "../../foundry/relay/relay.ts";
import { ToolWindow } from "../../foundry/sheets/tool-window.ts";
import { awardAdvance } from "../advancement/advances.ts";
import { accountOfTonight, linesTonight } from "./evening-account.ts";
import { members } from "./members.ts";

type Page = JournalEntryPage.Implementation;

/** For this long, ending an evening in which nothing has happened counts as a repeat of the last request. */
const REPEAT_WINDOW = 12 * 60 * 60 * 1000;
/** The window draws this many waiting cards at a time. */
const CARDS_SHOWN = 6;

/** A journal would turn `[[…]]` and `@UUID[…]` in a user's text into buttons. An invisible character prevents that. */
function withoutLinks(html: string): string {
  return html.replace(/\[(?=\[)|@(?=\w+\[)/g, "$&\u2060");
}

async function createPage(id: string, name: string, content: string): Promise<Page> {
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const journal = { _id: CHRONICLE, name: t("FLEXEDGE.Evening.journal"), ownership };
  if (!game.journal.has(CHRONICLE)) await JournalEntry.implementation.create(journal, { keepId: true });
  const chronicle = game.journal.get(CHRONICLE);
  const sort = Math.max(0, ...(chronicle?.pages.map((page) => page.sort) ?? [])) + CONST.SORT_INTEGER_DENSITY;
  const page = { _id: id, name, type: "text" as const, sort, text: { content } };
  await chronicle?.createEmbeddedDocuments("JournalEntryPage", [page], { keepId: true });
  return pageOf(id) ?? refuse("FLEXEDGE.Refusal.notSaved", { name });
}

/** Resolves to the page's id. If a tab closed between its two writes, the page is found and not written again. */
const askToEnd = relayed("evening.end", { title: "string" }, async ({ title }, sender) => {
  requireGM(sender);
  if (!mayNoteEvening()) refuse("FLEXEDGE.Evening.needsSettings");
  const { id, previous, since } = tonight();
  const account = accountOfTonight();
  const isQuiet = account.passages.length === 0 && !account.luck;
  const last = pageOf(previous);
  if (last && isQuiet && [last.name, ""].includes(title) && Date.now() - since < REPEAT_WINDOW) return previous;

  const name = title || defaultTitle();
  const html = await render(template("tools/party/evening-page"), { ...account, isQuiet });
  const page = pageOf(id) ?? (await createPage(id, name, withoutLinks(html)));
  const next = { id: idFrom("after", id), previous: id, since: page._stats.createdTime ?? Date.now() };
  await noteEvening((evening) => Object.assign(evening, next, { fights: {}, loot: {} }));
  return id;
});

function defaultTitle(): string {
  return t("FLEXEDGE.Evening.numbered", { count: (game.journal.get(CHRONICLE)?.pages.size ?? 0) + 1 });
}

export async function endEvening({ title }: { title?: string | null }): Promise<Page> {
  requireGM();
  if (typeof (title ?? "") !== "string") refuse("FLEXEDGE.Refusal.option", { option: "title", name: givenName(title) });
  return pageOf(await askToEnd({ title: requireLength("name", title) })) ?? refuse("FLEXEDGE.Refusal.stale");
}

function waitingMessages(): ChatMessage.Implementation[] {
  return game.messages.filter((message) => isWaiting(message.id) && message.visible);
}

/** The living characters who have had no advance this evening. */
function unrewarded(): Character[] {
  return members()
    .filter(isCharacter)
    .filter((actor) => !actor.system.isDead && !linesTonight(actor).some(({ kind }) => kind === "awarded"));
}

export class EveningWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    window: { title: "FLEXEDGE.Evening.end", icon: "fa-solid fa-moon" },
    actions: {
      // The next card moves under the pointer, and the second click of a double click must not dismiss it too.
      dismiss: (event: PointerEvent, { dataset }: HTMLElement) =>
        attempt(() => isRepeat(event) || game.messages.get(dataset.id ?? "")?.delete()),
    },
  };
  static override PARTS = { window: { template: template("tools/party/end-evening") } };

  #title = "";
  #awards = false;
  /** The waiting cards as the chat log draws them, by message id. */
  #cards = new Map<string, HTMLElement>();

  protected override async prepareWindow() {
    const waiting = waitingMessages();
    const shown = waiting.slice(0, CARDS_SHOWN);
    const due = unrewarded();
    const read = (): string => [...waitingMessages(), ...unrewarded()].map(({ id }) => id).join();
    this.watcher.dependOn([{ among: ["ChatMessage", "Actor", "Token"], read }, ...shown.map(({ uuid }) => uuid)]);
    const draw = async (message: ChatMessage.Implementation) => [message.id ?? "", await message.renderHTML()] as const;
    this.#cards = new Map(await Promise.all(shown.map(draw)));
    return {
      cards: [...this.#cards.keys()],
      more: waiting.length - shown.length,
      due: listed(due.map((actor) => nameOf(actor))),
      awards: this.#awards,
      title: this.#title,
      defaultTitle: defaultTitle(),
    };
  }

  /** The cards are live elements with their own buttons, so they go in after the template is drawn. */
  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    super._replaceHTML(parts, content, options);
    for (const [id, card] of this.#cards) content.querySelector(`[data-slot="${id}"]`)?.replaceChildren(card);
  }

  protected override onChange(name: string, value: string | number | boolean): void {
    if (name === "title") this.#title = String(value);
    if (name === "awards") this.#awards = value === true;
  }

  protected override async onSubmit(): Promise<void> {
    const title = requireLength("name", this.#title);
    const due = this.#awards ? unrewarded() : [];
    if (due.length > 0) await awardAdvance(due);
    await openPage((await endEvening({ title })).id ?? "");
  }
}
