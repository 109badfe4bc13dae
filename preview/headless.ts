import path from "node:path";
import { pathToFileURL } from "node:url";
import { CONFIG } from "./client/core/config.ts";
import { failures } from "./client/core/failures.ts";
import { Hooks } from "./client/core/hooks.ts";
import { install } from "./client/core/install.ts";
import type { Generation } from "./client/core/release.ts";
import { type DataField, joinPath } from "./client/data/field.ts";
import { fields } from "./client/data/index.ts";
import { deepClone, equals } from "./client/utils/index.ts";
import { readManifest } from "./server/system-folder.ts";
import { type Data, randomID, throughJson } from "./shared/data.ts";
import type { DocumentName } from "./shared/hierarchy.ts";
import type { Manifest } from "./shared/manifest.ts";

export interface ModelSummary {
  documentName: DocumentName;
  type: string;
  defaults: Data;
  /** Paths under `system`, as the manifest's `htmlFields` writes them. */
  htmlFields: string[];
}

export interface HeadlessSystem {
  manifest: Manifest;
  /** Every unknown field, invalid value and value that cleaning would change, as "path: reason". */
  problems(documentName: DocumentName, data: Data): string[];
  /** The data as it would be stored, with every default filled in. */
  complete(documentName: DocumentName, data: Data): Data;
  models(): ModelSummary[];
}

function htmlPaths(field: DataField, at: string): string[] {
  if (field instanceof fields.HTMLField) return [at];
  const isList = field instanceof fields.ArrayField || field instanceof fields.TypedObjectField;
  return field.children().flatMap(([name, child]) => htmlPaths(child, joinPath(at, isList ? "*" : name)));
}

function changedValues(given: unknown, cleaned: unknown, at: string): string[] {
  if (given === undefined || cleaned === undefined || equals(given, cleaned)) return [];
  if (typeof given !== "object" || typeof cleaned !== "object" || !given || !cleaned) {
    return [`${at}: ${JSON.stringify(given)} would be stored as ${JSON.stringify(cleaned)}`];
  }
  return Object.entries(given).flatMap(([key, value]) =>
    changedValues(value, Reflect.get(cleaned, key), joinPath(at, key)),
  );
}

/** `_key` belongs to the pack compiler, not to the document. */
function migrated(documentName: DocumentName, data: Data): Data {
  const json = JSON.stringify(data, (key, value: unknown) => (key === "_key" ? undefined : value));
  return CONFIG[documentName].documentClass.migrateInPlace(JSON.parse(json) as Data);
}

function problems(documentName: DocumentName, data: Data): string[] {
  const Class = CONFIG[documentName].documentClass;
  const given = migrated(documentName, data);
  const cleaned = Class.cleanData(deepClone(given));
  const unknown = Class.schema.unknownPaths(given, "", { source: given }).map((at) => `${at}: is not a field`);
  return [...unknown, ...Class.problems(cleaned), ...changedValues(given, cleaned, "")];
}

function models({ documentTypes = {} }: Manifest): ModelSummary[] {
  return (Object.keys(documentTypes) as DocumentName[]).flatMap((documentName) =>
    Object.entries(CONFIG[documentName].dataModels).map(([type, model]) => {
      return { documentName, type, defaults: throughJson(model.cleanData()), htmlFields: htmlPaths(model.schema, "") };
    }),
  );
}

/** Runs a built system up to the end of `init`, in this process. Loading another replaces it. */
export async function loadSystem(folder: string, { core = 14 }: { core?: Generation } = {}): Promise<HeadlessSystem> {
  const manifest = await readManifest(folder);
  install(core, { manifest, worldId: "headless", userId: "", settings: [] });
  failures.length = 0;
  for (const script of manifest.esmodules ?? []) {
    // The query makes Node run a script again that it has run before.
    await import(/* @vite-ignore */ `${pathToFileURL(path.resolve(folder, script)).href}?load=${randomID()}`);
  }
  Hooks.callAll("init");
  if (failures.length > 0)
    throw new Error(`${manifest.id} failed in init:\n${failures.map(({ message }) => message).join("\n")}`);
  return {
    manifest,
    problems,
    complete: (name, data) => throughJson(CONFIG[name].documentClass.cleanData(migrated(name, data))),
    models: () => models(manifest),
  };
}
