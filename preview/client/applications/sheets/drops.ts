import { Hooks } from "../../core/hooks.ts";
import { fromUuid } from "../../core/uuid.ts";
import type { ActiveEffect, Actor, Document, Item } from "../../documents/index.ts";
import { getDocumentClass } from "../../documents/index.ts";
import type { Data } from "../../utils/index.ts";
import { TextEditor } from "../ux/text-editor.ts";

interface Droppable {
  Actor: Actor;
  Item: Item;
  ActiveEffect: ActiveEffect;
}

export function isKind<Name extends keyof Droppable>(dropped: Document | null, name: Name): dropped is Droppable[Name] {
  return dropped?.documentName === name;
}

/** The document in a drop, unless a listener of the sheet's drop hook refuses it. */
export async function droppedDocument(event: DragEvent, owner: Document, sheet: object): Promise<Document | null> {
  const data: Data = TextEditor.getDragEventData(event);
  if (!Hooks.call(`drop${owner.documentName}SheetData`, owner, sheet, data)) return null;
  return typeof data.uuid === "string" ? fromUuid(data.uuid) : null;
}

export async function copyEffect(effect: ActiveEffect, parent: Actor | Item): Promise<ActiveEffect | null> {
  if (!parent.isOwner || effect.parent === parent || effect.target === parent) return null;
  const keepId = !parent.effects.has(effect.id);
  return (await getDocumentClass("ActiveEffect").create(effect.toObject(), { parent, keepId })) ?? null;
}
