import type { Data } from "./documents.ts";
import { SYSTEM_ID } from "./system.ts";

/** What a pack's index or a world document says of itself. `system` holds only what is stored. */
export interface IndexRow {
  uuid: string;
  name: string;
  type: string;
  img?: string;
  system?: Data;
}

export interface IndexedPack {
  id: string;
  title: string;
  rows: IndexRow[];
}

/** The packs of this kind that the user may see, and any that are named. One that cannot be read is left out. */
export async function packIndices(
  documentName: "Actor" | "Item",
  fields: string[],
  named: readonly unknown[],
): Promise<IndexedPack[]> {
  const packs = game.packs.filter(
    (pack) => pack.documentName === documentName && (pack.visible || named.includes(pack.collection)),
  );
  const read = packs.map(async (pack): Promise<IndexedPack[]> => {
    try {
      const index = await pack.getIndex({ fields: fields as never[] });
      return [{ id: pack.collection, title: pack.title, rows: index.contents as unknown as IndexRow[] }];
    } catch (error) {
      console.warn(`${SYSTEM_ID} | The index of ${pack.collection} could not be read.`, error);
      return [];
    }
  });
  return (await Promise.all(read)).flat();
}

export function worldIndex(documentName: "Actor" | "Item"): IndexRow[] {
  const all = (documentName === "Actor" ? game.actors.contents : game.items.contents) as (
    Actor.Implementation | Item.Implementation
  )[];
  return all
    .filter(({ visible }) => visible)
    .map(({ uuid, _source }) => ({ ...(_source as Omit<IndexRow, "uuid">), uuid }));
}
