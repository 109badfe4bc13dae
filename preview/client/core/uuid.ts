import { isDocumentName, isWorldDocument } from "../../shared/hierarchy.ts";
import type { Step } from "../../shared/protocol.ts";
import type { CompendiumCollection } from "../collections/compendium.ts";
import type { Document } from "../documents/document.ts";
import { early, game } from "./globals.ts";

interface UuidOptions {
  relative?: Document;
  invalid?: boolean;
  strict?: boolean;
}

function absolute(uuid: string, relative?: Document): string {
  if (!uuid.startsWith(".") || !relative) return uuid;
  const isSibling = !uuid.slice(1).includes(".");
  return isSibling ? relative.uuid.replace(/\.[^.]+$/, uuid) : relative.uuid + uuid;
}

function split(uuid: string, relative?: Document): { packId: string | null; steps: Step[] } {
  const parts = absolute(uuid, relative).split(".");
  const packId = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const steps: Step[] = [];
  while (parts.length > 0) {
    const [name = "", id] = parts.splice(0, 2);
    if (!isDocumentName(name) || !id) return { packId, steps: [] };
    steps.push({ name, id });
  }
  return { packId, steps };
}

/** The document at the end of a path, if it is in memory. */
export function documentAt(packId: string | null, [first, ...rest]: Step[], invalid = false): Document | undefined {
  if (!first) return undefined;
  const pack = packId ? game.packs.get(packId) : undefined;
  const world = !packId && isWorldDocument(first.name) ? game.collections.get(first.name) : undefined;
  const root: Document | undefined = (pack?.holderOf(first.name) ?? world)?.get(first.id, { invalid });
  return rest.reduce((parent, { name, id }) => parent?.holderOf(name)?.get(id, { invalid }), root);
}

export function parseUuid(uuid: string, { relative }: UuidOptions = {}) {
  const { packId, steps } = split(uuid, relative);
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last) return null;
  const collection = packId ? early.game.packs?.get(packId) : early.game.collections?.get(first.name);
  const embedded = steps.slice(1).flatMap(({ name, id }) => [name, id]);
  const primary = embedded.length > 0 ? { primaryType: first.name, primaryId: first.id } : {};
  return { uuid: absolute(uuid, relative), type: last.name, id: last.id, collection, embedded, ...primary };
}

export async function fromUuid(uuid: string | null | undefined, options: UuidOptions = {}): Promise<Document | null> {
  const { packId, steps } = split(uuid ?? "", options.relative);
  if (packId && steps[0]) await game.packs.get(packId)?.getDocument(steps[0].id);
  return documentAt(packId, steps, options.invalid) ?? null;
}

/** A pack's document that is not loaded yields only its index entry, and one embedded in it nothing. */
export function fromUuidSync(
  uuid: string | null | undefined,
  { relative, invalid, strict = true }: UuidOptions = {},
): Document | ReturnType<CompendiumCollection["index"]["get"]> | null {
  const { packId, steps } = split(uuid ?? "", relative);
  if (packId && steps.length > 1) {
    if (strict) throw new Error(`${uuid} is embedded in a compendium. Use fromUuid.`);
    return null;
  }
  const entry = packId && steps.length === 1 ? game.packs.get(packId)?.index.get(steps[0]?.id) : undefined;
  return documentAt(packId, steps, invalid) ?? entry ?? null;
}
