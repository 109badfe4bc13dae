import type { Phrase, Wording } from "../engine/core/phrase.ts";
import { keyFromData, type TextKey } from "./language.ts";
import { t } from "./text.ts";

/** What to store in place of `t(key, details)`, so that each user reads it in their own language. */
export function phrase(key: TextKey, details?: Phrase["details"]): Phrase {
  return details ? { key, details } : { key };
}

export function say(wording: Wording | number): string {
  if (typeof wording !== "object") return String(wording);
  const details = Object.entries(wording.details ?? {}).map(([name, value]) => [name, say(value)] as const);
  return t(keyFromData(wording.key), wording.details && Object.fromEntries(details));
}
