import { DELETE, REPLACE, withoutPrefix } from "../../shared/diff.ts";
import { deprecated } from "../core/failures.ts";
import { isV14 } from "../core/release.ts";
import { type Data, isPlainObject } from "../utils/index.ts";

export class ForcedDeletion {
  readonly value = undefined;

  static create(): ForcedDeletion {
    return new ForcedDeletion();
  }
}

export class ForcedReplacement {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }

  static get(replacement: ForcedReplacement): unknown {
    return replacement.value;
  }
}

function mapEntries(value: unknown, rewrite: (key: string, value: unknown) => [string, unknown]): unknown {
  if (Array.isArray(value)) return value.map((entry) => mapEntries(entry, rewrite));
  if (!isPlainObject(value)) return value;
  const rewritten = Object.entries(value).map(([key, inner]) => rewrite(key, inner));
  return Object.fromEntries(rewritten.map(([key, inner]) => [key, mapEntries(inner, rewrite)]));
}

/** Turns the generation's own way to delete and replace keys into the prefixes that the server reads. */
export function toPrefixes(changes: Data): Data {
  return mapEntries(changes, (key, value) => {
    if (value instanceof ForcedDeletion) return [DELETE + key, null];
    if (value instanceof ForcedReplacement) return [REPLACE + key, value.value];
    if (isV14() && key !== withoutPrefix(key)) deprecated(`The key "${key}"`, "foundry.data.operators");
    if (key.startsWith(DELETE) && value !== null) throw new Error(`The value of the deletion "${key}" must be null.`);
    return [key, value];
  }) as Data;
}

/** A difference as the generation shows it to hooks. */
export function fromPrefixes(diff: Data): Data {
  if (!isV14()) return diff;
  return mapEntries(diff, (key, value) => {
    if (key.startsWith(DELETE)) return [withoutPrefix(key), new ForcedDeletion()];
    return key.startsWith(REPLACE) ? [withoutPrefix(key), new ForcedReplacement(value)] : [key, value];
  }) as Data;
}

/** The update that removes the key at `path`. */
export function deletionOf(path: string): Data {
  return isV14() ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, `${DELETE}$&`)]: null };
}
