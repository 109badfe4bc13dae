import type { CompendiumCollection } from "../../collections/compendium.ts";
import { Panel } from "../api/panel.ts";
import type { Configuration, Options } from "../api/types.ts";
import { html, type Markup } from "../html.ts";
import { entryId, entryList, filterEntries, listenToEntries, searchBox, searchQuery } from "./entries.ts";

async function activateEntry(this: Compendium, _event: Event, target: HTMLElement): Promise<void> {
  const entry = await this.collection.getDocument(entryId(target));
  await entry?.sheet?.render({ force: true });
}

/** The window of one pack. It opens at the left, clear of the sheet that its entries are dragged to. */
export class Compendium extends Panel {
  static override DEFAULT_OPTIONS: Options = {
    classes: ["compendium-directory", "directory"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    position: { width: 280, height: 560, left: 0, top: 100 },
    actions: { activateEntry },
  };

  get collection(): CompendiumCollection {
    return this.options.collection as CompendiumCollection;
  }

  override _initializeApplicationOptions(options: Options): Configuration {
    const { collection } = options.collection as CompendiumCollection;
    return { ...super._initializeApplicationOptions(options), id: `compendium-${collection.replace(".", "_")}` };
  }

  override get title(): string {
    return this.collection.title;
  }

  override _canRender(): void {
    if (!this.collection.visible) throw new Error("You may not view this compendium.");
  }

  override async _renderHTML(): Promise<Markup> {
    const index = await this.collection.getIndex();
    const entries = index.map(({ _id, uuid, name, img }) => ({ id: _id, uuid, name, img }));
    return html`
      <header class="directory-header">${searchBox(searchQuery(this.element))}</header>
      ${entryList(entries, this.collection.documentName)}
    `;
  }

  override async _onFirstRender(): Promise<void> {
    listenToEntries(this.element);
  }

  override async _onRender(): Promise<void> {
    filterEntries(this.element);
  }
}
