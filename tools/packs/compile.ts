import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { whenChanged } from "../build/cache.ts";
import { listFiles, readFolder, readJson, remove, writeFolder, writeJson } from "../files.ts";
import { SYSTEM_ID } from "../paths.ts";
import { EMBEDDED_FIELDS, type Pack, type PackDocument } from "./pack.ts";

const COLLECTIONS = {
  Actor: "actors",
  Item: "items",
  Adventure: "adventures",
  JournalEntry: "journal",
  RollTable: "tables",
};

/** LevelDB makes these anew when it opens a pack, and its logs hold the time of day. */
const RUNTIME_FILES = ["LOCK", "LOG", "LOG.old"];

function withKeys(document: PackDocument, collection: string, parentIds: string[] = []): PackDocument {
  const ids = [...parentIds, document._id];
  const keyed: PackDocument = { ...document, _key: `!${collection}!${ids.join(".")}` };
  for (const field of EMBEDDED_FIELDS) {
    keyed[field] &&= keyed[field].map((child) => withKeys(child, `${collection}.${field}`, ids));
  }
  return keyed;
}

function countRecords(documents: PackDocument[]): number {
  const embedded = documents.flatMap((document) => EMBEDDED_FIELDS.flatMap((field) => document[field] ?? []));
  return documents.length + (embedded.length && countRecords(embedded));
}

async function compileIn(work: string, pack: Pack): Promise<Map<string, Buffer>> {
  const { compilePack, extractPack } = await import("@foundryvtt/foundryvtt-cli");
  const sources = path.join(work, "sources");
  const database = path.join(work, "database");
  const extracted = path.join(work, "extracted");
  for (const [index, document] of pack.documents.entries()) {
    writeJson(path.join(sources, `${index}.json`), withKeys(document, COLLECTIONS[pack.type]));
  }
  await compilePack(sources, database);
  for (const file of RUNTIME_FILES) remove(path.join(database, file));
  const files = readFolder(database);

  // The compiler skips what it doesn't like without a word, so the pack is read back and counted.
  await extractPack(database, extracted);
  const stored = countRecords(listFiles(extracted).map((file) => readJson(extracted, file) as PackDocument));
  const expected = countRecords(pack.documents);
  if (stored !== expected) throw new Error(`The pack ${pack.name} holds ${stored} of its ${expected} records.`);
  return files;
}

async function compile(pack: Pack, folder: string): Promise<void> {
  const work = fs.mkdtempSync(path.join(os.tmpdir(), `${SYSTEM_ID}-pack-`));
  try {
    writeFolder(folder, await compileIn(work, pack));
  } finally {
    remove(work);
  }
}

/** Compiles the packs whose documents have changed, and removes those that are gone. */
export async function writePacks(packs: Pack[], dist: string): Promise<void> {
  const folder = path.join(dist, SYSTEM_ID, "packs");
  fs.mkdirSync(folder, { recursive: true });
  for (const name of fs.readdirSync(folder)) {
    if (!packs.some((pack) => pack.name === name)) remove(path.join(folder, name));
  }
  for (const pack of packs) {
    const output = path.join(folder, pack.name);
    const step = { name: `pack-${pack.name}`, settings: pack.documents, outputs: [output] };
    await whenChanged(dist, step, () => compile(pack, output));
  }
}
