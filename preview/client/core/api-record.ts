export const touchedApi = new Set<string>();

let recording = false;

/** Asking who called is slow. A test spares most of it, by giving these before the page loads. */
interface Hints {
  /** Names that need not be recorded again. */
  knownApi?: string[];
  /** The words in the system's script. It can use no member by another name. */
  scriptWords?: string[];
}

const hints = globalThis as Hints;
const known = new Set(hints.knownApi);
const mentioned = hints.scriptWords && new Set(hints.scriptWords);

function note(name: string): void {
  if (touchedApi.has(name) || known.has(name)) return;
  touchedApi.add(name);
  // The console outlives a reload, so the test harness collects from there.
  console.debug(`Foundry API: ${name}`);
}

/** V8's own stack API. Three unformatted frames are cheaper than the usual `stack`. */
const V8 = Error as { stackTraceLimit?: number; prepareStackTrace?: unknown };
const lastFile = (_error: Error, frames: { getFileName(): string | undefined }[]) => frames[2]?.getFileName();

/** The frames are this function, the trap or wrapper that called it, and then whoever used the name. */
export function noteUse(name: string): void {
  if (!recording || known.has(name) || touchedApi.has(name)) return;
  const { stackTraceLimit, prepareStackTrace } = V8;
  V8.stackTraceLimit = 3;
  V8.prepareStackTrace = lastFile;
  const file = new Error().stack;
  V8.stackTraceLimit = stackTraceLimit;
  V8.prepareStackTrace = prepareStackTrace;
  if (file?.includes("/systems/")) note(name);
}

const watched = new WeakSet<object>();
const examined = new WeakSet<object>();
const BUILT_IN = new Set(["constructor", "prototype", "name", "length"]);

/** The inner workings of fields and collections. They run so often that watching them would double a test's time. */
const BUSY = [
  /Field[.#](?!getField)|^DataModel\.schema$/,
  /^Collection#(set|clear|entries)$/,
  /^(Document|Embedded)Collection#(sources|documentClass|build|context)$/,
  /^(Scenes|CombatEncounters)#(viewed|combats)$/,
  /Document#(prepareBaseData|holderOf)$/,
];

/** The host splits some of Foundry's classes into several. */
const PART_OF: Record<string, string> = {
  ApplicationWindow: "ApplicationV2",
  BaseDocument: "Document",
  LiveDocument: "Document",
  PackDocuments: "CompendiumCollection",
};

type Class = { name: string; prototype: object };

const isClass = (value: unknown): value is Class => typeof value === "function" && String(value).startsWith("class");
const nameOf = ({ name }: Class): string => PART_OF[name] ?? name;

function lineageOf(candidate: unknown): Class[] {
  return typeof candidate === "function" && candidate.prototype
    ? [candidate, ...lineageOf(Object.getPrototypeOf(candidate))]
    : [];
}

/**
 * The constructors of the classes that systems extend call this. A class that the host does not know is the system's.
 * Each member is put down to the class that introduced it.
 */
export function noteOverrides(candidate: object): void {
  if (!recording || examined.has(candidate)) return;
  examined.add(candidate);
  const lineage = lineageOf(candidate);
  const hosts = lineage.filter((ancestor) => watched.has(ancestor));
  for (const own of lineage.filter((ancestor) => isClass(ancestor) && !watched.has(ancestor))) {
    for (const [mark, side] of [
      [".", (owner: Class) => owner],
      ["#", (owner: Class) => owner.prototype],
    ] as const) {
      for (const key of Object.getOwnPropertyNames(side(own))) {
        const origin = hosts.findLast((host) => Object.hasOwn(side(host), key));
        if (origin && !BUILT_IN.has(key)) note(`override ${nameOf(origin)}${mark}${key}`);
      }
    }
  }
}

function watchMembers(owner: object, prefix: string): void {
  for (const key of Object.getOwnPropertyNames(owner)) {
    const name = prefix + key;
    if (known.has(name) || mentioned?.has(key) === false || BUSY.some((busy) => busy.test(name))) continue;
    const descriptor = Object.getOwnPropertyDescriptor(owner, key) ?? {};
    const slot = descriptor.get ? "get" : "value";
    const original: unknown = Reflect.get(descriptor, slot);
    if (typeof original !== "function" || !descriptor.configurable) continue;
    if ((BUILT_IN.has(key) && slot === "value") || isClass(original)) continue;
    const wrapper = function (this: unknown, ...args: unknown[]): unknown {
      noteUse(name);
      return Reflect.apply(original, this, args);
    };
    Object.defineProperty(owner, key, { ...descriptor, [slot]: wrapper });
  }
}

/** Marks a class and its ancestors as the host's. One that is made on demand, by a mixin, has to be passed here. */
export function watchClass<T>(candidate: T): T {
  for (const host of recording ? lineageOf(candidate) : []) {
    if (watched.has(host) || !isClass(host)) continue;
    watched.add(host);
    watchMembers(host, `${nameOf(host)}.`);
    watchMembers(host.prototype, `${nameOf(host)}#`);
  }
  return candidate;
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
