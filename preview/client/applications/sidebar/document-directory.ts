import { game } from "../../core/globals.ts";
import { placeActor } from "../../table/token-actions.ts";
import { fromUuid } from "../../core/uuid.ts";
import { getDocumentClass } from "../../documents/index.ts";
import { asList } from "../../utils/index.ts";
import type { Options, RenderOptions } from "../api/types.ts";
import { button, html, iconButton, type Markup } from "../html.ts";
import { menuEntry, type MenuEntry } from "../ux/context-menu.ts";
import { DragDrop } from "../ux/drag-drop.ts";
import { TextEditor } from "../ux/text-editor.ts";
import { entryId, entryList, filterEntries, listenToEntries, searchBox, searchQuery } from "./entries.ts";
import { configureOwnership } from "./ownership.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

type Listed = "Actor" | "Item" | "JournalEntry";

const LISTED_KEYS = ["name", "img", "folder", "ownership", "==ownership"];

function activateEntry(this: DocumentDirectory, _event: Event, target: HTMLElement) {
  return this.collection.get(entryId(target))?.sheet?.render({ force: true });
}

function createEntry(this: DocumentDirectory) {
  return getDocumentClass(this.documentName).createDialog();
}

function placeToken(_event: Event, target: HTMLElement) {
  const actor = game.actors.get(entryId(target));
  return actor && placeActor(actor);
}

export abstract class DocumentDirectory extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Options = { classes: ["directory"], actions: { activateEntry, createEntry } };

  abstract get documentName(): Listed;

  get collection() {
    return { Actor: game.actors, Item: game.items, JournalEntry: game.journal }[this.documentName];
  }

  /** Only some updates show in the list (typings: `renderUpdateKeys`). */
  override _canRender({ renderContext, renderData }: RenderOptions): boolean {
    if (renderContext !== `update${this.documentName}`) return true;
    return asList(renderData).some((changes) => LISTED_KEYS.some((key) => key in changes));
  }

  _entryControls(): Markup | false {
    return false;
  }

  override _renderHTML(): Markup {
    const visible = this.collection.contents.filter(({ visible }) => visible);
    const entries = visible.map((entry) => {
      const { uuid, name, folder } = entry;
      const img = "img" in entry ? entry.img : null;
      return { id: entry.id, uuid, name, img, folder: folder?.name, controls: this._entryControls() };
    });
    const noun = this.documentName === "JournalEntry" ? "entry" : this.documentName.toLowerCase();
    return html`
      <header class="directory-header">
        <div class="header-actions action-buttons flexrow">
          ${game.user.isGM && button("createEntry", `Create ${noun}`, "plus")}
        </div>
        ${searchBox(searchQuery(this.element))}
      </header>
      ${entryList(entries, this.documentName)}
      <footer class="directory-footer action-buttons flexcol"></footer>
    `;
  }

  override async _onFirstRender(): Promise<void> {
    this.collection.apps.push(this);
    listenToEntries(this.element);
    const hookName = `get${this.documentName}ContextOptions`;
    this._createContextMenu(() => this._getEntryContextOptions(), "[data-entry-id]", { hookName });
    new DragDrop({
      permissions: { drop: () => game.user.isGM },
      callbacks: { drop: (event) => this.#import(event) },
    }).bind(this.element);
  }

  override async _onRender(): Promise<void> {
    filterEntries(this.element);
  }

  async #import(event: DragEvent): Promise<void> {
    const { type, uuid } = TextEditor.getDragEventData(event);
    const dropped = type === this.documentName ? await fromUuid(String(uuid)) : null;
    if (!dropped?.pack && !dropped?.parent) return;
    await getDocumentClass(this.documentName).create(this.collection.fromCompendium(dropped));
  }

  _getEntryContextOptions(): MenuEntry[] {
    const entry = (row: HTMLElement) => this.collection.get(entryId(row));
    const duplicate = (row: HTMLElement) =>
      entry(row)?.clone({ name: `${entry(row)?.name} (Copy)` }, { save: true, addSource: true });
    const { isGM } = game.user;
    return [
      menuEntry("Configure ownership", "lock", (row) => configureOwnership(entry(row)), isGM),
      menuEntry("Duplicate", "copy", duplicate, isGM),
      menuEntry("Delete", "trash", (row) => entry(row)?.deleteDialog(), isGM),
    ];
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override tabName = "actors";
  static override DEFAULT_OPTIONS: Options = { actions: { placeToken } };

  get documentName(): Listed {
    return "Actor";
  }

  override _entryControls(): Markup | false {
    return game.user.isGM && iconButton("placeToken", "Place a token", "location-dot");
  }
}

export class ItemDirectory extends DocumentDirectory {
  static override tabName = "items";

  get documentName(): Listed {
    return "Item";
  }
}

export class JournalDirectory extends DocumentDirectory {
  static override tabName = "journal";

  get documentName(): Listed {
    return "JournalEntry";
  }
}
