import type { CompendiumCollection } from "../../collections/compendium.ts";
import { game } from "../../core/globals.ts";
import { isV14 } from "../../core/release.ts";
import { asList, type Data } from "../../utils/index.ts";
import type { Options } from "../api/types.ts";
import { closest, html, icon, type Markup } from "../html.ts";
import { filterEntries, inFolders, listenToEntries, searchBox, searchQuery } from "./entries.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

const ICONS: Record<string, string> = {
  Actor: "user",
  Item: "suitcase",
  JournalEntry: "book-open",
  Adventure: "map",
  RollTable: "table-list",
};

function folderOf(pack: string, folders: unknown): string | undefined {
  for (const { name, packs, folders: inner } of asList(folders)) {
    const found = Array.isArray(packs) && packs.includes(pack) ? String(name) : folderOf(pack, inner);
    if (found) return found;
  }
  return undefined;
}

function activateEntry(_event: Event, target: HTMLElement) {
  return game.packs.get(closest(target, "[data-pack]")?.dataset.pack ?? "")?.render(true);
}

export class CompendiumDirectory extends AbstractSidebarTab {
  static override tabName = "compendium";
  static override DEFAULT_OPTIONS: Options = { classes: ["directory"], actions: { activateEntry } };

  _preparePackContext(pack: CompendiumCollection): Data {
    return { collection: pack.collection, title: pack.title, hidden: !pack.visible };
  }

  override _renderHTML(): Markup {
    // Only V14 is known to ask `_preparePackContext` (typings: compendium-directory).
    const shown = game.packs.filter((pack) => pack.visible && !(isV14() && this._preparePackContext(pack).hidden));
    const rows = shown.map(({ collection, title, documentName, metadata }) => ({
      folder: folderOf(metadata.name, (game.modules.get(metadata.packageName) ?? game.system).packFolders),
      markup: html`<li class="directory-item entry compendium" data-pack="${collection}">
        <a class="entry-name compendium-name ellipsis" data-action="activateEntry" role="button" tabindex="0">
          ${icon(ICONS[documentName] ?? "book")} ${title}
        </a>
      </li>`,
    }));
    return html`
      <header class="directory-header">
        <div class="header-actions action-buttons flexrow"></div>
        ${searchBox(searchQuery(this.element))}
      </header>
      ${inFolders(rows)}
      <footer class="directory-footer action-buttons flexcol"></footer>
    `;
  }

  override async _onFirstRender(): Promise<void> {
    listenToEntries(this.element);
  }

  override async _onRender(): Promise<void> {
    filterEntries(this.element);
  }
}
