import { type Data, getProperty, setProperty } from "../../../common/objects.ts";
import type { EmbeddedCollection } from "../collections/documents.ts";
import type { Schema } from "../data/compound-fields.ts";
import * as fields from "../data/document-fields.ts";
import type { DataModel, ModelContext } from "../data/model.ts";
import { generation } from "../generation.ts";
import { Hooks } from "../hooks.ts";
import { CONFIG, construct, frame, game, getDocumentClass, type Placeable } from "../state.ts";
import { violation } from "../strict.ts";
import { mergeObject } from "../utils.ts";
import { type ActiveEffect, applyChanges } from "./active-effect.ts";
import { ClientDocument } from "./client-document.ts";
import type { Item } from "./item.ts";
import type { Operation } from "./requests.ts";
import { DEFAULT_PORTRAIT, PrototypeToken } from "./token-data.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

const TOKEN_IMAGE = "prototypeToken.texture.src";

const cleared = new WeakSet<Actor>();

export class Actor extends ClientDocument {
  static override documentName = "Actor";
  static DEFAULT_ICON = DEFAULT_PORTRAIT;
  declare img: string;
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare prototypeToken: PrototypeToken;
  declare statuses: Set<string>;
  /** The prepared values that effects have set. */
  declare overrides: Data;

  static override defineSchema(): Schema {
    return {
      ...fields.directoryFields(),
      ...fields.typedFields("Actor"),
      img: fields.imageField((data: Data) => (this.implementation as typeof Actor).getDefaultArtwork(data).img),
      prototypeToken: new fields.EmbeddedDataField(PrototypeToken),
      items: new fields.EmbeddedCollectionField("Item"),
      effects: new fields.EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  protected override _initializeSource(data: Data | DataModel, context: ModelContext): Data {
    const source = super._initializeSource(data, context);
    (source.prototypeToken as Data).name ||= source.name;
    return source;
  }

  override prepareBaseData(): void {
    cleared.add(this);
  }

  override prepareEmbeddedDocuments(): void {
    if (!cleared.delete(this) && generation >= 14) violation("On V14, Actor#prepareBaseData must call super.");
    super.prepareEmbeddedDocuments();
    this.statuses = new Set(this.appliedEffects.flatMap(({ statuses }) => [...statuses]));
    this.overrides = {};
    this.applyActiveEffects("initial");
  }

  override prepareData(): void {
    super.prepareData();
    if (generation >= 14) this.applyActiveEffects("final");
  }

  applyActiveEffects(phase = "initial"): void {
    applyChanges(this, phase);
  }

  /** The actor's own effects and those that its items transfer, whether or not they are active. */
  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter(({ isTemporary }) => isTemporary);
  }

  get itemTypes(): Record<string, Item[]> {
    return this.items.documentsByType;
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get isToken(): boolean {
    return this.token !== null;
  }

  get inCombat(): boolean {
    return (game.combat?.getCombatantsByActor(this).length ?? 0) > 0;
  }

  getRollData(): unknown {
    return this.system;
  }

  getDependentTokens({ linked = false } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const all = this.pack ? [] : game.scenes.contents.flatMap(({ tokens }) => tokens.contents);
    return all.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }

  getActiveTokens(linked = false, document = false): (TokenDocument | Placeable)[] {
    const shown = this.getDependentTokens({ linked }).filter(({ parent }) => parent === frame.canvas.scene);
    return document ? shown : shown.flatMap(({ object }) => object ?? []);
  }

  async getTokenDocument(data: Data = {}, context: ModelContext = {}): Promise<TokenDocument> {
    const { randomImg: _, prependAdjective: __, appendNumber, ...source } = this.prototypeToken.toObject();
    if (appendNumber && !source.actorLink) {
      const taken = new Set(game.scenes.current?.tokens.map(({ name }) => name));
      let number = 1;
      while (taken.has(`${this.prototypeToken.name} (${number})`)) number++;
      source.name = `${this.prototypeToken.name} (${number})`;
    }
    return construct("Token", mergeObject({ ...source, actorId: this.id }, data), context);
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = isBar ? `${attribute}.value` : attribute;
    const wanted = isDelta ? Number(getProperty(this.system, path)) + value : value;
    const max = Number(getProperty(this.system, `${attribute}.max`));
    const updates = { [`system.${path}`]: isBar ? Math.min(Math.max(wanted, 0), max) : wanted };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  /** Gives the new effect, `true` if there was one already, `false` if one was removed, or nothing. */
  async toggleStatusEffect(
    id: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<unknown> {
    const status = CONFIG.statusEffects.find((effect) => effect.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}" provided to Actor#toggleStatusEffect`);
    const held = this.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(id));
    if (held.length > 0) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          held.map((effect) => effect.id),
        );
      return active === true;
    }
    if (active === false) return undefined;
    const effect = await (getDocumentClass("ActiveEffect") as typeof ActiveEffect).fromStatusEffect(id);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return (await this.createEmbeddedDocuments("ActiveEffect", [effect.toObject()], { keepId: true }))[0];
  }

  override async _preCreate(data: Data, options: Operation, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (getProperty(data, TOKEN_IMAGE)) return;
    const artwork = (this.constructor as typeof Actor).getDefaultArtwork(this.toObject());
    this.updateSource({ [TOKEN_IMAGE]: this.img === artwork.img ? artwork.texture.src : this.img });
  }

  /** A token image that is still the default follows a new portrait. */
  override async _preUpdate(changes: Data, options: Operation, user: User): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if (!changes.img || this.isToken || getProperty(changes, TOKEN_IMAGE)) return;
    const { texture } = (this.constructor as typeof Actor).getDefaultArtwork(this.toObject());
    if ((getProperty(this, TOKEN_IMAGE) ?? texture.src) === texture.src) setProperty(changes, TOKEN_IMAGE, changes.img);
  }

  override _refreshDependents(): void {
    for (const token of this.getDependentTokens()) {
      token._refreshActor();
      token._synthetic?.render();
    }
  }
}
