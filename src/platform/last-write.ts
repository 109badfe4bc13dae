import { storedValue } from "./documents.ts";

/** When the server last wrote the document, by its own clock. */
export function modifiedTime(document: { _source: object }): number {
  return Number(storedValue(document, "_stats.modifiedTime") ?? 0);
}

export function createdTime(document: { _source: object }): number {
  return Number(storedValue(document, "_stats.createdTime") ?? 0);
}

export function wasLastWrittenByGM(document: { _source: object }): boolean {
  return game.users.get(String(storedValue(document, "_stats.lastModifiedBy")))?.isGM ?? false;
}
