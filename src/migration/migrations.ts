import type { Data } from "../platform/documents.ts";
import { numberSetting } from "../platform/settings.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { aimFortes } from "./forte-aims.ts";
import { joinHistory } from "./join-history.ts";
import { renameWeightToHeft } from "./weapon-heft.ts";

export type Migrated = "Actor" | "Item" | "ChatMessage";

/** Changes a document's `system` data in place. It may be given any part of the data, and data that is already new. */
type Step = (system: Data, type: string) => void;

export type Migration = { version: number } & Partial<Record<Migrated, Step>>;

/** In the order of their versions, from 1. docs/data.md says how to add one. */
export const migrations: Migration[] = [
  {
    version: 1,
    Actor: joinHistory,
    Item(system) {
      renameWeightToHeft(system);
      aimFortes(system);
    },
  },
];

/** The version of the last migration that the world has been through. */
export const dataVersion = numberSetting("dataVersion", 0, { min: 0, max: Infinity });

export function latestVersion(): number {
  return migrations.at(-1)?.version ?? 0;
}

/** A migrated copy, or nothing if the data is up to date. */
export function migratedSystem(documentName: Migrated, { type, system }: Data): Data | undefined {
  // A module's own types have a dot in their names.
  if (!migrations.length || !system || typeof type !== "string" || type.includes(".")) return undefined;
  const before = JSON.stringify(system);
  const copy = JSON.parse(before) as Data;
  for (const migration of migrations) migration[documentName]?.(copy, type);
  return JSON.stringify(copy) === before ? undefined : copy;
}

/**
 * Migrates a document as it loads, which is the last moment: Foundry then drops whatever the schema lacks.
 * The flag is left in memory, for the GM's client to find.
 */
export function migrateOnLoad(documentName: Migrated, source: object): void {
  const mark = (state: string) => foundry.utils.setProperty(source, `flags.${SYSTEM_ID}.migration`, state);
  try {
    const system = migratedSystem(documentName, { ...source });
    if (system) mark("unsaved");
    Object.assign(source, system && { system });
  } catch (error) {
    console.warn(error, source);
    mark("failed");
  }
}
