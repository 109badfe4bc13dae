import { type Data, requireId, storedValue } from "./documents.ts";

export interface PackEntry {
  id: string;
  name: string;
}

/** The actors of one type in a pack, from its index, so that none has to be loaded. */
export function packEntries(pack: string, type: string): PackEntry[] {
  const index = game.packs.get(pack)?.index.contents ?? [];
  const entries = index as { _id: string; name: string; type?: string }[];
  return entries.filter((entry) => entry.type === type).map(({ _id, name }) => ({ id: _id, name }));
}

export async function packActors(pack = ""): Promise<Actor.Implementation[]> {
  const documents: unknown[] = (await game.packs.get(pack)?.getDocuments()) ?? [];
  return documents.filter((document): document is Actor.Implementation => document instanceof Actor);
}

/** The data for a world copy of a pack's actor. */
export function importData(actor: Actor.Implementation): Data {
  return game.actors.fromCompendium(actor, { clearFolder: true });
}

export function importedCopy({ uuid }: Actor.Implementation): Actor.Implementation | undefined {
  return game.actors.find((actor) => storedValue(actor, "_stats.compendiumSource") === uuid);
}

export function isActorIdFree(id: string): boolean {
  return !game.actors.has(id) && !game.actors.invalidDocumentIds.has(id);
}

/** Tabs that create the same id at the same moment end with one actor. Undefined if a module cancelled it. */
export async function createActorWithId(id: string, data: Data): Promise<Actor.Implementation | undefined> {
  try {
    await CONFIG.Actor.documentClass.createDocuments([{ ...data, _id: id }] as never[], { keepId: true });
  } catch (error) {
    if (!game.actors.has(id)) throw error;
  }
  return game.actors.get(id);
}

/** Owned in the user's own name, as against by everyone. */
export function isOwnedBy(actor: Actor.Implementation, user: User.Implementation): boolean {
  return storedValue(actor, `ownership.${requireId(user)}`) === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
}
