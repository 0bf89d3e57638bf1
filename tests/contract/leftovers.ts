// A contract deletes what it makes. This catches the rest: what the system made in answer, and what a failure left.

// In the order of deletion: a scene or a combat goes before the actors that it names.
const TYPES = ["Combat", "Scene", "ChatMessage", "Actor", "Item", "RollTable", "JournalEntry", "Macro", "Folder"];
const QUIET_TIME = 300;
const MOST_ROUNDS = 10;

/** Notes what this user makes and sets from now on. What other users do meanwhile is theirs, and stays. */
export class Leftovers {
  #documents = [];
  /** The steps that put settings back, each under its setting's key. */
  #settings = new Map<string, () => unknown>();
  #listeners: [hook: string, id: number][] = [];
  #windows = new Set(foundry.applications.instances.values());
  #failures: string[] = [];

  constructor() {
    const own = (hook: string, listener) =>
      this.#on(hook, (document, ...rest) => {
        if (rest.at(-1) === game.user.id) listener(document);
      });
    for (const type of TYPES) own(`create${type}`, (document) => this.#documents.push(document));
    own("createSetting", (setting) => this.#keep(setting.key, () => setting.delete()));
    own("preUpdateSetting", (setting) => {
      const { value } = setting.toObject();
      this.#keep(setting.key, () => setting.update({ value }));
    });
    const stored = Object.fromEntries(Object.entries(localStorage));
    this.#on("clientSettingChanged", (key: string) => this.#keep(key, () => restoreStorage(key, stored)));
  }

  #on(hook: string, listener): void {
    this.#listeners.push([hook, Hooks.on(hook, listener)]);
  }

  #keep(key: string, restore: () => unknown): void {
    if (!this.#settings.has(key)) this.#settings.set(key, restore);
  }

  async #attempt(name: string, step: () => unknown): Promise<void> {
    try {
      await step();
    } catch (error) {
      this.#failures.push(`${name} (${(error as Error).message})`);
    }
  }

  async closeWindows(): Promise<void> {
    for (const app of Array.from(foundry.applications.instances.values())) {
      if (!this.#windows.has(app) && app.options.window.frame)
        await this.#attempt(app.title, () => app.close({ animate: false }));
    }
  }

  async #deleteDocuments(): Promise<void> {
    const order = ({ documentName }) => TYPES.indexOf(documentName);
    for (const document of this.#documents.splice(0).sort((a, b) => order(a) - order(b))) {
      const exists = () => !document.parent && game.collections.get(document.documentName).has(document.id);
      await this.#attempt(document.uuid, async () => {
        if (exists()) await document.delete();
        if (exists()) throw new Error("its deletion was cancelled");
      });
    }
  }

  /** Takes everything back, and names whatever would not go. */
  async remove(): Promise<string[]> {
    await this.closeWindows();
    // A deletion can itself make something, such as the card that ends a combat, and nothing tells when it is done.
    for (let round = 0; round === 0 || (this.#documents.length > 0 && round < MOST_ROUNDS); round++) {
      await this.#deleteDocuments();
      await new Promise((resolve) => setTimeout(resolve, QUIET_TIME));
    }
    for (const [hook, id] of this.#listeners) Hooks.off(hook, id);
    for (const [key, restore] of this.#settings) await this.#attempt(key, restore);
    return [...this.#failures, ...this.#documents.map(({ uuid }) => uuid)];
  }
}

function restoreStorage(setting: string, stored: Record<string, string>): void {
  for (const key of Object.keys(localStorage).filter((name) => name.endsWith(setting))) {
    if (key in stored) localStorage.setItem(key, stored[key]);
    else localStorage.removeItem(key);
  }
}
