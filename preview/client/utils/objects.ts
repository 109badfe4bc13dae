import { type Data, isPlainObject, throughJson } from "../../shared/data.ts";

const isObjectLike = (value: unknown): value is Data =>
  (typeof value === "object" && value !== null) || typeof value === "function";

const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);

export function getType(value: unknown): string {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlainObject(value)) return "Object";
  return [Array, Set, Map, Promise, Error].find((type) => value instanceof type)?.name ?? "Unknown";
}

/** Copies plain objects, arrays and dates. Instances of other classes, sets included, are shared. */
export function deepClone<T>(original: T): T {
  if (Array.isArray(original)) return original.map(deepClone) as T;
  if (original instanceof Date) return new Date(original) as T;
  if (!isPlainObject(original)) return original;
  const copy: Data = {};
  for (const key of Object.keys(original)) copy[key] = deepClone(original[key]);
  return copy as T;
}

export const duplicate = throughJson;

export function getProperty(object: unknown, path: string): unknown {
  if (!path || !isObjectLike(object)) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce<unknown>((target, key) => (isObjectLike(target) ? target[key] : undefined), object);
}

export function hasProperty(object: unknown, path: string): boolean {
  const keys = path.split(".");
  const last = keys.pop() ?? "";
  const owner = keys.length > 0 ? getProperty(object, keys.join(".")) : object;
  return (isObjectLike(object) && path in object) || (isObjectLike(owner) && last in owner);
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => UNSAFE_KEYS.has(key))) return false;
  const last = keys.pop() ?? "";
  const owner = keys.reduce((target, key) => (target[key] ??= {}) as Data, object as Data);
  if (last in owner && owner[last] === value) return false;
  owner[last] = value;
  return true;
}

export function deleteProperty(object: object, path: string): boolean {
  const keys = path.split(".");
  const last = keys.pop() ?? "";
  const owner = keys.length > 0 ? getProperty(object, keys.join(".")) : object;
  return isObjectLike(owner) && last in owner && Reflect.deleteProperty(owner, last);
}

function expand(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expand);
  if (!isPlainObject(value)) return value;
  const expanded: Data = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expand(inner));
  return expanded;
}

export const expandObject = (object: object): Data => expand({ ...object }) as Data;

export function flattenObject(object: object): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlainObject(value) && Object.keys(value).length === 0;
}

export function equals(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => equals(item, b[i]));
  if (!isPlainObject(a) || !isPlainObject(b)) return a === b;
  return [...Object.keys(a), ...Object.keys(b)].every((key) => equals(a[key], b[key]));
}

/** The parts of `other` that differ from `original`. */
export function diffObject(original: Data, other: Data, { inner = false } = {}): Data {
  const difference: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const before = original[key];
    if (inner && !(key in original)) continue;
    if (isPlainObject(before) && isPlainObject(value)) {
      const nested = diffObject(before, value, { inner });
      if (!isEmpty(nested)) difference[key] = nested;
    } else if (!equals(before, value)) difference[key] = value;
  }
  return difference;
}

interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
}

export function mergeObject<T extends object>(original: T, other: object = {}, options: MergeOptions = {}): T & Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const target = (inplace ? original : deepClone(original)) as Data;
  for (const [key, value] of Object.entries(expandObject(other))) {
    const current = target[key];
    if (!(key in target)) {
      if (insertKeys) target[key] = value;
    } else if (recursive && isPlainObject(current) && isPlainObject(value)) {
      mergeObject(current, value, { insertKeys: insertValues, insertValues, overwrite });
    } else if (overwrite || current === undefined) target[key] = value;
  }
  return target as T & Data;
}

export function isSubclass(candidate: unknown, parent: abstract new (...args: never[]) => unknown): boolean {
  return typeof candidate === "function" && (candidate === parent || candidate.prototype instanceof parent);
}
