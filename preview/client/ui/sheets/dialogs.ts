import type { Data } from "../../core/utils.ts";
import { DialogV2 } from "../api/dialog.ts";
import { FormDataExtended } from "../api/form-data.ts";
import { formGroup, h, options } from "../dom.ts";
import { type Doc, type DocClass, localize } from "../host.ts";
import { notifications } from "../notifications.ts";

/** `Document.createDialog`: asks for a name and a type, creates the document and opens its sheet. */
export function createDialog(
  this: DocClass,
  data: Data = {},
  createOptions: Data = {},
  { types, ...dialog }: Data = {},
): Promise<unknown> {
  const { documentName } = this;
  const offered = this.TYPES.filter((type) => type !== "base" && (!Array.isArray(types) || types.includes(type)));
  if (Array.isArray(types) && offered.length === 0) throw new Error("No document types were permitted to be created.");
  const labels = offered.map((type) => [type, localize(`TYPES.${documentName}.${type}`)] as const);
  const sorted = Object.fromEntries(labels.sort(([, a], [, b]) => a.localeCompare(b)));
  const content = h(
    "div",
    {},
    formGroup("Name", h("input", { type: "text", name: "name", value: data.name as string, autofocus: true })),
    offered.length > 0 && formGroup("Type", h("select", { name: "type" }, ...options(sorted, data.type))),
  );
  const callback = (_event: Event, button: HTMLButtonElement): Promise<unknown> => {
    const given = { ...data, ...new FormDataExtended(button.form as HTMLFormElement).object };
    const name = (given.name as string).trim() || this.defaultName({ type: given.type, parent: createOptions.parent });
    return this.create({ ...given, name }, { renderSheet: true, ...createOptions });
  };
  const title = `Create ${documentName}`;
  return DialogV2.prompt({ window: { title }, content, ok: { label: title, callback }, ...dialog });
}

/** `Document#deleteDialog`. */
export function deleteDialog(this: Doc, dialog: Data = {}): Promise<unknown> {
  return DialogV2.confirm({
    window: { title: `Delete ${this.documentName}` },
    content: h("div", {}, h("p", {}, `${this.name} will be deleted for good. Are you sure?`)),
    yes: { callback: () => this.delete() },
    ...dialog,
  });
}

/** `Document#importFromJSONDialog`. */
export function importFromJSONDialog(this: Doc): Promise<unknown> {
  const callback = async (_event: Event, button: HTMLButtonElement): Promise<unknown> => {
    const file = button.form?.querySelector("input")?.files?.[0];
    try {
      if (!file) throw new Error("Choose a file to import.");
      return await this.importFromJSON(await file.text());
    } catch (error) {
      return notifications.error((error as Error).message);
    }
  };
  return DialogV2.prompt({
    window: { title: `Import Data: ${this.name}` },
    content: h("div", {}, formGroup("Source Data", h("input", { type: "file", name: "data", accept: ".json" }))),
    ok: { label: "Import", callback },
  });
}
