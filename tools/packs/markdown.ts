import { Marked, type RendererObject } from "marked";

const LIVE_TEXT = /^(\[\[.+\]\]|@UUID\[.+\])(\{.+\})?$/;

/** Roll links are written as inline code, which reads well in the docs. Foundry needs them as plain text. */
const liveLinks: RendererObject = {
  codespan({ text }) {
    return LIVE_TEXT.test(text) && this.text({ type: "text", raw: text, text });
  },
};

export function markdownWith(renderer: RendererObject = {}): Marked {
  return new Marked({ renderer: { ...liveLinks, ...renderer } });
}

const markdown = markdownWith();

export function toHtml(text: string): string {
  return markdown.parse(text, { async: false }).trim();
}
