import { ADVENTURE_TYPES, listOf, WORLD_COLLECTIONS } from "../../../common/documents.ts";
import { type Data, isEmpty } from "../../../common/objects.ts";
import { type Schema, SetField } from "../data/compound-fields.ts";
import * as fields from "../data/document-fields.ts";
import type { DataModel } from "../data/model.ts";
import { HTMLField, ObjectField } from "../data/simple-fields.ts";
import { Hooks } from "../hooks.ts";
import { frame, game, getDocumentClass } from "../state.ts";
import { escapeHTML } from "../utils.ts";
import { ClientDocument } from "./client-document.ts";

interface ImportData {
  toCreate: Record<string, Data[]>;
  toUpdate: Record<string, Data[]>;
  documentCount: number;
}

type ImportResult = Record<"created" | "updated", Record<string, ClientDocument[]>>;

interface ImportOptions {
  dialog?: boolean;
  importFields?: string[];
  preImport?: ((data: ImportData, options: ImportOptions) => Promise<void>)[];
  postImport?: ((result: ImportResult, options: ImportOptions) => Promise<void>)[];
}

/** A whole document carried inside an Adventure. */
class ContentField extends ObjectField {
  constructor(readonly documentName: string) {
    super();
  }

  protected override _cleanType(value: unknown): Data {
    return getDocumentClass(this.documentName)
      .fromSource(value as Data, { unprepared: true })
      .toObject();
  }

  override initialize(value: unknown): DataModel {
    return getDocumentClass(this.documentName).fromSource(value as Data);
  }
}

export class Adventure extends ClientDocument {
  static override documentName = "Adventure";

  static override defineSchema(): Schema {
    const { ownership: _, ...listed } = fields.directoryFields();
    const contents = ADVENTURE_TYPES.map(
      (type) => [WORLD_COLLECTIONS[type], new SetField(new ContentField(type))] as const,
    );
    return {
      ...listed,
      img: fields.imageField(),
      caption: new HTMLField(),
      description: new HTMLField(),
      ...Object.fromEntries(contents),
    };
  }

  async import({ dialog = true, ...options }: ImportOptions = {}): Promise<ImportResult> {
    const data = await this.prepareImport(options);
    const nothing = { created: {}, updated: {} };
    if (!Hooks.call("preImportAdventure", this, options, data.toCreate, data.toUpdate)) return nothing;
    if (dialog && !isEmpty(data.toUpdate)) {
      const content = `<p>${game.i18n.format("ADVENTURE.ImportOverwriteWarning", { name: escapeHTML(this.name) })}</p>`;
      const window = { title: "ADVENTURE.ImportOverwriteTitle" };
      if (!(await frame.foundry.applications.api.DialogV2.confirm({ window, content }))) return nothing;
    }
    for (const step of options.preImport ?? []) await step.call(this, data, options);
    const result = await this.importContent(data);
    for (const step of options.postImport ?? []) await step.call(this, result, options);
    Hooks.callAll("importAdventure", this, options, result.created, result.updated);
    return result;
  }

  async prepareImport({ importFields = [] }: ImportOptions = {}): Promise<ImportData> {
    const data: ImportData = { toCreate: {}, toUpdate: {}, documentCount: 0 };
    const source = this.toObject();
    for (const type of ADVENTURE_TYPES) {
      const field = WORLD_COLLECTIONS[type];
      if (importFields.length > 0 && !importFields.includes("all") && !importFields.includes(field)) continue;
      for (const document of listOf(source[field])) {
        const target = game.collections.get(type)?.has(String(document._id)) ? data.toUpdate : data.toCreate;
        (target[type] ??= []).push(document);
        data.documentCount++;
      }
    }
    return data;
  }

  /** A document that the world already has is replaced whole: a scene loses the tokens that were placed on it. */
  async importContent({ toCreate, toUpdate }: ImportData): Promise<ImportResult> {
    const result: ImportResult = { created: {}, updated: {} };
    for (const [type, list] of Object.entries(toCreate)) {
      result.created[type] = await getDocumentClass(type).createDocuments(list, { keepId: true });
    }
    for (const [type, list] of Object.entries(toUpdate)) {
      result.updated[type] = await getDocumentClass(type).updateDocuments(list, {
        diff: false,
        recursive: false,
        noHook: true,
      });
    }
    return result;
  }
}
