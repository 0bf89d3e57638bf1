import type { Data } from "../../core/utils.ts";
import { replaceKeepingScroll } from "../api/panel.ts";
import { allowDrop, button, h, iconButton, valueOf, withHTML } from "../dom.ts";
import { type Collection, type Doc, host } from "../host.ts";
import { TextEditor } from "../text/editor.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

interface Result extends Doc {
  weight: number;
  range: [number, number];
  documentUuid: string | null;
}

interface Table extends Doc {
  description: string;
  formula: string;
  results: Collection<Result>;
  draw(): Promise<unknown>;
}

export class RollTableSheet extends DocumentSheetV2<Table> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["roll-table-sheet"],
    window: { icon: "fa-solid fa-table-list", resizable: true },
    position: { width: 560 },
  };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const table = this.document;
    const results = table.results.contents.sort((a, b) => a.range[0] - b.range[0]);
    const head = h("tr", {}, ...["Range", "Result", "Weight", "Delete"].map((name) => h("th", {}, name)));
    const rows = await Promise.all(results.map((result) => this.#row(result)));
    const drop = { ondragover: allowDrop, ondrop: (event: DragEvent) => this.#onDrop(event) };
    const add = (): Promise<unknown> => this.#add({ type: "text", name: "New Result" });
    return [
      withHTML("div", await TextEditor.enrichHTML(table.description, { relativeTo: table })),
      h(".scrollable", drop, h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows))),
      h(
        "footer.form-footer",
        {},
        this.isEditable && button("Add Result", "plus", { onclick: add }),
        button(`Draw Result (${table.formula})`, "dice-d20", {
          "data-action": "drawResult",
          onclick: () => table.draw(),
        }),
      ),
    ];
  }

  async #row(result: Result): Promise<HTMLElement> {
    const disabled = !this.isEditable;
    const edit = (field: "name" | "weight", label: string, type: string): HTMLElement => {
      const onchange = (event: Event): Promise<unknown> => result.update({ [field]: valueOf(event) });
      return h("input", { type, value: result[field], "aria-label": label, disabled, onchange });
    };
    const link = result.documentUuid && (await TextEditor.enrichHTML(`@UUID[${result.documentUuid}]`));
    const cells = [
      [...new Set(result.range)].join("–"),
      link ? withHTML("span", link) : edit("name", "Name", "text"),
      edit("weight", "Weight", "number"),
      iconButton("Delete Result", "trash", { disabled, onclick: () => result.delete() }),
    ];
    return h("tr", { "data-result-id": result.id }, ...cells.map((cell) => h("td", {}, cell)));
  }

  /** As in Foundry, a new result takes the next number, and the formula stays as it was. */
  #add(data: Data): Promise<unknown> {
    const next = Math.max(0, ...this.document.results.contents.map(({ range }) => range[1])) + 1;
    return this.document.createEmbeddedDocuments("TableResult", [{ ...data, weight: 1, range: [next, next] }]);
  }

  async #onDrop(event: DragEvent): Promise<void> {
    const { uuid } = TextEditor.getDragEventData(event);
    const dropped = this.isEditable && typeof uuid === "string" && (await host.fromUuid(uuid));
    if (dropped) await this.#add({ type: "document", name: dropped.name, img: dropped.img, documentUuid: uuid });
  }

  override _replaceHTML(children: HTMLElement[], content: HTMLElement): void {
    replaceKeepingScroll(content, children);
  }

  /** Readers may draw, so each row locks its own controls. */
  override _toggleDisabled(): void {}
}
