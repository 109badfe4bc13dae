import { type Data, mapValues } from "../data.ts";
import { readJson } from "../files.ts";
import type { Pack } from "../packs/pack.ts";
import { SYSTEM_ID } from "../paths.ts";
import type { Model, Models } from "./models.ts";

export interface Manifest extends Data {
  version: string;
  compatibility: { minimum: string };
}

export function readManifest(folder: string): Manifest {
  return readJson(folder, "system.json") as Manifest;
}

/**
 * The server runs no data model, so the manifest has to tell it what to sanitise.
 * It names no `gmOnlyFields`: on V14 they keep players from creating the document at all.
 */
function serverRules({ htmlFields, filePathFields }: Model): Data {
  const rules = Object.entries({ htmlFields, filePathFields });
  return Object.fromEntries(rules.filter(([, fields]) => Object.keys(fields).length > 0));
}

function packEntry({ name, label, type, documents }: Pack): Data {
  const isSecret = type === "Adventure" || documents.some((document) => document.type?.endsWith("Npc"));
  const ownership = { PLAYER: isSecret ? "NONE" : "OBSERVER", ASSISTANT: "OWNER" };
  return { name, label, type, path: `packs/${name}`, system: SYSTEM_ID, ownership };
}

function packFolders(packs: Pack[]): Data[] {
  const rulesets = new Set(packs.flatMap((pack) => pack.ruleset ?? []));
  return [...rulesets].map((ruleset) => ({
    name: ruleset.name,
    sorting: "a",
    color: ruleset.colour,
    packs: packs.filter((pack) => pack.ruleset === ruleset).map((pack) => pack.name),
  }));
}

/** The manifest with its generated parts brought up to date. */
export function completeManifest(manifest: Manifest, models: Models, packs: Pack[]): Manifest {
  return {
    ...manifest,
    documentTypes: mapValues(models, (types) => mapValues(types, serverRules)),
    packs: packs.map(packEntry),
    packFolders: packFolders(packs),
  };
}

/** The content of template.json, which can describe actors and items but not chat messages. */
export function typeTemplate({ Actor = {}, Item = {} }: Models): Data {
  return mapValues({ Actor, Item }, (types) => ({
    types: Object.keys(types),
    ...mapValues(types, (model) => model.defaults()),
  }));
}
