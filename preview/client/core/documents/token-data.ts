import type { Data } from "../../../common/objects.ts";
import { ArrayField, type Schema, SchemaField } from "../data/compound-fields.ts";
import { imageField, integerField, opaqueFields, textField } from "../data/document-fields.ts";
import { DataModel, type UpdateSourceOptions } from "../data/model.ts";
import { BooleanField, DocumentIdField, NumberField, ObjectField, StringField } from "../data/simple-fields.ts";
import { generation } from "../generation.ts";
import { game } from "../state.ts";
import { violation } from "../strict.ts";
import type { TokenDocument } from "./token.ts";

export const DEFAULT_PORTRAIT = "icons/svg/mystery-man.svg";

/** What a token and an actor's prototype token have in common. */
export function tokenFields(): Schema {
  const display = (): NumberField => integerField(0, { choices: [0, 10, 20, 30, 40, 50] }) as NumberField;
  const size = (): NumberField => new NumberField({ required: true, nullable: false, positive: true, initial: 1 });
  const bar = (initial: () => string | undefined): SchemaField =>
    new SchemaField({
      attribute: new StringField({ required: true, nullable: true, blank: false, initial: () => initial() ?? null }),
    });
  return {
    name: textField(),
    displayName: display(),
    displayBars: display(),
    actorLink: new BooleanField(),
    width: size(),
    height: size(),
    texture: new SchemaField({
      src: imageField(DEFAULT_PORTRAIT),
      ...opaqueFields("anchorX anchorY offsetX offsetY fit scaleX scaleY rotation tint alphaThreshold"),
    }),
    disposition: integerField(-1, { choices: [-2, -1, 0, 1] }),
    bar1: bar(() => game.system.primaryTokenAttribute),
    bar2: bar(() => game.system.secondaryTokenAttribute),
    lockRotation: new BooleanField(),
    sight: new ObjectField({ initial: { enabled: false } }),
    flags: new ObjectField(),
    ...opaqueFields("rotation alpha light occludable ring turnMarker movementAction"),
  };
}

export class PrototypeToken extends DataModel {
  declare name: string;
  declare actorLink: boolean;
  declare appendNumber: boolean;

  static override defineSchema(): Schema {
    const own = {
      randomImg: new BooleanField(),
      appendNumber: new BooleanField(),
      prependAdjective: new BooleanField(),
    };
    return { ...tokenFields(), ...own };
  }

  get actor(): DataModel | null {
    return this.parent;
  }
}

/** How an unlinked token's actor differs from the world actor. */
export class ActorDelta extends DataModel {
  declare parent: TokenDocument;

  static override defineSchema(): Schema {
    const override = { nullable: true, blank: false, initial: null };
    return {
      _id: new DocumentIdField(),
      name: new StringField(override),
      type: new StringField(override),
      img: imageField(),
      system: new ObjectField(),
      items: new ArrayField(new ObjectField()),
      effects: new ArrayField(new ObjectField()),
      ownership: new ObjectField({ nullable: true, initial: null }),
      flags: new ObjectField(),
    };
  }

  override updateSource(changes: Data = {}, options: UpdateSourceOptions = {}): Data {
    if (generation >= 14 && !this.parent._saved)
      violation("On V14, change an unsaved token with token.updateSource({delta}).");
    const diff = super.updateSource(changes, options);
    this.parent._refreshActor();
    return diff;
  }
}
