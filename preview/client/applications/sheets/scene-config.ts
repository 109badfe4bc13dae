import type { Scene } from "../../documents/index.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Options } from "../api/types.ts";
import { button, html, type Markup } from "../html.ts";
import { redraw } from "../redraw.ts";

async function activateScene(this: SceneConfig): Promise<void> {
  await this.close();
  await (await this.document.activate()).view();
}

/** What a link to a scene opens. Its button stands in for the Scenes tab, which the host lacks. */
export class SceneConfig extends DocumentSheetV2<Scene> {
  static override DEFAULT_OPTIONS: Options = {
    window: { icon: "fa-solid fa-map" },
    position: { width: 340 },
    actions: { activateScene },
  };

  override _renderHTML(): Markup {
    const { thumb } = this.document;
    return html`${thumb && html`<img src="${thumb}" alt="" />`} ${button("activateScene", "Activate", "bullseye")}`;
  }

  override _replaceHTML(result: Markup, content: HTMLElement): void {
    redraw(content, result);
  }
}
