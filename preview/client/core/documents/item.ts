import type { Data } from "../../../common/objects.ts";
import type { EmbeddedCollection } from "../collections/documents.ts";
import type { Schema } from "../data/compound-fields.ts";
import * as fields from "../data/document-fields.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";

export class Item extends ClientDocument {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  declare img: string;
  declare sort: number;
  declare effects: EmbeddedCollection<ActiveEffect>;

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

  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter(({ transfer }) => transfer);
  }

  getRollData(): unknown {
    return this.system;
  }
}
