import { declareHooks, Hooks } from "../../core/hooks.ts";
import type { Data } from "../../core/utils.ts";
import { DialogV2 } from "../api/dialog.ts";
import { attachContextMenu, type MenuEntry, menuEntry } from "../context-menu.ts";
import { allowDrop, button, formGroup, h, options } from "../dom.ts";
import { type Doc, host, type WorldCollection } from "../host.ts";
import { TextEditor } from "../text/editor.ts";
import { entryList } from "./entries.ts";
import { AbstractSidebarTab } from "./tab.ts";

const LEVELS = { 0: "None", 1: "Limited", 2: "Observer", 3: "Owner" };

declareHooks(/^get(Actor|Item|JournalEntry|RollTable)ContextOptions$/);

async function configureOwnership(document: Doc): Promise<void> {
  const { ownership = {} } = document;
  const players = host.game.users.contents.filter(({ isGM }) => !isGM);
  const groups = players.map(({ id, name }) => {
    const levels = options(LEVELS, ownership[id] ?? ownership.default);
    return formGroup(name, h("select", { name: id, "data-dtype": "Number" }, ...levels));
  });
  const chosen = await DialogV2.input({ window: { title: "Configure Ownership" }, content: h("div", {}, ...groups) });
  if (chosen) await document.update({ ownership: chosen });
}

abstract class DocumentDirectory extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };

  abstract readonly documentName: string;

  get collection(): WorldCollection<Doc> {
    return host.game[this.tabName as "actors" | "items" | "journal" | "tables"];
  }

  get #mayCreate(): boolean {
    return host.getDocumentClass(this.documentName).canUserCreate(host.game.user);
  }

  protected build(): HTMLElement[] {
    const { documentName } = this;
    const onclick = (): Promise<unknown> => host.getDocumentClass(documentName).createDialog({}, {}, {});
    const create = button(`Create ${documentName}`, "plus", {
      class: "create-entry",
      "data-action": "createEntry",
      onclick,
    });
    const entries = this.collection.contents
      .filter(({ visible }) => visible)
      .map(({ id, uuid, name, img, sort, folder }) => ({ id, uuid, name, img, sort, folderId: folder?.id }));
    return [
      h(
        "header.directory-header.flexcol",
        {},
        // A guess: a user who can create nothing here gets no row of buttons.
        this.#mayCreate && h(".header-actions.action-buttons.flexrow", {}, create),
      ),
      entryList(
        documentName,
        entries,
        host.game.folders.contents.filter(({ type }) => type === documentName),
      ),
      h("footer.directory-footer.action-buttons.flexcol"),
    ];
  }

  override async _onFirstRender(): Promise<void> {
    const entry = (label: string, glyph: string, run: (document: Doc) => unknown): MenuEntry =>
      menuEntry(label, glyph, host.game.user.isGM, ({ dataset }) => {
        const document = this.collection.get(dataset.entryId);
        return document && run(document);
      });
    const entries = [
      entry("Configure Ownership", "lock", configureOwnership),
      entry("Export Data", "file-export", (document) => document.exportToJSON()),
      entry("Import Data", "file-import", (document) => document.importFromJSONDialog()),
      entry("Duplicate", "copy", (original) =>
        original.clone({ name: `${original.name} (Copy)` }, { save: true, addSource: true }),
      ),
      entry("Delete", "trash", (document) => document.deleteDialog()),
    ];
    Hooks.callAll(`get${this.documentName}ContextOptions`, this, entries);
    attachContextMenu(this.element, "[data-entry-id]", entries);
    this.element.addEventListener("dragover", allowDrop);
    this.element.addEventListener("drop", (event) => void this.#onDrop(TextEditor.getDragEventData(event)));
  }

  async #onDrop(data: Data): Promise<void> {
    if (data.type !== this.documentName || !this.#mayCreate) return;
    const Class = host.getDocumentClass(this.documentName);
    const dropped = await Class.fromDropData(data);
    if (dropped.pack) await Class.create(this.collection.fromCompendium(dropped), { fromCompendium: true });
    else if (dropped.parent) await Class.create(dropped.toObject());
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override tabName = "actors" as const;
  readonly documentName = "Actor";
}

export class ItemDirectory extends DocumentDirectory {
  static override tabName = "items" as const;
  readonly documentName = "Item";
}

export class JournalDirectory extends DocumentDirectory {
  static override tabName = "journal" as const;
  readonly documentName = "JournalEntry";
}

export class RollTableDirectory extends DocumentDirectory {
  static override tabName = "tables" as const;
  readonly documentName = "RollTable";
}
