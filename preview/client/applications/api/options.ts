import { deepClone, isPlainObject, type Data } from "../../utils/index.ts";

/** Merges application options: objects deeply, arrays end to end. */
export function mergeOptions(target: Data, source: Data): Data {
  for (const [key, value] of Object.entries(source)) {
    const current = target[key];
    if (Array.isArray(current) && Array.isArray(value)) current.push(...(deepClone(value) as unknown[]));
    else if (isPlainObject(current) && isPlainObject(value)) mergeOptions(current, value);
    else target[key] = deepClone(value);
  }
  return target;
}
