import path from "node:path";
import { parse } from "yaml";
import { asData, asList, asText, type Data, isData } from "../data.ts";
import { at, InputError, mapAll } from "../errors.ts";
import { listFiles, readText } from "../files.ts";
import { buildActor } from "./actors.ts";
import { buildAdventure, type Library } from "./adventure.ts";
import { buildEntry, keyOf } from "./entries.ts";
import { type Pack, type PackDocument, type Ruleset, type RulesetContext, uuidOf } from "./pack.ts";
import { rulesPages } from "./rules-journal.ts";
import { type Target, withLinks } from "./short-links.ts";
import { buildTable, tableHeading } from "./tables.ts";

/** Any other file holds items. */
const PACK_TYPES = new Map<string, Pack["type"]>([
  ["actors", "Actor"],
  ["tables", "RollTable"],
  ["adventure", "Adventure"],
]);

export function readYaml(root: string, file: string): unknown {
  return at(file, (): unknown => parse(readText(root, file), { merge: true, maxAliasCount: -1 }));
}

function kebab(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

function describePack(ruleset: Ruleset, kind: string): Omit<Pack, "documents"> {
  const source = `packs/${ruleset.id}/${kind}.yml`;
  if (!/^[a-z][a-zA-Z0-9-]*$/.test(kind)) throw new InputError(`${source}: name the file in letters, like weapons.yml`);
  const words = kebab(kind).split("-");
  const label = [ruleset.name, ...words.map((word) => word.charAt(0).toUpperCase() + word.slice(1))].join(" ");
  return { name: kebab(`${ruleset.id}-${kind}`), label, type: PACK_TYPES.get(kind) ?? "Item", ruleset, source };
}

function readEntries(root: string, file: string, build: (source: Data) => PackDocument): PackDocument[] {
  const sources = readYaml(root, file);
  return at(file, () =>
    mapAll(asList(sources, "the file"), (source, index) => {
      const label = isData(source) && typeof source.name === "string" ? source.name : `entry ${index + 1}`;
      return at(label, () => build(asData(source, "an entry")));
    }),
  );
}

function targetOf(pack: Omit<Pack, "documents">, { _id, name, img }: PackDocument): Target {
  return { uuid: uuidOf(pack, _id), name, img };
}

function readItemPack(root: string, kind: string, { originals, targets }: Library, context: RulesetContext): Pack {
  const pack = describePack(context.ruleset, kind);
  const documents = readEntries(root, pack.source, (source) => {
    const item = buildEntry("Item", source, context);
    const from = `${kind}/${keyOf(item)}`;
    if (originals.has(from)) throw new InputError(`an earlier entry has the key "${keyOf(item)}"`);
    originals.set(from, { source, uuid: uuidOf(pack, item._id) });
    targets.set(`item:${from}`, targetOf(pack, item));
    return item;
  });
  return { ...pack, documents };
}

function readActorPack(root: string, library: Library, context: RulesetContext): Pack {
  const pack = describePack(context.ruleset, "actors");
  const documents = readEntries(root, pack.source, (source) => {
    const actor = buildActor(source, library.originals, context);
    library.actors.push(source);
    library.targets.set(`actor:${actor._id}`, targetOf(pack, actor));
    return actor;
  });
  return { ...pack, documents };
}

function readTablePack(root: string, { targets }: Library, context: RulesetContext): Pack {
  const pack = describePack(context.ruleset, "tables");
  readEntries(root, pack.source, (source) => {
    const [table, key] = [tableHeading(source, context), asText(source.key, "key")];
    if (targets.has(`table:${key}`)) throw new InputError(`an earlier entry has the key "${key}"`);
    targets.set(`table:${key}`, targetOf(pack, table));
    return table;
  });
  return { ...pack, documents: readEntries(root, pack.source, (source) => buildTable(source, targets, context)) };
}

function readAdventurePack(root: string, library: Library, context: RulesetContext): Pack {
  const pack = describePack(context.ruleset, "adventure");
  const source = readYaml(root, pack.source);
  return { ...pack, ...at(pack.source, () => buildAdventure(asData(source, "the file"), library, context)) };
}

function linkPack(pack: Pack, { targets }: Library): Pack {
  const link = (document: PackDocument) => at(`${pack.source}: ${document.name}`, () => withLinks(document, targets));
  return { ...pack, documents: mapAll(pack.documents, link) };
}

/** A pack for each file in `packs/<id>/`. Items come first, then what holds them or links to them. */
export function readRulesetPacks(root: string, context: RulesetContext): Pack[] {
  const kinds = listFiles(path.join(root, "packs", context.ruleset.id)).map((file) => file.replace(/\.yml$/, ""));
  const rules = rulesPages(root, context.ruleset).map(([anchor, page]) => [`rules:${anchor}`, page] as const);
  const library: Library = { originals: new Map(), actors: [], targets: new Map(rules) };
  const itemKinds = kinds.filter((kind) => !PACK_TYPES.has(kind));
  const packs = mapAll(itemKinds, (kind) => readItemPack(root, kind, library, context));
  if (kinds.includes("actors")) packs.push(readActorPack(root, library, context));
  if (kinds.includes("tables")) packs.push(readTablePack(root, library, context));
  const linked = mapAll(packs, (pack) => linkPack(pack, library));
  return kinds.includes("adventure") ? [...linked, readAdventurePack(root, library, context)] : linked;
}
