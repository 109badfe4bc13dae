import type { ApplicationV2 } from "../applications/api/application.ts";
import { DataModel, fields } from "../data/index.ts";
import { asData, type Data, deepClone } from "../utils/index.ts";
import { CONFIG } from "./config.ts";
import { deprecated, fail } from "./failures.ts";
import { game } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { isV14 } from "./release.ts";

export interface SettingConfig {
  id: string;
  namespace: string;
  key: string;
  scope: "world" | "client" | "user";
  name?: string;
  hint?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
  onChange?(value: unknown, options: Data, userId: string): unknown;
}

export interface MenuConfig {
  key: string;
  namespace: string;
  name?: string;
  label?: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

const isModel = (type: unknown): type is typeof DataModel =>
  typeof type === "function" && type.prototype instanceof DataModel;

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (value === null || value === undefined) return value;
  if (isModel(type)) return type.fromSource(asData(value));
  if (type instanceof fields.DataField) return type.initialize(type.clean(value), undefined as never);
  return type === String || type === Number || type === Boolean ? (type as (given: unknown) => unknown)(value) : value;
}

function validated({ id, type }: SettingConfig, value: unknown): unknown {
  if (isModel(type)) return new type(value instanceof DataModel ? value : deepClone(asData(value))).toObject();
  if (!(type instanceof fields.DataField)) return value;
  const cleaned = type.clean(deepClone(value));
  const failure = type.validate(cleaned);
  return failure ? fail("invalid-data", `The setting ${id} is not valid: ${failure.message}`) : cleaned;
}

/** Node has none, and there every client setting is at its default. */
const browserStorage = typeof window === "undefined" ? undefined : localStorage;

/** Each tab plays another person at another computer, so "client" settings are kept apart by world and user. */
const storageKey = (id: string): string => `${game.world.id}.${game.userId}.${id}`;

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();
  /** The stored world and user settings, which can be read before any document is built. */
  readonly #stored: Data[];

  constructor(stored: Data[]) {
    this.#stored = stored;
  }

  /** The world's Setting documents, under "world" (typings, client-settings and world-settings). */
  get storage(): Map<string, unknown> {
    return new Map([["world", game.collections.get("Setting")]]);
  }

  register(namespace: string, key: string, config: Partial<SettingConfig>): void {
    const id = `${namespace}.${key}`;
    const field = config.type instanceof fields.DataField ? config.type : undefined;
    const fallback = config.default ?? field?.getInitialValue() ?? null;
    if (field) field.name = id;
    this.settings.set(id, { scope: "client", ...config, default: fallback, id, namespace, key });
  }

  registerMenu(namespace: string, key: string, config: Omit<MenuConfig, "key" | "namespace">): void {
    if (typeof config.type !== "function") throw new Error("A settings menu needs an application class as its type.");
    this.menus.set(`${namespace}.${key}`, { ...config, key: `${namespace}.${key}`, namespace });
  }

  get(namespace: string, key: string): unknown {
    const config = this.#config(`${namespace}.${key}`);
    const json =
      config.scope === "client" ? browserStorage?.getItem(storageKey(config.id)) : this.#record(config)?.value;
    return cast(config, typeof json === "string" ? JSON.parse(json) : deepClone(config.default));
  }

  async set(namespace: string, key: string, given: unknown, options: Data = {}): Promise<unknown> {
    const config = this.#config(`${namespace}.${key}`);
    const value = JSON.stringify(validated(config, given ?? config.default));
    const [Setting, record] = [CONFIG.Setting.documentClass, this.#record(config)];
    if (config.scope === "client") {
      localStorage.setItem(storageKey(config.id), value);
      this.announce(config.id, options, game.userId);
      Hooks.callAll("clientSettingChanged", config.id, this.get(namespace, key), options);
    } else if (!game.ready) fail("error", `The setting ${config.id} cannot be saved before the game is ready.`);
    else if (record) await Setting.updateDocuments([{ _id: record._id, value }], options);
    else await Setting.create({ key: config.id, value, user: config.scope === "user" ? game.userId : null }, options);
    return this.get(namespace, key);
  }

  /** Tells a setting's `onChange` that it has a new value. */
  announce(id: string, options: Data, userId: string): void {
    const config = this.settings.get(id);
    config?.onChange?.(this.get(config.namespace, config.key), options, userId);
  }

  #config(id: string): SettingConfig {
    if (id === "core.rollMode" && isV14()) deprecated("The setting core.rollMode", "core.messageMode");
    return this.settings.get(id) ?? fail("missing-api", `"${id}" is not a registered game setting.`);
  }

  #record({ id, scope }: SettingConfig): Data | undefined {
    return this.#stored.findLast(
      ({ key, user }) => key === id && (user ?? null) === (scope === "user" ? game.userId : null),
    );
  }
}
