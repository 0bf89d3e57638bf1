import type { Data } from "../../../common/objects.ts";
import { ArrayField, type Schema, SchemaField } from "../data/compound-fields.ts";
import * as fields from "../data/document-fields.ts";
import {
  BooleanField,
  DocumentIdField,
  FilePathField,
  HTMLField,
  JSONField,
  StringField,
} from "../data/simple-fields.ts";
import { Roll } from "../dice/roll.ts";
import { generation } from "../generation.ts";
import { applyMode, modeIn } from "../modes.ts";
import { frame, game, type Placeable } from "../state.ts";
import { retire } from "../strict.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import { renderMessage } from "./message-html.ts";
import type { Operation } from "./requests.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

interface Speaker {
  scene: string | null;
  token: string | null;
  actor: string | null;
  alias?: string;
}

interface SpeakerOptions {
  scene?: Scene | null | undefined;
  actor?: Actor | null | undefined;
  token?: TokenDocument | Placeable | null | undefined;
  alias?: string;
}

const IMMEDIATE_ROLL = /\[\[[^/<>][^<>]*?]{2,3}(?:{[^}<>]+})?/g;

function assertEvaluated(json: string): void {
  if (!(JSON.parse(json) as Data).evaluated)
    throw new Error("Roll objects added to ChatMessage documents must be evaluated");
}

export class ChatMessage extends ClientDocument {
  static override documentName = "ChatMessage";
  declare author: User | null;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static {
    const [offered, retired] = generation >= 14 ? ["applyMode", "applyRollMode"] : ["applyRollMode", "applyMode"];
    Object.assign(this, { [offered]: applyMode });
    Object.assign(this.prototype, {
      [offered](this: ChatMessage, mode: unknown): void {
        this.updateSource(applyMode({ whisper: this.whisper }, mode));
      },
    });
    // V13 has never heard of the new name, so asking whether it exists is fair there.
    if (generation >= 14)
      for (const owner of [this, this.prototype]) retire(owner, retired, `ChatMessage.${retired}`, offered);
    retire(this.prototype, "user", "ChatMessage#user", "author");
    retire(this.prototype, "getHTML", "ChatMessage#getHTML", "renderHTML");
  }

  static override defineSchema(): Schema {
    const id = (): DocumentIdField => new DocumentIdField();
    return {
      ...fields.commonFields(),
      ...fields.typedFields("ChatMessage", "base"),
      style: fields.integerField(0, { choices: [0, 1, 2, 3] }),
      author: new fields.ForeignDocumentField("User", { initial: () => game.userId }),
      timestamp: fields.integerField(0, { initial: () => Date.now() }),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({ scene: id(), actor: id(), token: id(), alias: new StringField() }),
      whisper: new ArrayField(id()),
      blind: new BooleanField(),
      rolls: new ArrayField(new JSONField({ validate: assertEvaluated })),
      sound: new FilePathField({ categories: ["AUDIO"] }),
      emote: new BooleanField(),
    };
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).flatMap((json) => {
      try {
        return Roll.fromJSON(json);
      } catch (error) {
        console.error(`A roll of the message ${this.id} was dropped:`, error);
        return [];
      }
    });
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "");
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whispered roll shows to everyone, as a stub. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (this.whisper.length === 0 || this.whisper.includes(game.userId)) return true;
    return this.isAuthor && (!this.blind || (generation < 14 && !this.isRoll));
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  getRollData(): unknown {
    return (this.speakerActor ?? this.author?.character)?.getRollData() ?? {};
  }

  static getSpeakerActor(speaker?: Partial<Speaker>): Actor | null {
    return (
      game.scenes.get(speaker?.scene)?.tokens.get(speaker?.token)?.actor ?? game.actors.get(speaker?.actor) ?? null
    );
  }

  /** With neither token nor actor: the controlled token, else the user's character, else the user. */
  static getSpeaker({ scene = frame.canvas.scene, actor, token, alias }: SpeakerOptions = {}): Speaker {
    const speaking = actor ?? game.user.character;
    const usualToken = () => {
      const controlled = actor ? undefined : frame.canvas.tokens?.controlled[0];
      return controlled ?? speaking?.token ?? speaking?.getActiveTokens(true, true)[0];
    };
    const chosen = token ?? usualToken();
    const document = chosen && "document" in chosen ? chosen.document : chosen;
    if (document) {
      return {
        scene: document.parent?.id ?? null,
        token: document.id,
        actor: document.actor?.id ?? null,
        alias: alias ?? document.name,
      };
    }
    return {
      scene: scene?.id ?? null,
      token: null,
      actor: speaking?.id ?? null,
      alias: alias ?? speaking?.name ?? game.user.name,
    };
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter(({ isGM }) => isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) =>
      [user.name, user.character?.name].some((known) => known?.toLowerCase() === wanted),
    );
  }

  /** The message as plain text, from what is stored and not from what a system draws. */
  export(): string {
    const { body } = new DOMParser().parseFromString(this.content, "text/html");
    const lines = body.textContent.split("\n").map((line) => line.trim());
    const rolls = this.rolls.map(({ formula, total }) => `${formula} = ${total}`);
    const time = new Date(this.timestamp).toLocaleString(game.i18n.lang);
    return [`[${time}] ${this.alias}`, ...lines, ...rolls].filter(Boolean).join("\n");
  }

  /** An immediate inline roll is made once, as the message is posted. */
  async _rollInline(): Promise<void> {
    const editor = frame.foundry.applications.ux.TextEditor.implementation;
    const options = { documents: false, rollData: this.getRollData() };
    let { content } = this;
    for (const [text] of this.content.matchAll(IMMEDIATE_ROLL)) {
      const rolled = await editor.enrichHTML(text, options);
      content = content.replace(text, () => rolled);
    }
    if (content !== this.content) this.updateSource({ content });
  }

  renderHTML(options: Data = {}): Promise<HTMLElement> {
    return renderMessage(this, options);
  }

  override async _preCreate(data: Data, options: Operation, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    await this._rollInline();
    const mode = modeIn(options);
    if (mode && (generation >= 14 || this.isRoll)) this.updateSource(applyMode({ whisper: this.whisper }, mode));
  }

  override _onCreate(data: Data, options: Operation, userId: string): void {
    super._onCreate(data, options, userId);
    frame.ui.chat.postOne(this, { notify: true });
  }

  override _onUpdate(changed: Data, options: Operation, userId: string): void {
    if (this.visible) frame.ui.chat.updateMessage(this);
    else frame.ui.chat.deleteMessage(this.id);
    super._onUpdate(changed, options, userId);
  }

  override _onDelete(options: Operation, userId: string): void {
    frame.ui.chat.deleteMessage(this.id, options);
    super._onDelete(options, userId);
  }
}
