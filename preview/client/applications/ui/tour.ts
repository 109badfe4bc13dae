import { ui } from "../../core/globals.ts";
import { i18n } from "../../core/i18n.ts";
import { Collection } from "../../utils/collection.ts";
import { cleanHTML } from "../../utils/index.ts";
import { button, closest, html, Markup, toElement } from "../html.ts";

interface Step {
  title: string;
  content: string;
  selector?: string;
  sidebarTab?: "actors" | "items" | "journal" | "compendium" | "combat";
}

interface Config {
  title: string;
  steps: Step[];
}

const GAP = 12;

/** Shows each step beside its element, or in the middle (typings: nue/tour, nue/tours/sidebar-tour). */
export class SidebarTour {
  static activeTour: SidebarTour | null = null;

  stepIndex: number | null = null;
  #box: HTMLElement | undefined;

  constructor(readonly config: Config) {}

  start(): Promise<void> {
    return this.progress(this.stepIndex ?? 0);
  }

  reset(): Promise<void> {
    this.exit();
    this.stepIndex = null;
    return Promise.resolve();
  }

  exit(): void {
    this.#box?.remove();
    if (SidebarTour.activeTour === this) SidebarTour.activeTour = null;
  }

  async progress(index: number): Promise<void> {
    const step = this.config.steps[index];
    await this.reset();
    if (!step) return;
    this.stepIndex = index;
    SidebarTour.activeTour = this;
    if (step.sidebarTab) ui[step.sidebarTab].activate();
    const target = step.selector ? document.querySelector(step.selector) : undefined;
    if (target === null) throw new Error(`The tour's step "${step.title}" points at nothing.`);
    this.#show(step, index, target?.getBoundingClientRect());
  }

  #show({ title, content }: Step, index: number, beside?: DOMRect): void {
    const { length } = this.config.steps;
    const box = toElement(html`
      <aside id="tour" popover="manual" aria-label="${this.config.title}">
        <h2>${i18n.localize(title)}</h2>
        ${new Markup(cleanHTML(i18n.localize(content)))}
        <footer>
          <span>${index + 1} of ${length}</span> ${button("exit", "Close", "xmark")}
          ${index + 1 < length && button("next", "Next", "arrow-right")}
        </footer>
      </aside>
    `);
    box.addEventListener("click", ({ target }) => {
      const action = closest(target, "[data-action]")?.dataset.action;
      if (action) void this.progress(action === "next" ? index + 1 : length);
    });
    if (beside) box.style.cssText = `inset: ${beside.top}px auto auto ${beside.right + GAP}px; margin: 0`;
    this.#box = document.body.appendChild(box);
    box.showPopover();
    box.querySelector<HTMLElement>("button:last-child")?.focus();
  }
}

export class ToursCollection extends Collection<SidebarTour> {
  register(namespace: string, id: string, tour: SidebarTour): void {
    if (this.has(`${namespace}.${id}`)) throw new Error(`The tour "${namespace}.${id}" has been registered already.`);
    this.set(`${namespace}.${id}`, tour);
  }
}
