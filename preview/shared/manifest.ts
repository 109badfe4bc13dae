import type { Data } from "./data.ts";
import type { DocumentName } from "./hierarchy.ts";

export const PACKAGE_ID = /^[a-z0-9_-]+$/;

export interface SubtypeDeclaration {
  htmlFields?: string[];
  gmOnlyFields?: string[];
}

export interface PackDeclaration {
  name: string;
  label: string;
  type: DocumentName;
  path?: string;
  system?: string;
  ownership?: Record<string, string>;
  flags?: Data;
}

export interface Language {
  lang: string;
  path: string;
  system?: string;
  module?: string;
}

/** The parts of system.json that the host acts on. */
export interface Manifest {
  id: string;
  title: string;
  version?: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: Language[];
  packs?: PackDeclaration[];
  packFolders?: Data[];
  documentTypes?: Partial<Record<DocumentName, Record<string, SubtypeDeclaration>>>;
  socket?: boolean;
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
  grid?: Data;
  flags?: Data;
}

export interface Compatibility {
  minimum?: string | number;
  maximum?: string | number;
}

export interface Relationship {
  id: string;
  compatibility?: Compatibility;
}

/** The parts of module.json that the host acts on. */
export interface ModuleManifest extends Omit<Manifest, "initiative" | "grid" | `${string}TokenAttribute`> {
  library?: boolean;
  compatibility?: Compatibility;
  relationships?: { systems?: Relationship[]; requires?: Relationship[] };
}

/** Every place in `data` that a manifest path names, where `*` stands for any key. */
export function matchPath(data: unknown, path: string): { owner: Data; key: string }[] {
  if (typeof data !== "object" || data === null) return [];
  const owner = data as Data;
  const [first = "", ...rest] = path.split(".");
  const keys = Object.keys(owner).filter((key) => first === "*" || key.replace(/^(-=|==)/, "") === first);
  return keys.flatMap((key) => (rest.length > 0 ? matchPath(owner[key], rest.join(".")) : [{ owner, key }]));
}
