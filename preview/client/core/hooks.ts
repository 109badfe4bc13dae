import { noteUse } from "./api-record.ts";
import { deprecated, report } from "./failures.ts";

type Listener = (...args: never[]) => unknown;

interface Registration {
  id: number;
  fn: Listener;
  once: boolean;
}

const DEPRECATED: Record<string, string> = { renderChatMessage: "renderChatMessageHTML" };

const events: Record<string, Registration[]> = {};
let lastId = 0;

function invoke(hook: string, registration: Registration, args: unknown[]): unknown {
  if (registration.once) Hooks.off(hook, registration.id);
  try {
    return Reflect.apply(registration.fn, undefined, args);
  } catch (error) {
    report("error", error);
    return undefined;
  }
}

export const Hooks = {
  events,

  on(hook: string, fn: Listener, { once = false } = {}): number {
    noteUse(`hook ${hook}`);
    const replacement = DEPRECATED[hook];
    if (replacement) deprecated(`The ${hook} hook`, replacement);
    (events[hook] ??= []).push({ id: ++lastId, fn, once });
    return lastId;
  },

  once(hook: string, fn: Listener): number {
    noteUse(`hook ${hook}`);
    return Hooks.on(hook, fn, { once: true });
  },

  off(hook: string, listener: Listener | number): void {
    const registrations = events[hook] ?? [];
    const index = registrations.findIndex(({ id, fn }) => id === listener || fn === listener);
    if (index >= 0) registrations.splice(index, 1);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const registration of [...(events[hook] ?? [])]) invoke(hook, registration, args);
    return true;
  },

  /** Stops at the first listener that returns `false` synchronously. */
  call(hook: string, ...args: unknown[]): boolean {
    return [...(events[hook] ?? [])].every((registration) => invoke(hook, registration, args) !== false);
  },

  onError(location: string, error: Error, data: object = {}): void {
    report("error", error);
    Hooks.callAll("error", location, error, data);
  },
};
