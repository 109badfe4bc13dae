import { type Data, flagsOf, storedValue, update } from "./documents.ts";
import { isV14, SYSTEM_ID } from "./system.ts";
import { escapeHtml } from "./text.ts";

/** V14 alone has them. */
interface Operators {
  operators: { ForcedReplacement?: { create(value: Data): unknown } };
}

export type Saved = Actor.Implementation | Item.Implementation | ChatMessage.Implementation;

/** An ordinary update merges, and would leave the old fields in the database to be migrated again. */
export async function replace(document: Saved, data: Data): Promise<void> {
  const loose = document as unknown as { update(data: Data, options: Data): Promise<unknown> };
  await loose.update(data, { diff: false, recursive: false, render: false });
}

export function storedCopy(document: { _source: object }, path: string): Data {
  return foundry.utils.deepClone(storedValue(document, path) ?? {}) as Data;
}

export function flagsWithout(document: Saved, flag: string): Data {
  const kept = Object.entries(flagsOf(document)).filter(([name]) => name !== flag);
  return { ...storedCopy(document, "flags"), [SYSTEM_ID]: Object.fromEntries(kept) };
}

/** What an unlinked token stores for itself, uncleaned. On V14 it may store nothing at all. */
export function deltaOf(token: TokenDocument.Implementation): { system?: Data; items?: Data[] } {
  return token.delta ? storedCopy(token, "delta") : {};
}

export async function packDocuments(pack: { getDocuments(): Promise<unknown[]> }): Promise<Saved[]> {
  return (await pack.getDocuments()) as Saved[];
}

/** Returns what moves the bar, by a share from 0 to 1. */
export function showProgress(text: string): (share: number) => void {
  const bar = ui.notifications.info(escapeHtml(text), { progress: true, console: false });
  return (pct) => bar.update({ pct });
}

export async function replaceDelta(token: TokenDocument.Implementation, system: Data): Promise<void> {
  const { ForcedReplacement } = isV14() ? (foundry.data as unknown as Operators).operators : {};
  await update(token, isV14() ? { "delta.system": ForcedReplacement?.create(system) } : { "delta.==system": system });
}
