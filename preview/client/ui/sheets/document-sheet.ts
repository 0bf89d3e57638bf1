import { type Data, expandObject, getProperty, mergeObject } from "../../core/utils.ts";
import { ApplicationV2 } from "../api/application.ts";
import { DialogV2 } from "../api/dialog.ts";
import type { FormDataExtended } from "../api/form-data.ts";
import type { FormOptions, HeaderControl, Options, RenderOptions } from "../api/options.ts";
import { formGroup, h } from "../dom.ts";
import { type Doc, host, localize } from "../host.ts";
import { HTMLSecretBlockElement } from "../text/secret-block.ts";

const LIMITED = 1;
const OWNER = 3;

async function submit(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  given: Data = {},
): Promise<void> {
  if (!this.isEditable) return;
  const { updateData, ...options } = given;
  await this._processSubmitData(
    event,
    form,
    this._prepareSubmitData(event, form, formData, updateData as Data),
    options,
  );
}

/** Asks for a path, where Foundry opens its file picker. The image is saved with the rest of the form. */
async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  const path = target.dataset.edit;
  if (!(target instanceof HTMLImageElement) || !path) throw new Error("editImage is only for an <img> with data-edit.");
  if (!this.isEditable) return;
  const input = h("input", { name: "src", type: "text", value: getProperty(this.document._source, path) as string });
  const content = h("div", {}, formGroup("Image path", input));
  const chosen = (await DialogV2.input({ window: { title: "Choose an Image" }, content })) as { src: string } | null;
  if (!chosen) return;
  target.setAttribute("src", chosen.src);
  if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
}

export class DocumentSheetV2<D extends Doc = Doc> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    document: null,
    viewPermission: LIMITED,
    editPermission: OWNER,
    actions: { editImage },
    form: { handler: submit },
  };

  declare readonly options: Options & { document: D; viewPermission: number; editPermission: number };

  override _initializeApplicationOptions(given: Data): Options {
    const options = super._initializeApplicationOptions(given);
    const { uuid } = options.document as Doc;
    return Object.assign(options, { uniqueId: `${this.constructor.name}-${uuid.replaceAll(".", "-")}` });
  }

  get document(): D {
    return this.options.document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const typed = ["Actor", "Item"].includes(documentName);
    return `${typed ? localize(`TYPES.${documentName}.${type}`) : documentName}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(host.game.user, this.options.viewPermission);
  }

  get isEditable(): boolean {
    if (this.document.pack && host.game.packs.get(this.document.pack)?.locked) return false;
    return this.document.testUserPermission(host.game.user, this.options.editPermission);
  }

  protected override showsControl(control: HeaderControl): boolean {
    const allowed =
      control.ownership === undefined || this.document.testUserPermission(host.game.user, control.ownership);
    return allowed && super.showsControl(control);
  }

  override _canRender(): void {
    if (!this.isVisible)
      throw new Error(`You do not have permission to view this ${this.document.documentName} sheet.`);
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (this.hasFrame && options.renderContext) options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: host.game.user,
      rootId: this.id,
    };
  }

  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(_options: Data): void {
    delete this.document.apps[this.id];
  }

  /** Reaches form controls alone, buttons included: any other clickable element stays live. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (!this.hasFrame || control.closest(".window-content")) Object.assign(control, { disabled });
    }
  }

  override _onChangeForm(config: FormOptions, event: Event): void {
    const { target } = event;
    if (!(target instanceof HTMLSecretBlockElement)) return super._onChangeForm(config, event);
    const path = target.closest("prose-mirror")?.getAttribute("name") ?? "";
    void this.document.update({ [path]: target.toggleRevealed(getProperty(this.document, path) as string) });
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  /** Throws if any one field is invalid, which blocks the whole save. */
  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData?: Data): Data {
    const changes = this._processFormData(event, form, formData);
    if (updateData) mergeObject(changes, updateData);
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, options: Data = {}): Promise<void> {
    await this.document.update(changes, options);
  }
}
