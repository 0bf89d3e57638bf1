import { DEFAULT_LEVEL } from "../../../common/documents.ts";
import { type Data, expandObject, getProperty } from "../../../common/objects.ts";
import { mergeDelta } from "../../../common/updates.ts";
import { CONST } from "../constants.ts";
import type { Schema } from "../data/compound-fields.ts";
import { EmbeddedDataField, integerField, opaqueFields } from "../data/document-fields.ts";
import { DataModel, hide, type ModelContext, type UpdateSourceOptions } from "../data/model.ts";
import { BooleanField, DocumentIdField, NumberField } from "../data/simple-fields.ts";
import { generation } from "../generation.ts";
import { construct, frame, game, getDocumentClass, type Placeable } from "../state.ts";
import { violation } from "../strict.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Combat } from "./combat.ts";
import type { Combatant } from "./combatant.ts";
import type { Operation } from "./requests.ts";
import type { Scene } from "./scene.ts";
import { ActorDelta, tokenFields } from "./token-data.ts";
import type { User } from "./user.ts";

export interface BarAttribute {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

function synthesize(token: TokenDocument, base: Actor): Actor | undefined {
  try {
    return construct("Actor", mergeDelta(base._source, token._source.delta), { parent: token, stored: true });
  } catch (error) {
    console.error(`Failed to initialize the actor of ${token.uuid}:`, error);
    return undefined;
  }
}

export class TokenDocument extends ClientDocument {
  static override documentName = "Token";
  declare parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare disposition: number;
  declare texture: { src: string | null };
  declare x: number;
  declare y: number;
  declare _synthetic: Actor | undefined;

  static override defineSchema(): Schema {
    return {
      _id: new DocumentIdField(),
      ...tokenFields(),
      actorId: new DocumentIdField(),
      delta: new EmbeddedDataField(ActorDelta),
      x: integerField(0),
      y: integerField(0),
      sort: integerField(0),
      hidden: new BooleanField(),
      locked: new BooleanField(),
      ...opaqueFields("elevation shape"),
      ...(generation >= 14 && { level: new DocumentIdField({ initial: DEFAULT_LEVEL }) }),
    };
  }

  protected override _initialize(context: ModelContext = {}): void {
    super._initialize(context);
    this._refreshActor();
  }

  get _saved(): boolean {
    return this.collection?.get(this.id) === this;
  }

  override updateSource(changes: Data = {}, options: UpdateSourceOptions = {}): Data {
    if (generation < 14 && !this._saved && "delta" in expandObject(changes)) {
      violation("On V13, change an unsaved token's delta with token.delta.updateSource().");
    }
    return super.updateSource(changes, options);
  }

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId);
  }

  /** Whether the token is Secret, and this user may not observe it. */
  get isSecret(): boolean {
    return this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    if (this._synthetic?.id !== base.id) hide(this, "_synthetic", synthesize(this, base));
    return this._synthetic ?? null;
  }

  _refreshActor(): void {
    const base = this.baseActor;
    if (base?.id === this._synthetic?.id && base) this._synthetic?._adopt(mergeDelta(base._source, this._source.delta));
  }

  override _child(type: string, id: string): ClientDocument | undefined {
    return type === "Actor" && !this.actorLink && this.actor?.id === id ? this.actor : undefined;
  }

  override _closeApps(): void {
    super._closeApps();
    this._synthetic?._closeApps();
  }

  get object(): Placeable | null {
    return (this.parent?.isView && frame.canvas.tokens?.get(this.id)) || null;
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  hasStatusEffect(status: string): boolean {
    return this.actor?.statuses.has(status) ?? false;
  }

  getBarAttribute(bar: string, { alternative }: { alternative?: string } = {}): BarAttribute | null {
    const attribute = alternative ?? getProperty(this, `${bar}.attribute`);
    const system = this.actor?.system;
    if (typeof attribute !== "string") return null;
    const stored = (path: string): boolean =>
      system instanceof DataModel && system.schema.getField(path) instanceof NumberField;
    const data = getProperty(system, attribute);
    if (typeof data === "number") return { type: "value", attribute, value: data, editable: stored(attribute) };
    const [value, max] = [getProperty(data, "value"), getProperty(data, "max")];
    if (value === undefined || max === undefined) return null;
    return { type: "bar", attribute, value: Number(value), max: Number(max), editable: stored(`${attribute}.value`) };
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    await (active ? TokenDocument.createCombatants([this]) : TokenDocument.deleteCombatants([this]));
    return this.inCombat;
  }

  static async createCombatants(tokens: TokenDocument[], { combat = game.combat } = {}): Promise<ClientDocument[]> {
    if (!combat && !game.user.isGM)
      throw new Error("There is no active Combat Encounter in your currently viewed Scene.");
    const joined =
      combat ?? ((await getDocumentClass("Combat").create({ scene: tokens[0]?.parent?.id, active: true })) as Combat);
    const newcomers = tokens.filter((token) => joined.getCombatantsByToken(token).length === 0);
    const data = newcomers.map(({ id, parent, actorId, hidden }) => ({
      tokenId: id,
      sceneId: parent?.id,
      actorId,
      hidden,
    }));
    return joined.createEmbeddedDocuments("Combatant", data);
  }

  static async deleteCombatants(tokens: TokenDocument[], { combat = game.combat } = {}): Promise<ClientDocument[]> {
    const ids = tokens.flatMap((token) => combat?.getCombatantsByToken(token) ?? []).map(({ id }) => id);
    return combat?.deleteEmbeddedDocuments("Combatant", ids) ?? [];
  }

  static override async _onDeleteOperation(tokens: ClientDocument[], _operation: Operation, user: User): Promise<void> {
    if (!user.isSelf) return;
    for (const combat of game.combats) await TokenDocument.deleteCombatants(tokens as TokenDocument[], { combat });
  }
}
