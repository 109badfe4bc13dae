export const touchedApi = new Set<string>();

let recording = false;

/** Asking who called is slow, so it is not asked of the names that a test has given as known before the page loaded. */
const known = new Set((globalThis as { knownApi?: string[] }).knownApi);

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

/** Who called is asked only of a member whose name the system's scripts mention. */
const mentioned = new Set<string>();

/** Takes note of the words in a script, and in every script that it may import. */
export async function readScript(url: string, seen = new Set<string>()): Promise<void> {
  if (!recording || seen.has(url)) return;
  seen.add(url);
  const text = await (await fetch(url)).text();
  for (const word of text.match(/\w+/g) ?? []) mentioned.add(word);
  const imports = text.match(/(?<=["'`])\.\.?\/[\w./-]+\.m?js(?=["'`])/g) ?? [];
  await Promise.all(imports.map((path) => readScript(new URL(path, url).href, seen)));
}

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

/** A class that the host does not know is the system's. Each member is put down to the class that introduced it. */
function noteOverrides(candidate: object): void {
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
  for (const [key, descriptor] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
    const slot = descriptor.get ? "get" : "value";
    const original: unknown = Reflect.get(descriptor, slot);
    if (typeof original !== "function" || isClass(original) || !descriptor.configurable) continue;
    const name = prefix + key;
    if ((BUILT_IN.has(key) && slot === "value") || BUSY.some((busy) => busy.test(name))) continue;
    const isKnown = known.has(name);
    const wrapper = function (this: object | undefined, ...args: unknown[]): unknown {
      const user = typeof this === "function" ? this : this?.constructor;
      if (user && !examined.has(user)) noteOverrides(user);
      if (!isKnown && mentioned.has(key)) noteUse(name);
      return Reflect.apply(original, this, args);
    };
    Object.defineProperty(owner, key, { ...descriptor, [slot]: wrapper });
  }
}

/** Marks a class and its ancestors as the host's. One that is made on demand, by a mixin, has to be passed here. */
export function watchClass<T>(candidate: T): T {
  for (const host of recording ? lineageOf(candidate) : []) {
    if (!isClass(host) || watched.has(host)) continue;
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
