import { type Data, flagsOf, type ItemData, withValues } from "../platform/documents.ts";
import { fingerprint } from "../platform/ids.ts";
import { SYSTEM_ID } from "../platform/system.ts";

/** The flag in which a skill remembers what the list said when it was last copied from it. */
export const AS_LISTED = `flags.${SYSTEM_ID}.asListed`;

/** What a list decides about a skill: its name, its picture, and the fields of `system` that are not its holder's. */
export function definitionOf({ name, img, system = {} }: ItemData, personalFields: readonly string[]): Data {
  const skipped = [...personalFields, "key", "gmNotes"];
  return { name, img, ...Object.fromEntries(Object.entries(system).filter(([field]) => !skipped.includes(field))) };
}

export function pathOf(field: string): string {
  return field === "name" || field === "img" ? field : `system.${field}`;
}

/** The server tidies the markup of an actor's items and not that of a setting, so only a description's words count. */
function comparable(field: string, value: unknown): unknown {
  return field === "description" ? String(value).replace(/<[^>]*>|&#?\w+;|[\s&'"<>]/g, "") : value;
}

export function fingerprintsOf(definition: Data): Data {
  return Object.fromEntries(
    Object.entries(definition).map(([field, value]) => [
      field,
      fingerprint(JSON.stringify([comparable(field, value)])),
    ]),
  );
}

export function markedAsListed(skill: ItemData, personalFields: readonly string[]): ItemData {
  return withValues(skill, { [AS_LISTED]: fingerprintsOf(definitionOf(skill, personalFields)) });
}

/** Missing on a skill that came from the system's own list. */
export function listedFingerprints(item: Item.Implementation): Data | undefined {
  const { asListed } = flagsOf(item);
  return asListed && typeof asListed === "object" ? { ...asListed } : undefined;
}
