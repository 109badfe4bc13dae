import { CONFIG } from "../../core/config.ts";
import { fail, report } from "../../core/failures.ts";
import { asData, type Data } from "../../utils/index.ts";
import { CONTENT_LINKS, INLINE_ROLLS } from "./core-enrichers.ts";

export interface EnrichOptions extends Data {
  secrets?: boolean;
  documents?: boolean;
  rolls?: boolean;
  custom?: boolean;
  rollData?: Data | (() => Data);
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpMatchArray, options: EnrichOptions) => Promise<HTMLElement | null> | HTMLElement | null;
  onRender?: (element: HTMLElement) => void;
  replaceParent?: boolean;
}

function textNodes(root: HTMLElement): Text[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  return nodes;
}

async function build(config: Enricher, match: RegExpMatchArray, options: EnrichOptions) {
  try {
    const element = await config.enricher(match, options);
    if (!element || !config.id) return element;
    const wrapper = document.createElement("enriched-content");
    wrapper.setAttribute("enricher", config.id);
    wrapper.append(element);
    return wrapper;
  } catch (error) {
    report("error", error);
    return null;
  }
}

async function applyEnricher(root: HTMLElement, config: Enricher, options: EnrichOptions): Promise<void> {
  if (!config.pattern.global) fail("error", `The enricher pattern ${config.pattern} needs the g flag.`);
  if (config.onRender && !config.id) fail("error", `The enricher ${config.pattern} has onRender and so needs an id.`);
  for (const node of textNodes(root)) {
    for (const match of [...node.data.matchAll(config.pattern)].reverse()) {
      const element = await build(config, match, options);
      if (!element) continue;
      const parent = node.parentElement;
      const alone = parent !== root && parent?.textContent === match[0];
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      (config.replaceParent && alone ? parent : matched).replaceWith(element);
    }
  }
}

export class TextEditor {
  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  static async enrichHTML(content: string | null | undefined, options: EnrichOptions = {}): Promise<string> {
    const { secrets = false, documents = true, rolls = true, custom = true } = options;
    const root = document.createElement("div");
    root.innerHTML = content ?? "";
    if (!secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    if (documents) await applyEnricher(root, CONTENT_LINKS, options);
    if (rolls) await applyEnricher(root, INLINE_ROLLS, options);
    for (const config of custom ? CONFIG.TextEditor.enrichers : []) await applyEnricher(root, config, options);
    return root.innerHTML;
  }

  static getDragEventData(event: DragEvent): Data {
    try {
      return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
    } catch {
      return {};
    }
  }
}
