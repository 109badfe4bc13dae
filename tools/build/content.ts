import path from "node:path";
import { asList, asText } from "../data.ts";
import { at, mapAll } from "../errors.ts";
import { readJson, writeFolder, writeJson } from "../files.ts";
import { writeMaps } from "../maps/pictures.ts";
import { writePacks } from "../packs/compile.ts";
import { Icons } from "../packs/icons.ts";
import { readPacks } from "../packs/index.ts";
import { SYSTEM_ID } from "../paths.ts";
import { completeManifest, readManifest, typeTemplate } from "./manifest.ts";
import { loadModels } from "./models.ts";

const ICON_LIST = "src/icons.json";

function addListedIcons(root: string, icons: Icons): void {
  const names = readJson(root, ICON_LIST);
  at(ICON_LIST, () => mapAll(asList(names, "the file"), (name) => icons.add(asText(name, "an icon's name"))));
}

/** Builds what depends on the data models: packs, maps, icons, the manifest, and template.json beside the folder. */
export async function buildContent(root: string, dist: string): Promise<void> {
  const folder = path.join(dist, SYSTEM_ID);
  const manifest = readManifest(root);
  // The models are read by starting the system, which needs a manifest before the packs exist.
  writeJson(path.join(folder, "system.json"), { ...manifest, packs: [], packFolders: [] });
  const models = await loadModels(folder);

  const icons = new Icons();
  addListedIcons(root, icons);
  const packs = readPacks(root, { manifest, models, icons });
  await writePacks(packs, dist);
  await writeMaps(new Map(packs.flatMap((pack) => [...(pack.maps ?? [])])), dist);
  writeFolder(path.join(folder, "icons"), icons.files);
  writeJson(path.join(folder, "system.json"), completeManifest(manifest, models, packs));
  writeJson(path.join(dist, "template.json"), typeTemplate(models));
}
