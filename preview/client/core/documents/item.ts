import type { Data } from "../../../common/objects.ts";
import { type Schema, SetField } from "../data/compound-fields.ts";
import * as fields from "../data/document-fields.ts";
import { BooleanField, HTMLField } from "../data/simple-fields.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";

export class Item extends ClientDocument {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  declare img: string;
  declare sort: number;

  static override defineSchema(): Schema {
    return {
      ...fields.directoryFields(),
      ...fields.typedFields("Item"),
      img: fields.imageField((data: Data) => (this.implementation as typeof Item).getDefaultArtwork(data).img),
      effects: new fields.EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  getRollData(): unknown {
    return this.system;
  }
}

/** Carries statuses only. `changes` and `duration` differ between generations, and are left undeclared. */
export class ActiveEffect extends ClientDocument {
  static override documentName = "ActiveEffect";
  declare img: string | null;
  declare disabled: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...fields.commonFields(),
      ...fields.typedFields("ActiveEffect", "base"),
      ...fields.opaqueFields("origin tint transfer"),
      name: fields.nameField(),
      img: fields.imageField(),
      description: new HTMLField(),
      disabled: new BooleanField(),
      statuses: new SetField(fields.nameField()),
      sort: fields.integerField(0),
    };
  }

  get active(): boolean {
    return !this.disabled;
  }
}
