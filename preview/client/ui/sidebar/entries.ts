import { h, icon, setDragData } from "../dom.ts";
import type { Doc } from "../host.ts";
import { openDocument } from "../text/editor.ts";

export interface Entry {
  id: string;
  uuid: string;
  name: string;
  img?: string | null;
  sort?: number;
  folderId?: string | null;
}

function bySortThenName(a: { sort?: number; name: string }, b: { sort?: number; name: string }): number {
  return (a.sort ?? 0) - (b.sort ?? 0) || a.name.localeCompare(b.name);
}

export function folderItem(name: string, children: HTMLElement[], dragData?: object): HTMLElement {
  const drag = dragData && { draggable: "true", ondragstart: (event: DragEvent) => setDragData(event, dragData) };
  const summary = h("summary.folder-header", { ...drag }, icon("folder-open"), name);
  return h(
    "li.directory-item.folder",
    {},
    h("details", { open: true }, summary, h("ol.subdirectory.plain", {}, ...children)),
  );
}

function entryItem(type: string, { id, uuid, name, img }: Entry): HTMLElement {
  const ondragstart = (event: DragEvent): void => setDragData(event, { type, uuid });
  const onclick = (): Promise<void> => openDocument(uuid);
  const onkeydown = (event: KeyboardEvent): unknown => event.key === "Enter" && onclick();
  return h(
    "li.directory-item.entry.document",
    { "data-entry-id": id, draggable: "true", ondragstart, onclick },
    img && h("img.thumbnail", { src: img, alt: "", loading: "lazy", draggable: "false" }),
    h("a.entry-name", { role: "button", tabindex: 0, onkeydown }, name),
  );
}

/** A directory's list: documents that open on a click and can be dragged, inside their folders. */
export function entryList(type: string, entries: Entry[], folders: Doc[]): HTMLElement {
  const known = (id: string | null | undefined): string | null =>
    folders.find((folder) => folder.id === id)?.id ?? null;
  const level = (parent: string | null): HTMLElement[] => [
    ...folders
      .filter((folder) => known(folder._source.folder as string | null) === parent)
      .sort(bySortThenName)
      .flatMap((folder) => {
        const children = level(folder.id);
        return children.length > 0 ? folderItem(folder.name, children, folder.toDragData()) : [];
      }),
    ...entries
      .filter(({ folderId }) => known(folderId) === parent)
      .sort(bySortThenName)
      .map((entry) => entryItem(type, entry)),
  ];
  return h("ol.directory-list.plain.scrollable", {}, ...level(null));
}
