import { type Data, deepClone, setProperty } from "../../../common/objects.ts";
import { LEVELS } from "../../../common/permissions.ts";
import { DataModel } from "../data/model.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import type { Combat } from "../documents/combat.ts";
import type { Folder } from "../documents/journal.ts";
import type { Scene } from "../documents/scene.ts";
import type { User } from "../documents/user.ts";
import { type Application, frame, game } from "../state.ts";
import { mergeObject, saveDataToFile } from "../utils.ts";
import { Collection } from "./collection.ts";
import type { CompendiumCollection } from "./compendium.ts";
import { DocumentCollection } from "./documents.ts";

export class WorldCollection<D extends ClientDocument = ClientDocument> extends DocumentCollection<D> {
  readonly apps: Application[] = [];

  get folders(): Collection<Folder> {
    return new Collection(game.folders.filter(({ type }) => type === this.documentName).map((it) => [it.id, it]));
  }

  render(force = false, options: Data = {}): void {
    for (const app of this.apps) app.render({ ...options, force });
  }

  fromCompendium(document: ClientDocument | Data, options: Data = {}): Data {
    const { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = options;
    const data = document instanceof DataModel ? document.toObject() : deepClone(document);
    if (document instanceof DataModel && document.pack) setProperty(data, "_stats.compendiumSource", document.uuid);
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && "ownership" in data) data.ownership = { default: LEVELS.NONE, [game.userId]: LEVELS.OWNER };
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: Data = {},
  ): Promise<D | undefined> {
    const document = pack.documentName === this.documentName && (await pack.getDocument(id));
    if (!document) throw new Error(`The compendium ${pack.collection} has no ${this.documentName} with the id ${id}.`);
    const data = mergeObject(this.fromCompendium(document, options), changes);
    return (await this.documentClass.create(data, { ...options, fromCompendium: true })) as D | undefined;
  }
}

export class Users extends WorldCollection<User> {
  get current(): User | null {
    return this.get(game.userId) ?? null;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** The same user on every client: the highest role, then the lowest id. */
  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return this.filter(condition).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Messages extends WorldCollection<ChatMessage> {
  /** Saves the log as a text file. */
  export(): void {
    const log = this.map((message) => message.export()).join("\n---------------------------\n");
    saveDataToFile(log, "text/plain", "fvtt-log.txt");
  }

  flush(): Promise<unknown> {
    return frame.foundry.applications.api.DialogV2.confirm({
      window: { title: "Flush Chat Log" },
      content: "<p>Every message will be deleted for good. Are you sure?</p>",
      yes: { callback: () => this.documentClass.deleteDocuments([], { deleteAll: true }) },
    });
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return this.find((scene) => scene === frame.canvas.scene);
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

export class Combats extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.filter(({ scene }) => scene === null || scene === game.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return this.active ?? this.combats[0] ?? null;
  }
}
