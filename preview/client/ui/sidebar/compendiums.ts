import type { Data } from "../../core/utils.ts";
import { instances } from "../api/lifecycle.ts";
import { Panel } from "../api/panel.ts";
import { h, icon } from "../dom.ts";
import { host, type Pack, type PackFolder } from "../host.ts";
import { entryList, folderItem } from "./entries.ts";
import { AbstractSidebarTab } from "./tab.ts";

class Compendium extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory", "directory"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    position: { top: 70, left: 60, width: 280, height: 640 },
  };

  get collection(): Pack {
    return this.options.collection as Pack;
  }

  override get title(): string {
    return this.collection.title;
  }

  protected async build(): Promise<HTMLElement[]> {
    const pack = this.collection;
    const entries = (await pack.getIndex()).contents.map((entry) => ({
      ...entry,
      id: entry._id,
      folderId: entry.folder,
    }));
    return [entryList(pack.documentName, entries, pack.folders.contents)];
  }
}

function openPack(pack: Pack): Promise<unknown> {
  const id = `compendium-${pack.collection.replace(".", "_")}`;
  return (instances.get(id) ?? new Compendium({ id, collection: pack })).render({ force: true });
}

function packItem(pack: Pack): HTMLElement {
  const open = h(
    "button.entry-name",
    { type: "button", onclick: () => openPack(pack) },
    icon("book-atlas"),
    pack.title,
  );
  return h("li.directory-item.entry.compendium", { "data-pack": pack.collection }, open);
}

export class CompendiumDirectory extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };
  static override tabName = "compendium" as const;

  protected build(): HTMLElement[] {
    const loose = new Map(
      host.game.packs.contents.filter(({ visible }) => visible).map((pack) => [pack.collection, pack]),
    );
    const take = (name: string): HTMLElement[] => {
      const pack = loose.get(`${host.game.system.id}.${name}`);
      return pack && loose.delete(pack.collection) ? [packItem(pack)] : [];
    };
    const folder = ({ name, packs = [], folders = [] }: PackFolder): HTMLElement =>
      folderItem(name, [...Array.from(folders, folder), ...[...packs].flatMap(take)]);
    const folders = Array.from(host.game.system.packFolders ?? [], folder);
    return [
      h("header.directory-header.flexcol", {}, h(".header-actions.action-buttons.flexrow")),
      h("ol.directory-list.plain.scrollable", {}, ...folders, ...Array.from(loose.values(), packItem)),
      h("footer.directory-footer.action-buttons.flexcol"),
    ];
  }
}
