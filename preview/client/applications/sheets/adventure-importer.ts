import type { Adventure } from "../../documents/index.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Options } from "../api/types.ts";
import { button, html, Markup } from "../html.ts";
import { redraw } from "../redraw.ts";
import { TextEditor } from "../ux/text-editor.ts";

async function importAdventure(this: AdventureImporter): Promise<void> {
  await this.close();
  await this.document.import();
}

/** What an Adventure in a pack opens (typings: adventure-importer). */
export class AdventureImporter extends DocumentSheetV2<Adventure> {
  static override DEFAULT_OPTIONS: Options = {
    window: { icon: "fa-solid fa-map" },
    position: { width: 480 },
    actions: { importAdventure },
  };

  override async _renderHTML(): Promise<Markup> {
    const description = new Markup(await TextEditor.enrichHTML(this.document.description));
    return html`<div>${description}</div>
      ${this.document.isOwner && button("importAdventure", "Import adventure", "download")}`;
  }

  override _replaceHTML(result: Markup, content: HTMLElement): void {
    redraw(content, result);
  }

  /** Importing does not edit the pack, which is locked. */
  override _toggleDisabled(): void {}
}
