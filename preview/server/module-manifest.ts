import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { asData, type Data, isPlainObject } from "../shared/data.ts";
import { isWorldDocument } from "../shared/hierarchy.ts";
import { type ModuleManifest, PACKAGE_ID } from "../shared/manifest.ts";

const isText = (value: unknown): value is string => typeof value === "string" && value !== "";
const isBareName = (value: unknown) => isText(value) && !value.includes(".");
const isFile = (file: string) => statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
const has = (key: string) => (entry: unknown) => isText(asData(entry)[key]);

function isListOf(list: unknown, isEntry: (entry: unknown) => boolean): boolean {
  return list === undefined || (Array.isArray(list) && list.every(isEntry));
}

function isPack(entry: unknown): boolean {
  const { name, label, type, path: source = name } = asData(entry);
  return isBareName(name) && isText(label) && isText(source) && isWorldDocument(String(type));
}

function isSubtype([name, declaration]: [string, unknown]): boolean {
  if (!isBareName(name) || !isPlainObject(declaration)) return false;
  return isListOf(declaration.htmlFields, isText) && isListOf(declaration.gmOnlyFields, isText);
}

function areDocumentTypes(given: unknown = {}): boolean {
  const areSubtypes = (types: unknown) => isPlainObject(types) && Object.entries(types).every(isSubtype);
  return isPlainObject(given) && Object.values(given).every(areSubtypes);
}

function areRelationships(given: unknown = {}): boolean {
  return isPlainObject(given) && isListOf(given.systems, has("id")) && isListOf(given.requires, has("id"));
}

/** For each key, what it must be and the test of that (typings: `BasePackage.Schema`). */
const RULES: Record<string, [wanted: string, test: (value: unknown) => boolean]> = {
  id: ["made of lower-case letters, digits, - and _", (id) => isText(id) && PACKAGE_ID.test(id)],
  title: ["a text", isText],
  compatibility: ["an object", (limits = {}) => isPlainObject(limits)],
  scripts: ["empty, since the preview runs only esmodules", (list) => isListOf(list, () => false)],
  esmodules: ["a list of paths", (list) => isListOf(list, isText)],
  styles: ["a list of paths or of { src }", (list) => isListOf(list, (entry) => isText(entry) || has("src")(entry))],
  languages: ["a list of { lang, path }", (list) => isListOf(list, has("lang")) && isListOf(list, has("path"))],
  packs: ["a list of { name, label, type }, with no dot in a name", (list) => isListOf(list, isPack)],
  documentTypes: ['like { "Actor": { "name": { "htmlFields": [] } } }, with no dot in a name', areDocumentTypes],
  relationships: ['an object whose "systems" and "requires" are lists of { id }', areRelationships],
};

function parse(file: string): Data {
  try {
    return asData(JSON.parse(readFileSync(file, "utf8")));
  } catch (cause) {
    throw new Error(`${file} is not valid JSON: ${(cause as Error).message}`, { cause });
  }
}

function namedFiles({ esmodules = [], styles = [], languages = [] }: ModuleManifest): string[] {
  const sheets = styles.map((entry) => (typeof entry === "string" ? entry : entry.src));
  return [...esmodules, ...sheets, ...languages.map((language) => language.path)];
}

/** Throws unless the folder holds a sound module.json and the files that it names. */
export function readModuleManifest(folder: string): ModuleManifest {
  const file = path.join(folder, "module.json");
  if (isFile(folder)) throw new Error(`${folder} is a file. Name the folder that holds module.json.`);
  if (!isFile(file)) throw new Error(`${folder} is not a module: it has no module.json.`);
  const given = parse(file);
  for (const [key, [wanted, test]] of Object.entries(RULES)) {
    if (!test(given[key])) throw new Error(`In ${file}, "${key}" must be ${wanted}.`);
  }
  const manifest = given as Data & ModuleManifest;
  const isInside = (name: string) => path.join(folder, name).startsWith(path.join(folder, path.sep));
  const missing = namedFiles(manifest).find((name) => !isInside(name) || !isFile(path.join(folder, name)));
  if (missing) throw new Error(`${file} names ${missing}, which is not a file in the module's folder.`);
  return manifest;
}
