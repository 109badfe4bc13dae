import path from "node:path";
import type { Manifest, ModuleManifest, Relationship } from "../shared/manifest.ts";
import { brokenLimit } from "../shared/packages.ts";
import type { PackState } from "../shared/protocol.ts";
import { readModuleManifest } from "./module-manifest.ts";
import { readPacks } from "./pack-folder.ts";
import { readSystem } from "./system-folder.ts";

/** The packages that a server's worlds play with. */
export interface Installation {
  system: Manifest;
  modules: ModuleManifest[];
  packs: Record<string, PackState>;
  /** Each package's folder, by the route that serves it. */
  folders: Record<string, string>;
}

function unmet({ id, compatibility }: Relationship, loaded: Manifest[]): string | undefined {
  const found = loaded.find((other) => other.id === id);
  if (!found) return `needs "${id}", which is not loaded`;
  const { version = "0" } = found;
  const limit = brokenLimit(version, compatibility);
  return limit && `needs "${id}" ${limit}, not ${version}`;
}

/** Foundry does not activate such a module (typings: `_testSupportedSystems`, `_testRequiredDependencies`). */
function faultOf({ id, relationships }: ModuleManifest, system: Manifest, modules: Manifest[]): string | undefined {
  const { systems = [], requires = [] } = relationships ?? {};
  if (modules.filter((other) => other.id === id).length > 1) return "is given twice";
  if (["core", "world", system.id].includes(id)) return "has an id that is taken";
  const supported = systems.filter((related) => related.id === system.id);
  if (systems.length > 0 && supported.length === 0) return `is not for the system "${system.id}"`;
  return [...supported, ...requires].map((related) => unmet(related, [system, ...modules])).find(Boolean);
}

/** Reads and checks the manifests. They are sorted by id, since nobody can choose their order in Foundry. */
export function readModules(folders: string[], system: Manifest): { folder: string; manifest: ModuleManifest }[] {
  const found = folders
    .map((folder) => path.resolve(folder))
    .map((folder) => ({ folder, manifest: readModuleManifest(folder) }));
  const manifests = found.map(({ manifest }) => manifest);
  for (const { folder, manifest } of found) {
    const fault = faultOf(manifest, system, manifests);
    if (fault) throw new Error(`The module "${manifest.id}" in ${folder} ${fault}.`);
  }
  return found.sort((a, b) => (a.manifest.id < b.manifest.id ? -1 : 1));
}

export async function readInstallation(systemFolder: string, moduleFolders: string[]): Promise<Installation> {
  const { manifest: system, packs } = await readSystem(systemFolder);
  const folders = { [`/systems/${system.id}/`]: systemFolder };
  const modules = readModules(moduleFolders, system);
  for (const { folder, manifest } of modules) {
    folders[`/modules/${manifest.id}/`] = folder;
    // A pack may be for one system only (typings: `PackageCompendiumSchema`).
    const usable = manifest.packs?.filter((pack) => (pack.system ?? system.id) === system.id);
    Object.assign(packs, await readPacks(folder, "module", { ...manifest, packs: usable }));
  }
  return { system, modules: modules.map(({ manifest }) => manifest), packs, folders };
}
