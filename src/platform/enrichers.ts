import { closest } from "./dom.ts";
import { SYSTEM_ID } from "./system.ts";

export interface Enricher {
  pattern: RegExp;
  /** `source` is the document whose text holds the match. The element is stored as HTML, so it keeps no listeners. */
  draw(match: RegExpMatchArray, source: unknown): Promise<HTMLElement>;
  /** Called when a part of the element that has `role="button"` is clicked or pressed. */
  press(button: HTMLElement, event: MouseEvent | KeyboardEvent): void;
}

/** The V13 typings lack `id`, which `onRender` needs in both generations. */
export function registerEnricher(enricher: Enricher): void {
  const press = (event: MouseEvent | KeyboardEvent) => {
    const button = closest(event.target, "[role='button']");
    const isPress = "key" in event ? ["Enter", " "].includes(event.key) : event.detail <= 1;
    if (!button || !isPress) return;
    event.preventDefault();
    event.stopPropagation();
    enricher.press(button, event);
  };
  const config = {
    id: SYSTEM_ID,
    pattern: enricher.pattern,
    enricher: (match: RegExpMatchArray, options?: { relativeTo?: unknown }) =>
      enricher.draw(match, options?.relativeTo),
    // This runs each time the element joins a page, and adding the same listener again does nothing.
    onRender(element: HTMLElement) {
      element.addEventListener("click", press);
      element.addEventListener("keydown", press);
    },
  };
  CONFIG.TextEditor.enrichers.push(config);
}
