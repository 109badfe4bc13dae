import type { ItemData } from "./documents.ts";

/** A short mark that is the same for the same text (64-bit FNV-1a). */
export function fingerprint(text: string): string {
  const hash = new TextEncoder()
    .encode(text)
    .reduce((sum, byte) => BigInt.asUintN(64, (sum ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);
  return hash.toString(36);
}

/** A document id that every tab derives alike, so that two tabs cannot both create the document. */
export function derivedId(name: string, isTaken: (id: string) => boolean = () => false): string {
  const id = fingerprint(name).padStart(16, "0");
  return isTaken(id) ? derivedId(`${name}+`, isTaken) : id;
}

/** Creates items under the ids that they have, on an actor or else in the world. */
export async function createWithIds(data: ItemData[], parent?: Actor.Implementation): Promise<void> {
  if (data.length) await CONFIG.Item.documentClass.createDocuments(data as never[], { parent, keepId: true });
}
