import { isPlainObject } from "../../shared/data.ts";
import { noteUse } from "./api-record.ts";
import { missingApi } from "./failures.ts";

/** What promises, JSON, templates and test tools ask of any object. */
const PROBES = new Set(["then", "toJSON", "toHTML", "constructor", "length", "nodeType", "$$typeof", "__esModule"]);

/** Names that real Foundry also leaves undefined: at one stage of start-up, in one generation, or without a module. */
const MAY_BE_ABSENT = [
  /^game\.(dice3d|collections|users|folders|actors|items|scenes|combats|journal|macros|messages|packs|tooltip)$/,
  /^canvas\.(scene|tokens|interface|ready)$/,
  /^ui\.(notifications|chat|combat|actors|items|journal|compendium|hotbar|sidebar|settings|activeWindow|context)$/,
  /^CONFIG\.(ActiveEffect\.(legacyTransferral|expiryAction)|ChatMessage\.modes|[A-Z0-9_]+)$/,
  /^foundry\.data\.(operators|ActiveEffectTypeDataModel)$/,
];

/**
 * Makes reading a name that the host lacks a failure, where Foundry would give undefined.
 * Plain objects are wrapped too, down to `depth` levels.
 */
export function strict<T extends object>(path: string, target: T, depth = 1): T {
  const children = new WeakMap<object, object>();
  return new Proxy(target, {
    get(owner, key): unknown {
      const value: unknown = Reflect.get(owner, key);
      if (typeof key === "symbol" || PROBES.has(key)) return value;
      const name = `${path}.${key}`;
      if (!(key in owner) && !MAY_BE_ABSENT.some((pattern) => pattern.test(name))) missingApi(name);
      noteUse(name);
      if (depth <= 1 || !isPlainObject(value) || isOpenMap(name)) return value;
      if (!children.has(value)) children.set(value, strict(name, value, depth - 1));
      return children.get(value);
    },
    set(owner, key, value): boolean {
      noteUse(`${path}.${String(key)}`);
      return Reflect.set(owner, key, value);
    },
  });
}

/** Packages put their own keys in these. */
const isOpenMap = (name: string): boolean => /^CONFIG\.(queries|specialStatusEffects|[A-Z0-9_]+)$/.test(name);
