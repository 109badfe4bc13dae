import type { Range } from "../engine/core/problems.ts";
import { SYSTEM_ID } from "./system.ts";

/** The typings want every key declared in one global interface, which would make shared code name the rulesets. */
interface LooseSettings {
  register(namespace: string, key: string, config: object): void;
  registerMenu(namespace: string, key: string, config: object): void;
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
}

function store(): LooseSettings {
  return game.settings;
}

export type SettingShape =
  | { kind: "switch" }
  | ({ kind: "number" } & Range)
  | { kind: "select"; choices: readonly string[]; labels?: Record<string, string> }
  | { kind: "data" };

/** A world setting. Its words are under `SKILLWRIGHT.Setting.<key>`: `name`, `hint` and one for each choice. */
export class Setting<Value> {
  constructor(
    readonly key: string,
    readonly initial: Value,
    readonly shape: SettingShape,
  ) {}

  get value(): Value {
    const stored = store().get(SYSTEM_ID, this.key);
    if (this.shape.kind !== "number") return stored as Value;
    const usable = typeof stored === "number" && Number.isInteger(stored);
    return usable && stored >= this.shape.min && stored <= this.shape.max ? (stored as Value) : this.initial;
  }

  async set(value: Value): Promise<void> {
    await store().set(SYSTEM_ID, this.key, value);
  }

  /** `listed` puts it in Foundry's own settings window. */
  register({ listed, onChange }: { listed: boolean; onChange?: () => void }): void {
    const { key, shape, initial } = this;
    const words = `SKILLWRIGHT.Setting.${key}`;
    const config = { scope: "world", default: initial, onChange, config: listed && shape.kind !== "data" };
    const named = { ...config, name: `${words}.name`, hint: `${words}.hint` };
    if (shape.kind === "data") store().register(SYSTEM_ID, key, { ...config, type: Object });
    else if (shape.kind === "switch") store().register(SYSTEM_ID, key, { ...named, type: Boolean });
    else if (shape.kind === "number") store().register(SYSTEM_ID, key, { ...named, type: Number });
    else {
      const choices = Object.fromEntries(shape.choices.map((id) => [id, shape.labels?.[id] ?? `${words}.${id}`]));
      store().register(SYSTEM_ID, key, { ...named, type: String, choices });
    }
  }
}

export function switchSetting(key: string, initial = false): Setting<boolean> {
  return new Setting(key, initial, { kind: "switch" });
}

export function numberSetting(key: string, initial: number, range: Range): Setting<number> {
  return new Setting(key, initial, { kind: "number", ...range });
}

/** The first choice is the default. */
export function choiceSetting<const Id extends string>(key: string, choices: readonly [Id, ...Id[]]): Setting<Id> {
  return new Setting<Id>(key, choices[0], { kind: "select", choices });
}

/** A setting that has an editor of its own, or none. */
export function dataSetting<Value extends object>(key: string, initial: Value): Setting<Value> {
  return new Setting(key, initial, { kind: "data" });
}

/** A button in Foundry's settings window that opens one of ours. The words are keys under `SKILLWRIGHT.`. */
export function registerMenu(
  key: string,
  words: Record<"name" | "label" | "hint", string>,
  icon: string,
  type: object,
): void {
  const texts = Object.fromEntries(Object.entries(words).map(([part, path]) => [part, `SKILLWRIGHT.${path}`]));
  store().registerMenu(SYSTEM_ID, key, { ...texts, icon: `fa-solid ${icon}`, type, restricted: true });
}
