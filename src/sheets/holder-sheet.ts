import { holderModel, type HolderModel } from "../items/holder.ts";
import { itemModel } from "../items/item.ts";
import { ActorSheetBase, type Context, type RenderOptions } from "../platform/applications.ts";
import { addContextMenu, openContextMenu } from "../platform/context-menu.ts";
import { findActor, openSheet, requireId } from "../platform/documents.ts";
import { type FormControl, type Handlers, keyAt } from "../platform/dom.ts";
import { attempt } from "../platform/notify.ts";
import { enrich } from "../platform/templates.ts";
import { htmlFromText, t } from "../platform/text.ts";
import { dropItem } from "../trade/drop-item.ts";
import { editPurse, purseView } from "../trade/purse.ts";
import { itemAt, itemModelAt } from "./actor-handlers.ts";
import { editableSheet } from "./editable-sheet.ts";
import { rowMenu } from "./row-menu.ts";
import { saveField, stepField } from "./save-field.ts";
import type { Row, Section } from "./views.ts";

/** What the sheets of characters, NPCs, stashes and shops share: rows of items, a purse, and drops. */
export abstract class HolderSheet<Model extends HolderModel> extends editableSheet(ActorSheetBase) {
  /** The enriched descriptions that are open in their rows, by the item's id. */
  readonly #described = new Map<string, string>();

  protected get model(): Model {
    return holderModel(this.document) as Model;
  }

  protected get rulesetId(): string | undefined {
    return this.model.ruleset?.id;
  }

  protected rowViews(rows: readonly Row[]) {
    return rows.map((row) => ({
      ...row,
      editing: this.isEditing,
      description: row.hasTools && this.#described.get(row.itemId ?? ""),
      controls: this.views([...(this.isEditing ? (row.controls ?? []) : []), ...(row.liveControls ?? [])], row.itemId),
    }));
  }

  protected sectionViews(sections: readonly Section[]) {
    return sections.map((section) => ({ ...section, editable: this.isEditable, rows: this.rowViews(section.rows) }));
  }

  protected purseContext(): Context {
    const purse = purseView(this.model);
    return { purse: purse && { ...purse, control: purse.control && this.views([purse.control])[0] } };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    for (const id of this.#described.keys()) {
      const item = itemModel(this.document.items.get(id));
      if (item)
        this.#described.set(id, await enrich(item.description || htmlFromText(t("Sheet.noDescription")), item.parent));
    }
    return super._prepareContext(options);
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    addContextMenu(this.element, ".sw-row[data-item-id] .sw-row-line", rowMenu(this.document));
  }

  protected async saveField(path: string, value: unknown, input: FormControl): Promise<void> {
    if (path === "system.purse") return editPurse(this.model, String(value));
    return saveField(itemAt(this.document, input) ?? this.document, path, value);
  }

  protected adjustField(path: string, by: number, input: FormControl): Promise<void> {
    return stepField(itemAt(this.document, input) ?? this.document, path, by);
  }

  protected override viewerHandlers(): Handlers {
    return {
      openItem: (button) => openSheet(itemAt(this.document, button) ?? { sheet: null }),
      openStore: (button) => openSheet(findActor(keyAt(button)) ?? { sheet: null }),
      menu: openContextMenu,
      describe: (button) => {
        const id = requireId(itemModelAt(this.document, button).parent);
        if (!this.#described.delete(id)) this.#described.set(id, "");
        return this.render();
      },
    };
  }

  /** A player may give to a character that they can only look at. */
  protected override _canDragDrop(): boolean {
    return !this.document.pack || this.isEditable;
  }

  /** Foundry sorts the actor's own items. Anything else is checked, asked about, and moved or copied by us. */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.actor?.uuid === this.document.uuid) return super._onDropItem(event, item);
    return (await attempt(() => dropItem(this.model, item, event), this.rulesetId)) ?? null;
  }
}
