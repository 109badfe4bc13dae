import { watchClass } from "../../core/api-record.ts";
import { fail } from "../../core/failures.ts";
import { deepClone, type Data } from "../../utils/index.ts";
import { loadTemplates, renderTemplate } from "../handlebars/templates.ts";
import { toElements } from "../html.ts";
import type { ApplicationV2 } from "./application.ts";
import type { FormConfig, RenderOptions } from "./types.ts";

interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormConfig>;
}

interface PartState {
  focus?: string;
  scrollPositions?: [element: HTMLElement, scrollTop: number, scrollLeft: number][];
}

type Parts = Record<string, HTMLElement>;

const within = (root: HTMLElement, selector: string) => (selector ? root.querySelector<HTMLElement>(selector) : root);

function focusSelector(part: HTMLElement): string | undefined {
  const focused = part.querySelector(":focus");
  if (focused?.id) return `#${CSS.escape(focused.id)}`;
  const name = focused?.getAttribute("name");
  return name ? `${focused?.tagName}[name="${CSS.escape(name)}"]` : undefined;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2) {
  class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #parts: Parts = {};

    get parts(): Parts {
      return this.#parts;
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = Object.freeze(this._configureRenderParts(options));
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    #part(id: string): Part {
      return this.#descriptors[id] ?? fail("template", `${this.constructor.name} has no part "${id}".`);
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#part(id));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Parts> {
      const rendered: Parts = {};
      for (const id of options.parts ?? []) {
        const partContext = await this._preparePartContext(id, context, options);
        rendered[id] = this.#parse(id, await renderTemplate(this.#part(id).template, partContext));
      }
      return rendered;
    }

    #parse(partId: string, text: string): HTMLElement {
      const { root, id, classes = [] } = this.#part(partId);
      const [element, ...others] = toElements(root ? `<div>${text}</div>` : text);
      if (!element || others.length) fail("template", `Template part "${partId}" must render a single HTML element.`);
      element.dataset.applicationPart = partId;
      if (id) element.id = `${this.id}-${id}`;
      element.classList.add(...classes);
      return element;
    }

    override _replaceHTML(result: Parts, content: HTMLElement, options: RenderOptions): void {
      for (const [id, element] of Object.entries(result)) {
        const { root } = this.#part(id);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const placed = root ? content : element;
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, element, prior, state);
        if (root) content.replaceChildren(...element.childNodes);
        else if (prior) prior.replaceWith(element);
        else content.append(element);
        if (prior) this._syncPartState(id, placed, prior, state);
        this._attachPartListeners(id, placed, options);
        this.#parts[id] = placed;
      }
    }

    _preSyncPartState(partId: string, element: HTMLElement, prior: HTMLElement, state: PartState): void {
      const { root, scrollable = [] } = this.#part(partId);
      state.focus = focusSelector(prior);
      state.scrollPositions = [];
      for (const selector of scrollable) {
        const [before, after] = [within(prior, selector), root && !selector ? prior : within(element, selector)];
        // A hidden element has no position, and asking for it would lay the page out.
        if (before?.checkVisibility() && after)
          state.scrollPositions.push([after, before.scrollTop, before.scrollLeft]);
      }
    }

    _syncPartState(_partId: string, element: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) within(element, state.focus)?.focus();
      for (const [scroller, scrollTop, scrollLeft] of state.scrollPositions ?? []) {
        // Scrolling lays the page out at once, so a part that was at its start is left alone.
        if (scrollTop || scrollLeft) Object.assign(scroller, { scrollTop, scrollLeft });
      }
    }

    _attachPartListeners(partId: string, element: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#part(partId).forms ?? {})) {
        const form = element.matches(selector) ? element : within(element, selector);
        form?.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }
  }
  return watchClass(HandlebarsApplication);
}
