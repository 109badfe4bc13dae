import fs from "node:fs";
import path from "node:path";
import { asData, type Data } from "../data.ts";
import { InputError } from "../errors.ts";
import { readJson } from "../files.ts";
import { SYSTEM_ID } from "../paths.ts";

/** The paths in one of the manifest's lists, whose entries are paths or objects that hold one. */
function pathsIn(list: unknown, key: string): string[] {
  if (!Array.isArray(list)) return [];
  return list.map((entry: unknown) => String(typeof entry === "string" ? entry : (entry as Data | null)?.[key]));
}

function faultOf(system: string): string | undefined {
  const file = path.resolve(system, "system.json");
  if (!fs.existsSync(file)) return "has no system.json";
  const { id, version, esmodules, styles, languages, packs } = asData(readJson("", file), file);
  if (id !== SYSTEM_ID) return `has a system.json whose id is not "${SYSTEM_ID}"`;
  if (typeof version !== "string") return "has a system.json with no version";
  const named = [
    ...pathsIn(esmodules, "src"),
    ...pathsIn(styles, "src"),
    ...pathsIn(languages, "path"),
    ...pathsIn(packs, "path").map((pack) => `${pack}/CURRENT`),
  ];
  const missing = named.find((name) => !fs.existsSync(path.join(system, name)));
  return missing && `lacks ${missing}, which its system.json needs`;
}

/** Throws unless the folder holds a manifest and all that it names. */
export function requireBuilt(system: string): void {
  const fault = faultOf(system);
  if (fault) throw new InputError(`${system} ${fault}, so it is not a built system. "npm run build" makes one.`);
}
