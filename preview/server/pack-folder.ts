import { existsSync } from "node:fs";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Data } from "../shared/data.ts";
import type { Manifest } from "../shared/manifest.ts";
import type { PackMetadata, PackState } from "../shared/protocol.ts";

const withoutKeys = (entry: object): Data =>
  JSON.parse(JSON.stringify(entry, (key, value: unknown) => (key === "_key" ? undefined : value))) as Data;

/** Opening a LevelDB locks and rewrites it, so a copy is read. */
async function readPack(folder: string, pack: PackMetadata): Promise<PackState> {
  const source = path.resolve(folder, pack.path ?? `packs/${pack.name}`);
  if (path.relative(folder, source).startsWith("..") || !existsSync(path.join(source, "CURRENT"))) {
    throw new Error(`The pack "${pack.name}" is not a LevelDB folder inside the ${pack.packageType}: ${source}`);
  }
  const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
  const scratch = await mkdtemp(path.join(tmpdir(), "preview-pack-"));
  const state: PackState = { metadata: pack, locked: true, documents: [], folders: [] };
  try {
    await cp(source, path.join(scratch, "copy"), { recursive: true });
    await extractPack(path.join(scratch, "copy"), path.join(scratch, "out"), {
      transformEntry(entry: Data) {
        (String(entry._key).startsWith("!folders!") ? state.folders : state.documents).push(withoutKeys(entry));
        return Promise.resolve(false);
      },
    });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return state;
}

/** The packs that a system or a module declares, by their ids. */
export async function readPacks(
  folder: string,
  packageType: "system" | "module",
  { id, packs = [] }: Manifest,
): Promise<Record<string, PackState>> {
  const states = await Promise.all(
    packs.map((pack) => readPack(folder, { ...pack, id: `${id}.${pack.name}`, packageType, packageName: id })),
  );
  return Object.fromEntries(states.map((state) => [state.metadata.id, state]));
}
