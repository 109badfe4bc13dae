import { derivedId } from "./ids.ts";
import { Queue } from "./queue.ts";
import { Setting } from "./settings.ts";
import { SYSTEM_ID } from "./system.ts";

/** The steps of one save. They travel to the other tabs in the write's options. */
interface Save<Step> {
  id: string;
  steps: Step[];
}

interface Store {
  set(namespace: string, key: string, value: unknown, options: object): Promise<unknown>;
  storage: { get(scope: "world"): { find(test: (setting: { key: string }) => boolean): unknown } };
}

/** The value names more saves than a tab watches, so a watched save that it lacks was overwritten. */
const SAVES_WATCHED = 50;
const SAVES_NAMED = 100;

/**
 * A world setting that several tabs may edit at once. Foundry replaces a setting whole, so the later of two writes
 * drops the earlier. Each value therefore names the saves that went into it, and any GM's tab that sees a save go
 * missing takes its steps again. A value from a macro comes without steps, and stands as it is.
 */
export class SharedSetting<Value extends object, Step> extends Setting<Value & { saves?: string[] }> {
  readonly #after: (value: Value, step: Step) => Value | Promise<Value>;
  readonly #writes = new Queue();
  #watched: Save<Step>[] = [];

  constructor(key: string, initial: Value, after: (value: Value, step: Step) => Value | Promise<Value>) {
    super(key, initial, { kind: "data" });
    this.#after = after;
  }

  override register({ listed, onChange }: { listed: boolean; onChange?: () => void }): void {
    super.register({
      listed,
      onChange: (_value?: unknown, options?: { [SYSTEM_ID]?: Save<Step>[] }) => {
        this.#watch(options?.[SYSTEM_ID]);
        onChange?.();
      },
    });
  }

  /** Takes the steps on the newest value, all in one write. */
  async edit(steps: Step[]): Promise<void> {
    if (steps.length) await this.#save([{ id: foundry.utils.randomID(), steps }]);
  }

  #watch(saves: Save<Step>[] | undefined): void {
    if (!game.user.can("SETTINGS_MODIFY")) return;
    const unseen = saves?.filter(({ id }) => !this.#watched.some((save) => save.id === id));
    this.#watched = unseen ? [...this.#watched, ...unseen].slice(-SAVES_WATCHED) : [];
    void this.#save([]);
  }

  #save(fresh: Save<Step>[]): Promise<void> {
    return this.#writes.run(this.key, async () => {
      const { saves: named = [] } = this.value;
      const due = [...this.#watched.filter(({ id }) => !named.includes(id)), ...fresh];
      if (!due.length) return;
      let value: Value = this.value;
      for (const step of due.flatMap(({ steps }) => steps)) value = await this.#after(value, step);
      const saves = [...named, ...due.map(({ id }) => id)].slice(-SAVES_NAMED);
      await this.#write({ ...value, saves }, { [SYSTEM_ID]: due });
    });
  }

  /** Left to Foundry, two first writes would make two documents for the one setting. */
  async #write(value: Value, options: object): Promise<void> {
    const store = game.settings as unknown as Store;
    const key = `${SYSTEM_ID}.${this.key}`;
    const isStored = () => !!store.storage.get("world").find((setting) => setting.key === key);
    if (!isStored()) {
      const data = { _id: derivedId(key), key, value: JSON.stringify(value) };
      try {
        await CONFIG.Setting.documentClass.create(data as never, { ...options, keepId: true });
        return;
      } catch (error) {
        if (!isStored()) throw error;
      }
    }
    await store.set(SYSTEM_ID, this.key, value, options);
  }
}
