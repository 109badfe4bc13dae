import { asChoice, asData, asList, asText, type Data, keysOf, merge, onlyFields } from "../data.ts";
import { at, InputError, mapAll } from "../errors.ts";
import { SYSTEM_ID } from "../paths.ts";
import { buildActor, type Originals, withThreat } from "./actors.ts";
import { idOf } from "./entries.ts";
import { toHtml } from "./markdown.ts";
import { derivedId, type Pack, type PackDocument, type RulesetContext, stats } from "./pack.ts";
import { buildPage } from "./rules-journal.ts";
import { buildScene } from "./scene.ts";
import { type Targets, withLinks } from "./short-links.ts";

/** What an adventure draws on in the rest of its ruleset. */
export interface Library {
  originals: Originals;
  /** The entries of actors.yml. */
  actors: Data[];
  targets: Targets;
}

/** Foundry's `DOCUMENT_OWNERSHIP_LEVELS`. */
const OWNERSHIP = { none: 0, limited: 1, observer: 2, owner: 3 };

type Part = "pages" | "handouts" | "actors" | "scenes";

/** Builds each entry of a part. Its id follows from its key, so that names and order can change. */
function buildPart<Built>(adventure: Data, part: Part, build: (source: Data, _id: string, key: string) => Built) {
  const entries = Object.entries(asData(adventure[part] ?? {}, part));
  return mapAll(entries, ([key, source]): [string, Built] =>
    at(`${part}.${key}`, () => {
      if (!/^[a-z][a-zA-Z0-9]*$/.test(key))
        throw new InputError("a key is one word of letters and digits, like cargoBay");
      return [key, build(asData(source, "it"), derivedId(idOf(adventure), part, key), key)];
    }),
  );
}

function textPage(source: Data, _id: string, index: number, context: RulesetContext): PackDocument {
  onlyFields(source, ["name", "text"]);
  return buildPage({ _id, name: asText(source.name, "name") }, toHtml(asText(source.text, "text")), index, context);
}

function originalActor(from: unknown, { actors }: Library, context: RulesetContext): Data {
  if (from === undefined) return {};
  const original = actors.find(({ _id, name }) => from === _id || from === name);
  if (!original) throw new InputError(`actors.yml has no entry with the _id or name ${JSON.stringify(from)}`);
  return withThreat(original, context);
}

function castMember(source: Data, _id: string, library: Library, context: RulesetContext): PackDocument {
  const { from, addItems = [], players = "none", ...overrides } = source;
  const entry = merge(originalActor(from, library, context), overrides);
  const items = [...asList(entry.items ?? [], "items"), ...asList(addItems, "addItems")];
  const level = OWNERSHIP[asChoice(players, "players", keysOf(OWNERSHIP))];
  return { ...buildActor({ ...entry, items, _id }, library.originals, context), ownership: { default: level } };
}

function buildJournal(source: Data, context: RulesetContext) {
  const flags = { [SYSTEM_ID]: { ruleset: context.ruleset.id } };
  const entry = (_id: string, name: string, pages: PackDocument[]): PackDocument => {
    return { _id, name, pages, flags, ownership: { default: OWNERSHIP.none }, _stats: stats(context) };
  };
  const order = Object.keys(asData(source.pages, "pages"));
  if (order.length === 0) throw new InputError("pages must hold a page or more");
  const pages = buildPart(source, "pages", (page, _id, key) => textPage(page, _id, order.indexOf(key), context));
  const handouts = buildPart(source, "handouts", (handout, _id) => {
    const page = textPage(handout, derivedId(_id, "page"), 0, context);
    return entry(_id, page.name, [page]);
  });
  const guide = entry(derivedId(idOf(source), "journal"), asText(source.name, "name"), documentsOf(pages));
  return { guide, pages, handouts };
}

const documentsOf = (part: [string, PackDocument][]) => part.map(([, document]) => document);

const targetsOf = (kind: string, prefix: string, part: [string, PackDocument][]) =>
  part.map(([key, { _id, name }]) => [`${kind}:${key}`, { uuid: `${prefix}.${_id}`, name }] as const);

/** One Adventure, whose first journal entry is the GM's, and the drawings of its maps. */
export function buildAdventure(
  source: Data,
  library: Library,
  context: RulesetContext,
): Pick<Pack, "documents" | "maps"> {
  onlyFields(source, ["_id", "name", "icon", "description", "pages", "handouts", "actors", "scenes"]);
  const [_id, name] = [idOf(source), asText(source.name, "name")];
  const { guide, pages, handouts } = buildJournal(source, context);
  const actors = buildPart(source, "actors", (actor, id) => castMember(actor, id, library, context));
  const maps = new Map<string, string>();
  const scenes = buildPart(source, "scenes", (scene, id, key) => {
    const mapName = `${context.ruleset.id}-${key}`;
    const { document, drawing } = buildScene(scene, { _id: id, mapName, actors: new Map(actors) }, context);
    maps.set(mapName, drawing);
    return document;
  });
  const folders: Data[] = [];
  const filed = (type: string, documents: PackDocument[]) => {
    const folder = derivedId(_id, "folder", type);
    if (documents.length)
      folders.push({ _id: folder, name, type, color: context.ruleset.colour, _stats: stats(context) });
    return documents.map((document) => ({ ...document, folder }));
  };
  const adventure = {
    _id,
    name,
    img: context.icons.add(asText(source.icon, "icon"), context.ruleset),
    description: toHtml(asText(source.description, "description")),
    journal: filed("JournalEntry", [guide, ...documentsOf(handouts)]),
    actors: filed("Actor", documentsOf(actors)),
    scenes: filed("Scene", documentsOf(scenes)),
    folders,
    _stats: stats(context),
  };
  const targets: Targets = new Map([
    ...library.targets,
    ...targetsOf("page", `JournalEntry.${guide._id}.JournalEntryPage`, pages),
    ...targetsOf("handout", "JournalEntry", handouts),
    ...targetsOf("actor", "Actor", actors),
    ...targetsOf("scene", "Scene", scenes),
  ]);
  return { documents: [withLinks(adventure, targets)], maps };
}
