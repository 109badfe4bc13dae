export const touchedApi = new Set<string>();

let recording = false;

/** The frames are this function, the trap or wrapper that called it, and then whoever used the name. */
export function noteUse(name: string): void {
  if (!recording || touchedApi.has(name)) return;
  if (!new Error().stack?.split("\n")[3]?.includes("/systems/")) return;
  touchedApi.add(name);
  // The console outlives a reload, so the test harness collects from there.
  console.debug(`Foundry API: ${name}`);
}

const watched = new WeakSet<object>();
const BUILT_IN = new Set(["constructor", "prototype", "name", "length"]);

function watchMembers(owner: object, prefix: string): void {
  for (const [key, descriptor] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
    const slot = descriptor.get ? "get" : "value";
    const original: unknown = Reflect.get(descriptor, slot);
    const isMethod = typeof original === "function" && !String(original).startsWith("class");
    if (!isMethod || !descriptor.configurable || (BUILT_IN.has(key) && slot === "value")) continue;
    const wrapper = function (this: unknown, ...args: unknown[]): unknown {
      noteUse(prefix + key);
      return Reflect.apply(original, this, args);
    };
    Object.defineProperty(owner, key, { ...descriptor, [slot]: wrapper });
  }
}

function watchClass(candidate: unknown): void {
  if (typeof candidate !== "function" || !String(candidate).startsWith("class") || watched.has(candidate)) return;
  watched.add(candidate);
  watchMembers(candidate, `${candidate.name}.`);
  watchMembers(candidate.prototype as object, `${candidate.name}#`);
  watchClass(Object.getPrototypeOf(candidate));
}

/** Watches the methods and getters of every class among these values, in their namespaces and of their instances. */
export function recordApi(...roots: unknown[]): void {
  recording = true;
  for (const value of roots) {
    if (typeof value === "function") watchClass(value);
    if (typeof value !== "object" || value === null || watched.has(value)) continue;
    watched.add(value);
    const prototype: unknown = Object.getPrototypeOf(value);
    if (prototype === null || prototype === Object.prototype) recordApi(...(Object.values(value) as unknown[]));
    else watchClass(value.constructor);
  }
}
