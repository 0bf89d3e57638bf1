import type { Data } from "../../common/objects.ts";
import type { Schema } from "./data/compound-fields.ts";
import { commonFields, nameField } from "./data/document-fields.ts";
import { DataField } from "./data/field.ts";
import { DocumentIdField, JSONField } from "./data/simple-fields.ts";
import { ClientDocument } from "./documents/client-document.ts";
import type { Operation } from "./documents/requests.ts";
import { generation, seat } from "./generation.ts";
import { Hooks } from "./hooks.ts";
import { MODE_KEY, OTHER_MODE_KEY } from "./modes.ts";
import { game } from "./state.ts";
import { violation } from "./strict.ts";

interface SettingConfig extends Data {
  scope?: "world" | "client" | "user";
  type?: unknown;
  default?: unknown;
  onChange?: (value: unknown, options: Data, userId?: string) => void;
}

export class Setting extends ClientDocument {
  static override documentName = "Setting";
  declare key: string;
  declare value: unknown;
  declare user: string | null;

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      key: nameField(),
      value: new JSONField({ nullable: true }),
      user: new DocumentIdField(),
    };
  }

  override _onCreate(data: Data, options: Operation, userId: string): void {
    this._onUpdate(data, options, userId);
  }

  override _onUpdate(_changed: Data, options: Operation, userId: string): void {
    const config = game.settings.settings.get(this.key);
    if ((this.user ?? game.userId) === game.userId) config?.onChange?.(cast(config, this.value), options, userId);
  }
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.clean(value);
  const primitive = [String, Number, Boolean].find((known) => known === type);
  return primitive && value !== null && value !== undefined ? primitive(value) : structuredClone(value);
}

function storedSetting(id: string, { scope }: SettingConfig): Setting | undefined {
  const user = scope === "user" ? game.userId : null;
  const stored = (game.collections.get("Setting")?.contents ?? []) as Setting[];
  return stored.findLast((it) => it.key === id && it.user === user);
}

// All the tabs share one browser, which real users do not.
const storageKey = (id: string): string => `${seat}:${id}`;

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, Data>();

  register(namespace: string, key: string, config: SettingConfig): void {
    if (!namespace || !key) throw new Error("You must specify both namespace and key portions of the setting");
    const id = `${namespace}.${key}`;
    const initial = config.default ?? (config.type instanceof DataField ? config.type.getInitialValue() : undefined);
    this.settings.set(id, { ...config, scope: config.scope ?? "client", default: initial ?? null, id, namespace, key });
  }

  registerMenu(namespace: string, key: string, config: Data): void {
    if (typeof (config.type as { prototype?: Data } | undefined)?.prototype?.render !== "function") {
      throw new Error("You must provide a menu type that is an ApplicationV2 subclass");
    }
    this.menus.set(`${namespace}.${key}`, { ...config, namespace, key: `${namespace}.${key}` });
  }

  #config(id: string): SettingConfig {
    if (id === `core.${OTHER_MODE_KEY}`)
      violation(`On V${generation} the chat box's mode is core.${MODE_KEY}, not ${id}.`);
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting`);
    return config;
  }

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const json =
      config.scope === "client" ? localStorage.getItem(storageKey(id)) : storedSetting(id, config)?._source.value;
    return cast(config, typeof json === "string" ? JSON.parse(json) : config.default);
  }

  async set(namespace: string, key: string, given: unknown, options: Data = {}): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const value = cast(config, given === undefined ? config.default : given);
    const failure = config.type instanceof DataField && config.type.validate(value);
    if (failure) throw new Error(`${id}: ${failure.message}`);
    const json = JSON.stringify(value);
    if (config.scope === "client") {
      localStorage.setItem(storageKey(id), json);
      config.onChange?.(value, options);
      Hooks.callAll("clientSettingChanged", id, value, options);
      return value;
    }
    if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
    const data = { key: id, value: json, user: config.scope === "user" ? game.userId : null };
    await (storedSetting(id, config)?.update(data, options) ?? Setting.create(data, options));
    return value;
  }
}
