import { createHash } from "node:crypto";
import type { Manifest } from "../build/manifest.ts";
import type { Models } from "../build/models.ts";
import type { Data } from "../data.ts";
import { SYSTEM_ID } from "../paths.ts";
import type { Icons } from "./icons.ts";

export interface Ruleset {
  id: string;
  name: string;
  colour: string;
}

export interface PackDocument extends Data {
  _id: string;
  name: string;
  type?: string;
  system?: Data;
  items?: PackDocument[];
  effects?: PackDocument[];
  pages?: PackDocument[];
  results?: PackDocument[];
}

export interface Pack {
  name: string;
  label: string;
  type: "Actor" | "Adventure" | "Item" | "JournalEntry" | "RollTable";
  ruleset?: Ruleset;
  /** The file or folder that it is built from. */
  source: string;
  documents: PackDocument[];
  /** The drawings of its scenes, as SVG, by the names that their files get. */
  maps?: Map<string, string>;
}

export interface PackContext {
  manifest: Manifest;
  models: Models;
  icons: Icons;
}

export interface RulesetContext extends PackContext {
  ruleset: Ruleset;
  /** Threat ratings, by an actor's `_id`. */
  threats: Map<string, number>;
}

export const EMBEDDED = {
  items: "Item",
  effects: "ActiveEffect",
  pages: "JournalEntryPage",
  results: "TableResult",
} as const;
export const EMBEDDED_FIELDS = Object.keys(EMBEDDED) as (keyof typeof EMBEDDED)[];

/** The fields of an Adventure whose documents a link can lead to. */
export const ADVENTURE_CONTENT = { actors: "Actor", journal: "JournalEntry", scenes: "Scene" } as const;

/** Foundry's own gap between the sort values of neighbours. */
export const SORT_STEP = 100_000;

/** An id that is the same in every build. Worlds store these ids, so the recipe must never change. */
export function derivedId(...parts: string[]): string {
  const digest = createHash("sha256").update(parts.join("\n")).digest("base64");
  return digest.replace(/[^A-Za-z0-9]/g, "").slice(0, 16);
}

export function uuidOf(pack: Pick<Pack, "name" | "type">, id: string): string {
  return `Compendium.${SYSTEM_ID}.${pack.name}.${pack.type}.${id}`;
}

/** Foundry refuses a record from a newer core than its own, so each names the oldest that we support. */
export function stats({ manifest }: PackContext, compendiumSource: string | null = null): Data {
  return {
    coreVersion: manifest.compatibility.minimum,
    systemId: SYSTEM_ID,
    systemVersion: manifest.version,
    compendiumSource,
    duplicateSource: null,
    lastModifiedBy: null,
  };
}
