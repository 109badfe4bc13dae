import { flagsOf, storedValue, update, type Data } from "./documents.ts";
import { isV14 } from "./system.ts";
import type { PackEntry } from "./world-actors.ts";

/** The fields of an Adventure that hold what a GM may have changed since, and the documents in each. */
const CONTENT = {
  scenes: "Scene",
  combats: "Combat",
  actors: "Actor",
  items: "Item",
  journal: "JournalEntry",
  tables: "RollTable",
  macros: "Macro",
} as const;

type ContentField = keyof typeof CONTENT;

interface Source {
  _id: string;
  ownership?: { default?: number };
}

function sourcesIn(adventure: Adventure.Implementation, field: ContentField): Source[] {
  return (storedValue(adventure, field) ?? []) as Source[];
}

export function packAdventures(pack = ""): PackEntry[] {
  const index = (game.packs.get(pack)?.index.contents ?? []) as { _id: string; name: string }[];
  return index.map(({ _id, name }) => ({ id: _id, name }));
}

export async function findAdventure(pack: string, id: string): Promise<Adventure.Implementation | undefined> {
  const found: unknown = await game.packs.get(pack)?.getDocument(id);
  return found instanceof Adventure ? found : undefined;
}

/** The ids of what the world holds of an adventure, by field. A field with none is left out. */
function importedIds(adventure: Adventure.Implementation): [ContentField, string[]][] {
  return (Object.keys(CONTENT) as ContentField[]).flatMap((field) => {
    const isTaken = (id: string) => game[field].has(id) || game[field].invalidDocumentIds.has(id);
    const ids = sourcesIn(adventure, field)
      .map(({ _id }) => _id)
      .filter(isTaken);
    return ids.length ? [[field, ids]] : [];
  });
}

export function isImported(adventure: Adventure.Implementation): boolean {
  return importedIds(adventure).length > 0;
}

export function importedJournal(adventure: Adventure.Implementation): JournalEntry.Implementation | undefined {
  return game.journal.get(sourcesIn(adventure, "journal")[0]?._id ?? "");
}

/** V14 keeps a scene's picture on its first level, and may not move that of V13 data there. */
async function restoreBackground(scene: Scene.Implementation | undefined): Promise<void> {
  if (!scene || !isV14()) return;
  const { background } = flagsOf(scene);
  const level = (scene as { firstLevel?: Parameters<typeof update>[0] & { background: Data } }).firstLevel;
  if (background && level && !level.background.src) await update(level, { background });
}

/** No source says that an import keeps ownership, on which an open shop depends. */
async function restoreOwnership({ _id, ownership }: Source): Promise<void> {
  const [actor, level] = [game.actors.get(_id), ownership?.default];
  if (actor && level !== undefined && actor.ownership.default !== level)
    await update(actor, { "ownership.default": level });
}

/** An earlier import is deleted first: as an update, the import would be recorded in each actor's history. */
export async function importAdventure(adventure: Adventure.Implementation): Promise<void> {
  for (const [field, ids] of importedIds(adventure)) {
    const documentClass: { deleteDocuments(ids: string[]): Promise<unknown> } = CONFIG[CONTENT[field]].documentClass;
    await documentClass.deleteDocuments(ids);
  }
  await adventure.import({ dialog: false });
  await restoreImport(adventure);
}

/** Puts back what an import may have dropped. It writes nothing if nothing was. */
export async function restoreImport(adventure: Adventure.Implementation): Promise<void> {
  for (const { _id } of sourcesIn(adventure, "scenes")) await restoreBackground(game.scenes.get(_id));
  for (const source of sourcesIn(adventure, "actors")) await restoreOwnership(source);
}
