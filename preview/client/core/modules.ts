import type { ModuleManifest } from "../../shared/manifest.ts";
import { brokenLimit } from "../../shared/packages.ts";
import { Collection } from "../utils/index.ts";
import { release } from "./release.ts";

export type Module = ModuleManifest & { active: boolean; library: boolean };

/** Only a tab knows which generation it plays, so the server cannot check a module's limits. */
function activate(manifest: ModuleManifest): Module {
  const limit = brokenLimit(release.version, manifest.compatibility);
  if (limit) throw new Error(`The module "${manifest.id}" needs Foundry ${limit}, not ${release.version}.`);
  return { version: "0", documentTypes: {}, flags: {}, library: false, ...manifest, active: true };
}

export const activateModules = (manifests: ModuleManifest[]): Collection<Module> =>
  new Collection(manifests.map((manifest) => [manifest.id, activate(manifest)]));
