import type { Markup } from "../html.ts";
import { redraw } from "../redraw.ts";
import { ApplicationV2 } from "./application.ts";

/** One of the host's own applications, whose `_renderHTML` returns Markup. */
export class Panel extends ApplicationV2 {
  override _replaceHTML(result: Markup, content: HTMLElement): void {
    redraw(content, result);
  }
}
