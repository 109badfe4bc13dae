import { existsSync } from "node:fs";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Data } from "../shared/data.ts";
import type { Manifest, PackDeclaration } from "../shared/manifest.ts";
import type { PackState } from "../shared/protocol.ts";

export interface InstalledSystem {
  manifest: Manifest;
  packs: Record<string, PackState>;
}

export async function readManifest(folder: string): Promise<Manifest> {
  const file = path.join(folder, "system.json");
  if (!existsSync(file)) throw new Error(`${folder} is not a built system: it has no system.json.`);
  const manifest = JSON.parse(await readFile(file, "utf8")) as Partial<Manifest>;
  const { id, title } = manifest;
  if (!id || !/^[a-z0-9_-]+$/.test(id) || !title) throw new Error(`${file} needs a lower-case id and a title.`);
  const declaresBase = Object.values(manifest.documentTypes ?? {}).some((types) => "base" in types);
  if (declaresBase) throw new Error(`${file} declares the subtype "base", which is reserved.`);
  return { ...manifest, id, title };
}

const withoutKeys = (entry: object): Data =>
  JSON.parse(JSON.stringify(entry, (key, value: unknown) => (key === "_key" ? undefined : value))) as Data;

/** Opening a LevelDB locks and rewrites it, so a copy is read. */
async function readPack(folder: string, systemId: string, pack: PackDeclaration): Promise<PackState> {
  const source = path.resolve(folder, pack.path ?? `packs/${pack.name}`);
  if (path.relative(folder, source).startsWith("..") || !existsSync(path.join(source, "CURRENT"))) {
    throw new Error(`The pack "${pack.name}" is not a LevelDB folder inside the system: ${source}`);
  }
  const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
  const scratch = await mkdtemp(path.join(tmpdir(), "preview-pack-"));
  const state: PackState = {
    metadata: { ...pack, id: `${systemId}.${pack.name}`, packageType: "system", packageName: systemId },
    locked: true,
    documents: [],
    folders: [],
  };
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

export async function readSystem(folder: string): Promise<InstalledSystem> {
  const manifest = await readManifest(folder);
  const packs = await Promise.all((manifest.packs ?? []).map((pack) => readPack(folder, manifest.id, pack)));
  return { manifest, packs: Object.fromEntries(packs.map((pack) => [pack.metadata.id, pack])) };
}
