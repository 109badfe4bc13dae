import { i18n } from "../../core/i18n.ts";
import { cleanHTML } from "../../utils/index.ts";
import { closest, find } from "../html.ts";

const SELECTOR = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";
const DELAY = 500;
const MARGIN = 5;

interface TooltipOptions {
  text?: string;
  html?: string | HTMLElement;
  cssClass?: string;
}

/** `data-tooltip` is a key or cleaned HTML; left empty, it shows the `aria-label` (typings: tooltip-manager). */
function contentOf({ dataset, ariaLabel }: HTMLElement): TooltipOptions {
  if (dataset.tooltipHtml) return { html: dataset.tooltipHtml };
  if (dataset.tooltipText) return { text: dataset.tooltipText };
  return dataset.tooltip ? { html: i18n.localize(dataset.tooltip) } : { text: ariaLabel ?? "" };
}

/** Tooltips follow the pointer and not the focus, as in Foundry. */
export class TooltipManager {
  element: HTMLElement | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  get tooltip(): HTMLElement {
    return find(document, "#tooltip");
  }

  activateEventListeners(): void {
    document.addEventListener("pointerdown", () => this.deactivate());
    document.addEventListener("pointerover", (event) => {
      const target = closest(event.target, SELECTOR);
      if (target && target === this.element) return;
      this.deactivate();
      if (target) this.#timer = setTimeout(() => target.isConnected && this.activate(target), DELAY);
    });
  }

  activate(element: HTMLElement, options: TooltipOptions = {}): void {
    const { tooltip } = this;
    const { text, html } = options.text || options.html ? options : contentOf(element);
    if (!text && !html) return;
    if (typeof html === "string") tooltip.innerHTML = cleanHTML(html);
    else tooltip.replaceChildren(html ?? text ?? "");
    const cssClass = options.cssClass ?? closest(element, "[data-tooltip-class]")?.dataset.tooltipClass ?? "";
    tooltip.className = `active themed theme-dark ${cssClass}`;
    tooltip.showPopover();
    this.element = element;

    const { left, width, top, bottom } = element.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = tooltip;
    const below = bottom + MARGIN + offsetHeight < innerHeight;
    tooltip.style.top = `${below ? bottom + MARGIN : top - MARGIN - offsetHeight}px`;
    tooltip.style.left = `${Math.max(0, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth))}px`;
  }

  deactivate(): void {
    clearTimeout(this.#timer);
    this.element = null;
    this.tooltip.classList.remove("active");
    this.tooltip.hidePopover();
  }
}
