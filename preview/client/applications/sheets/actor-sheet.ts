import type { ActiveEffect, Actor, Document, Item } from "../../documents/index.ts";
import { getDocumentClass } from "../../documents/index.ts";
import { performIntegerSort, type Data } from "../../utils/index.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Options, RenderOptions } from "../api/types.ts";
import { closest } from "../html.ts";
import { DragDrop, setDragData } from "../ux/drag-drop.ts";
import { copyEffect, droppedDocument, isKind } from "./drops.ts";

export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  static override DEFAULT_OPTIONS: Options = { position: { width: 600 } };

  get actor(): Actor {
    return this.document;
  }

  get token() {
    return this.document.token;
  }

  override get title(): string {
    return this.token ? `[Token] ${super.title}` : super.title;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: {
        dragstart: (selector) => this._canDragStart(selector),
        drop: (selector) => this._canDragDrop(selector),
      },
      callbacks: {
        dragstart: (event) => this._onDragStart(event),
        dragover: (event) => this._onDragOver(event),
        drop: (event) => this._onDrop(event),
      },
    }).bind(this.element);
  }

  _canDragStart(_selector: string | null): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector: string | null): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    if (closest(event.target, "[data-link]")) return;
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const dragged = effectId ? this.actor.effects.get(effectId) : this.actor.items.get(itemId ?? "");
    if (dragged) setDragData(event, dragged.toDragData());
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const dropped = await droppedDocument(event, this.actor, this);
    if (dropped) await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Document): Promise<Document | null> {
    if (isKind(dropped, "Item")) return this._onDropItem(event, dropped);
    if (isKind(dropped, "ActiveEffect")) return this._onDropActiveEffect(event, dropped);
    if (isKind(dropped, "Actor")) return this._onDropActor(event, dropped);
    return dropped.documentName === "Folder" ? this._onDropFolder(event, dropped) : null;
  }

  _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect): Promise<ActiveEffect | null> {
    return copyEffect(effect, this.actor);
  }

  async _onDropActor(_event: DragEvent, _actor: Actor): Promise<Actor | null> {
    return null;
  }

  async _onDropFolder(_event: DragEvent, _folder: Document): Promise<Document | null> {
    return null;
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<Item | null> {
    const { actor } = this;
    if (!actor.isOwner) return null;
    if (item.parent?.uuid === actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !actor.items.has(item.id);
    return (await getDocumentClass("Item").create(item.toObject(), { parent: actor, keepId })) ?? null;
  }

  /** Sorts among the rows that share a parent element with the row under the pointer. */
  _onSortItem(event: DragEvent, item: Item): Promise<unknown[]> | undefined {
    const itemOf = (row: Element | null) => this.actor.items.get(row?.getAttribute("data-item-id") ?? "");
    const row = closest(event.target, "[data-item-id]");
    const target = itemOf(row);
    if (!target || target.id === item.id) return undefined;
    const siblings = [...(row?.parentElement?.children ?? [])]
      .flatMap((sibling) => itemOf(sibling) ?? [])
      .filter(({ id }) => id !== item.id);
    const moves = performIntegerSort(item, { target, siblings });
    const updates = moves.map(({ target, update }) => ({ _id: target.id, ...update }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
