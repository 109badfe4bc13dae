import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { type Manifest, PACKAGE_ID } from "../shared/manifest.ts";
import type { PackState } from "../shared/protocol.ts";
import { readPacks } from "./pack-folder.ts";

export interface InstalledSystem {
  manifest: Manifest;
  packs: Record<string, PackState>;
}

export async function readManifest(folder: string): Promise<Manifest> {
  const file = path.join(folder, "system.json");
  if (!existsSync(file)) throw new Error(`${folder} is not a built system: it has no system.json.`);
  const manifest = JSON.parse(await readFile(file, "utf8")) as Partial<Manifest>;
  const { id, title } = manifest;
  if (!id || !PACKAGE_ID.test(id) || !title) throw new Error(`${file} needs a lower-case id and a title.`);
  const declaresBase = Object.values(manifest.documentTypes ?? {}).some((types) => "base" in types);
  if (declaresBase) throw new Error(`${file} declares the subtype "base", which is reserved.`);
  return { ...manifest, id, title };
}

export async function readSystem(folder: string): Promise<InstalledSystem> {
  const manifest = await readManifest(folder);
  return { manifest, packs: await readPacks(folder, "system", manifest) };
}
