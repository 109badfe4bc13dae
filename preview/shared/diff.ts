import { asList, type Data, isPlainObject, randomID } from "./data.ts";
import { type DocumentName, embeddedIn } from "./hierarchy.ts";

/** Between client and server, both generations mark a deleted and a replaced key with these prefixes. */
export const DELETE = "-=";
export const REPLACE = "==";

export const withoutPrefix = (key: string): string => key.replace(/^(-=|==)/, "");

function resolved(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(resolved);
  return isPlainObject(value) ? applyDiff({}, value) : value;
}

function mergeById(entries: Data[], changes: Data[], name: DocumentName): void {
  for (const change of changes) {
    change._id ??= randomID();
    const entry = entries.find(({ _id }) => _id === change._id);
    if (entry) applyDiff(entry, change, name);
    else entries.push(applyDiff({}, change));
  }
}

/** Merges objects deeply, replaces arrays whole and matches the embedded documents of a `name` by id. */
export function applyDiff(target: Data, diff: Data, name?: DocumentName): Data {
  for (const [marked, value] of Object.entries(diff)) {
    const key = withoutPrefix(marked);
    if (key === "__proto__" || value === undefined) continue;
    const current = target[key];
    const embedded = embeddedIn(name)[key];
    if (marked.startsWith(DELETE)) Reflect.deleteProperty(target, key);
    else if (marked.startsWith(REPLACE)) target[key] = resolved(value);
    else if (embedded && Array.isArray(current)) mergeById(current as Data[], asList(value), embedded);
    else if (isPlainObject(current) && isPlainObject(value)) applyDiff(current, value);
    else target[key] = resolved(value);
  }
  return target;
}
