import { resultText, type RollTable } from "../../documents/roll-table.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Options } from "../api/types.ts";
import { button, html, Markup } from "../html.ts";
import { redraw } from "../redraw.ts";
import { TextEditor } from "../ux/text-editor.ts";

function drawResult(this: RollTableSheet) {
  return this.document.draw();
}

/** Lists a table's results and draws from it. It edits nothing. */
export class RollTableSheet extends DocumentSheetV2<RollTable> {
  static override DEFAULT_OPTIONS: Options = {
    classes: ["roll-table-sheet"],
    window: { icon: "fa-solid fa-table-list", resizable: true },
    position: { width: 520, height: 560 },
    actions: { drawResult },
  };

  override async _renderHTML(): Promise<Markup> {
    const { description, formula, results } = this.document;
    const enriched = async (text: string) =>
      new Markup(await TextEditor.enrichHTML(text, { relativeTo: this.document }));
    const rows = results.contents
      .toSorted((a, b) => a.range[0] - b.range[0])
      .map(
        async (result) =>
          html`<tr>
            <th scope="row">${[...new Set(result.range)].join("–")}</th>
            <td>${await enriched(resultText(result))}</td>
          </tr>`,
      );
    return html`<div class="scrollable" tabindex="0">
        ${await enriched(description)}
        <table>
          ${await Promise.all(rows)}
        </table>
      </div>
      ${button("drawResult", `Draw with ${formula}`, "dice-d20")}`;
  }

  override _replaceHTML(result: Markup, content: HTMLElement): void {
    redraw(content, result);
  }

  /** A table in a locked pack can be drawn from too. */
  override _toggleDisabled(): void {}

  /** Actions inside a result belong to whoever enriched it. */
  override _onClickAction(): void {}
}
