import DOMPurify from "dompurify";

/** Elements beyond plain HTML that Foundry's allow-list keeps (typings: `ALLOWED_HTML_TAGS`). */
const CORE_ELEMENTS = [
  ...["code-mirror", "color-picker", "document-embed", "document-tags", "enriched-content", "file-picker"],
  ...["hue-slider", "multi-checkbox", "multi-select", "prose-mirror", "range-picker", "secret-block", "string-tags"],
];

/** Strips what Foundry does not store: scripts, styles, SVG, canvas, event attributes and unknown elements. */
export function cleanHTML(html: string): string {
  return DOMPurify.sanitize(html, {
    USE_PROFILES: { html: true },
    ADD_TAGS: CORE_ELEMENTS,
    FORBID_TAGS: ["style", "canvas", "template"],
    // Foundry keeps form controls named "name" or "target", which this guard would strip.
    SANITIZE_DOM: false,
  });
}
