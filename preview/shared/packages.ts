import type { DocumentName } from "./hierarchy.ts";
import type { Compatibility, Manifest, ModuleManifest, SubtypeDeclaration } from "./manifest.ts";

/** The system, and the modules that are active beside it. */
export interface Packages {
  system: Manifest;
  modules: Iterable<ModuleManifest>;
}

/** A module declares a bare name, and the subtype is `<module>.<name>` (foundryvtt/foundryvtt#8567). */
export function declaredTypes({ system, modules }: Packages, name: DocumentName): Record<string, SubtypeDeclaration> {
  const types = { ...system.documentTypes?.[name] };
  for (const { id, documentTypes } of modules) {
    for (const [type, declaration] of Object.entries(documentTypes?.[name] ?? {})) types[`${id}.${type}`] = declaration;
  }
  return types;
}

/** A limit counts only as many parts as it has, so a maximum of "13" admits 13.351. */
function compareToLimit(version: string, limit: string | number): number {
  const parts = version.split(".").slice(0, String(limit).split(".").length);
  return parts.join(".").localeCompare(String(limit), "en", { numeric: true });
}

/** The limit that a version breaks, in words, if it breaks one. */
export function brokenLimit(version: string, { minimum, maximum }: Compatibility = {}): string | undefined {
  if (minimum && compareToLimit(version, minimum) < 0) return `${minimum} or later`;
  if (maximum && compareToLimit(version, maximum) > 0) return `${maximum} or earlier`;
  return undefined;
}
