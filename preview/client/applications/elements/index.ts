import { CONFIG } from "../../core/config.ts";
import { proseMirrorElement } from "./prose-mirror.ts";

/** The classes are made here and not on import, because Node has no HTMLElement. */
export function defineElements(): void {
  customElements.define("prose-mirror", proseMirrorElement());
  customElements.define(
    "enriched-content",
    class extends HTMLElement {
      connectedCallback(): void {
        CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
      }
    },
  );
}
