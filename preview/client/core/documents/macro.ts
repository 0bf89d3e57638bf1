import type { Data } from "../../../common/objects.ts";
import type { Schema } from "../data/compound-fields.ts";
import * as fields from "../data/document-fields.ts";
import { StringField } from "../data/simple-fields.ts";
import { frame, game } from "../state.ts";
import { ChatMessage } from "./chat-message.ts";
import { ClientDocument } from "./client-document.ts";
import type { User } from "./user.ts";

const AsyncFunction = (async () => {}).constructor as new (
  ...source: string[]
) => (...args: unknown[]) => Promise<unknown>;

export class Macro extends ClientDocument {
  static override documentName = "Macro";
  declare author: User | null;
  declare command: string;
  declare img: string;

  static override defineSchema(): Schema {
    return {
      ...fields.directoryFields(),
      type: fields.typeField("Macro", "chat"),
      author: new fields.ForeignDocumentField("User", { initial: () => game.userId }),
      img: fields.imageField("icons/svg/dice-target.svg"),
      scope: new StringField({ required: true, initial: "global", choices: ["global", "actors", "actor"] }),
      command: fields.textField(),
    };
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get canExecute(): boolean {
    return this.testUserPermission(game.user, "LIMITED") && (this.type !== "script" || game.user.can("MACRO_SCRIPT"));
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute)
      return void frame.ui.notifications.warn(`You do not have permission to execute Macro "${this.name}".`);
    const speaker = ChatMessage.getSpeaker(scope);
    if (this.type === "chat") return frame.ui.chat.processMessage(this.command, { speaker });
    const token = frame.canvas.tokens?.get(speaker.token ?? "") ?? null;
    const variables = {
      speaker,
      actor: ChatMessage.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(variables), `{${this.command}\n}`).apply(this, Object.values(variables));
  }
}
