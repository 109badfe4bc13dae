import path from "node:path";
import { parse } from "yaml";
import { asData, asList, type Data, isData } from "../data.ts";
import { at, InputError, mapAll } from "../errors.ts";
import { listFiles, readText } from "../files.ts";
import { buildActor, type Originals } from "./actors.ts";
import { buildEntry, keyOf } from "./entries.ts";
import { type Pack, type PackDocument, type Ruleset, type RulesetContext, uuidOf } from "./pack.ts";

const ACTORS = "actors";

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
  return { name: kebab(`${ruleset.id}-${kind}`), label, type: kind === ACTORS ? "Actor" : "Item", ruleset, source };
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

function readItemPack(root: string, kind: string, originals: Originals, context: RulesetContext): Pack {
  const pack = describePack(context.ruleset, kind);
  const documents = readEntries(root, pack.source, (source) => {
    const item = buildEntry("Item", source, context);
    const from = `${kind}/${keyOf(item)}`;
    if (originals.has(from)) throw new InputError(`an earlier entry has the key "${keyOf(item)}"`);
    originals.set(from, { source, uuid: uuidOf(pack, item._id) });
    return item;
  });
  return { ...pack, documents };
}

/** A pack for each file in `packs/<id>/`. Actors come last, since they hold copies of the items. */
export function readRulesetPacks(root: string, context: RulesetContext): Pack[] {
  const kinds = listFiles(path.join(root, "packs", context.ruleset.id)).map((file) => file.replace(/\.yml$/, ""));
  const originals: Originals = new Map();
  const itemKinds = kinds.filter((kind) => kind !== ACTORS);
  const itemPacks = mapAll(itemKinds, (kind) => readItemPack(root, kind, originals, context));
  if (!kinds.includes(ACTORS)) return itemPacks;
  const pack = describePack(context.ruleset, ACTORS);
  const documents = readEntries(root, pack.source, (source) => buildActor(source, originals, context));
  return [...itemPacks, { ...pack, documents }];
}
