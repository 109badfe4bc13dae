import { isV14 } from "../../core/release.ts";
import type { Item } from "../../documents/index.ts";
import type { Data } from "../../utils/index.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Options, RenderOptions } from "../api/types.ts";
import { DragDrop, setDragData } from "../ux/drag-drop.ts";
import { copyEffect, droppedDocument, isKind } from "./drops.ts";

export class ItemSheetV2 extends DocumentSheetV2<Item> {
  static override DEFAULT_OPTIONS: Options = { position: { width: 480 } };

  get item(): Item {
    return this.document;
  }

  get actor() {
    return this.document.actor;
  }

  /** V13 has no drag and drop here; V14 has it for effects only. */
  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!isV14()) return;
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: () => this.isEditable, drop: () => this.isEditable },
      callbacks: { dragstart: (event) => this.#dragEffect(event), drop: (event) => this.#dropEffect(event) },
    }).bind(this.element);
  }

  #dragEffect(event: DragEvent): void {
    const effect = this.item.effects.get((event.currentTarget as HTMLElement).dataset.effectId ?? "");
    if (effect) setDragData(event, effect.toDragData());
  }

  async #dropEffect(event: DragEvent): Promise<void> {
    const dropped = await droppedDocument(event, this.item, this);
    if (isKind(dropped, "ActiveEffect")) await copyEffect(dropped, this.item);
  }
}
