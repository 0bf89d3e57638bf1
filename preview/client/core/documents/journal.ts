import type { EmbeddedCollection } from "../collections/documents.ts";
import { type Schema, SchemaField } from "../data/compound-fields.ts";
import * as fields from "../data/document-fields.ts";
import { BooleanField, HTMLField, StringField } from "../data/simple-fields.ts";
import { game } from "../state.ts";
import { ClientDocument } from "./client-document.ts";

export class JournalEntryPage extends ClientDocument {
  static override documentName = "JournalEntryPage";

  static override defineSchema(): Schema {
    return {
      ...fields.commonFields(),
      ...fields.typedFields("JournalEntryPage", "text"),
      ...fields.opaqueFields("image video src category"),
      name: fields.nameField(),
      title: new SchemaField({
        show: new BooleanField({ initial: true }),
        level: fields.integerField(1, { min: 1, max: 6 }),
      }),
      text: new SchemaField({
        content: new HTMLField({ required: false }),
        markdown: new StringField(),
        format: fields.integerField(1, { choices: [1, 2] }),
      }),
      sort: fields.integerField(0),
      ownership: fields.ownershipField(-1),
    };
  }
}

export class JournalEntry extends ClientDocument {
  static override documentName = "JournalEntry";
  declare pages: EmbeddedCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    const pages = new fields.EmbeddedCollectionField("JournalEntryPage");
    return { ...fields.directoryFields(), ...fields.opaqueFields("categories"), pages };
  }

  override get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }
}

export class Folder extends ClientDocument {
  static override documentName = "Folder";

  static override defineSchema(): Schema {
    const { ownership: _, ...listed } = fields.directoryFields();
    return {
      ...listed,
      type: fields.typeField("Folder"),
      description: new HTMLField(),
      sorting: new StringField({ required: true, initial: "a", choices: ["a", "m"] }),
      color: new StringField({ required: true, nullable: true, blank: false }),
    };
  }

  getSubfolders(recursive = false): Folder[] {
    const folders = (game.packs.get(this.pack)?.folders ?? game.folders).contents as Folder[];
    const own = folders.filter(({ _source }) => _source.folder === this.id);
    return recursive ? own.flatMap((folder) => [folder, ...folder.getSubfolders(true)]) : own;
  }

  /** Documents in the world, and index entries in a compendium. */
  get contents(): unknown[] {
    const entries = game.packs.get(this.pack)?.index.filter(({ folder }) => folder === this.id);
    return entries ?? game.collections.get(this.type)?.filter(({ _source }) => _source.folder === this.id) ?? [];
  }
}
