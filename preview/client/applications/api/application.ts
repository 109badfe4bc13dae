import { fail, report } from "../../core/failures.ts";
import { ui } from "../../core/globals.ts";
import { isV14 } from "../../core/release.ts";
import { Semaphore, type Data } from "../../utils/index.ts";
import { closest } from "../html.ts";
import { ContextMenu, type MenuEntry, type MenuOptions } from "../ux/context-menu.ts";
import { FormDataExtended } from "../ux/form-data-extended.ts";
import { openDetachedWindow } from "./detached.ts";
import { makeMovable } from "./frame.ts";
import { prepareTabs, showTab } from "./tabs.ts";
import type { FormConfig, Options, RenderOptions, TabsConfig } from "./types.ts";
import { ApplicationWindow } from "./window.ts";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

/** The applications that are on screen, by id. */
export const instances = new Map<string, ApplicationV2>();

export class ApplicationV2 extends ApplicationWindow {
  static BASE_APPLICATION: unknown = this;
  static RENDER_STATES = STATES;
  static TABS: Record<string, TabsConfig> = {};
  static override DEFAULT_OPTIONS: Options = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  tabGroups: Record<string, string | null> = {};
  readonly #queue = new Semaphore(1);
  #element: HTMLElement | null = null;
  #state = STATES.NONE;
  #parent: ApplicationV2 | null = null;
  #detached: Window | null = null;

  /** Null while the application is closed, although Foundry's typings do not say so. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get form(): HTMLFormElement | null {
    return [this.#element, this.window.content].find((element) => element instanceof HTMLFormElement) ?? null;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  get parent(): ApplicationV2 | null | undefined {
    return isV14() ? this.#parent : undefined;
  }

  /** A child is drawn in its parent's browser window, and closes with it (V14 typings: application). */
  get renderChild() {
    if (!isV14()) return undefined;
    return (app: ApplicationV2, options?: RenderOptions) => {
      app.#parent = this;
      return app.render({ force: true, ...options });
    };
  }

  /** Moves the application and its children into a browser window of their own (V14 typings: application). */
  get detachWindow() {
    if (!isV14()) return undefined;
    return async () => {
      const detached = await openDetachedWindow(this.element);
      [this.#parent, this.#detached] = [null, detached];
      detached.addEventListener("pagehide", () => void this.close());
      for (const app of [this, ...this.#children]) {
        detached.document.body.append(app.element);
        app.setPosition();
      }
      return this.render();
    };
  }

  get #children(): ApplicationV2[] {
    return [...instances.values()].filter((app) => app.#parent === this);
  }

  render(options: boolean | RenderOptions = {}, legacyOptions: RenderOptions = {}): Promise<this> {
    const request = typeof options === "boolean" ? { ...legacyOptions, force: options } : { ...options };
    return this.#queue.add(async () => {
      request.isFirstRender = !this.#element;
      if ((request.isFirstRender && !request.force) || !this.#mayRender(request)) return this;
      try {
        await this.#render(request);
      } catch (error) {
        this.#state = this.#element ? STATES.RENDERED : STATES.ERROR;
        fail("template", error);
      }
      return this;
    });
  }

  #mayRender(options: RenderOptions): boolean {
    try {
      return this._canRender(options) !== false;
    } catch (error) {
      ui.notifications.warn(error as Error);
      return false;
    }
  }

  async #render(options: RenderOptions): Promise<void> {
    const { isFirstRender } = options;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    const element = this.#element ?? (await this._renderFrame(options));
    const result = await this._renderHTML(context, options);
    this.#element = element;
    if (isFirstRender) this._attachFrameListeners();
    this._replaceHTML(result, this.window.content ?? element, options);
    if (isFirstRender) {
      instances.set(this.id, this);
      if (this.#parent?.element) this.#parent.element.ownerDocument.body.append(element);
      else this._insertElement(element);
    }
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (isFirstRender) await this._onFirstRender(context, options);
    if (options.position) this.setPosition(options.position);
    if (options.force) void this.maximize().then(() => this.#element && this.bringToFront());
    await this._onRender(context, options);
    this.dispatchEvent(new Event("render"));
    this._callHooks("render{}", element, context, options);
    await this._postRender(context, options);
  }

  _configureRenderOptions(options: RenderOptions): void {
    const [firstGroup = ""] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    Object.assign(this.tabGroups, typeof options.tab === "string" ? { [firstGroup]: options.tab } : options.tab);
    if (!options.isFirstRender) return;
    if (this.hasFrame) options.window = { title: this.title, icon: this.options.window.icon, ...options.window };
    options.position = { ...this.position, ...options.position };
  }

  /** A single tab group is prepared unasked: Draw Steel's actor sheet reads `context.tabs` and never sets it. */
  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return group && !others.length ? { tabs: this._prepareTabs(group) } : {};
  }

  _canRender(_options: RenderOptions): unknown {
    return undefined;
  }

  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}

  _renderHTML(_context: Data, _options: RenderOptions): unknown {
    throw new Error(`${this.constructor.name} needs _renderHTML, or the HandlebarsApplicationMixin.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} needs _replaceHTML, or the HandlebarsApplicationMixin.`);
  }

  close(options: Data = {}): Promise<this> {
    return this.#queue.add(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      for (const child of this.#children) await child.close();
      this._tearDown(options);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.dispatchEvent(new Event("close"));
      this._callHooks("close{}");
      return this;
    });
  }

  _tearDown(_options: Data): void {
    this.#state = STATES.CLOSING;
    this._removeElement(this.element);
    this.#detached?.close();
    this.#element = this.#parent = this.#detached = null;
    if (instances.get(this.id) === this) instances.delete(this.id);
  }

  _getTabsConfig(group: string): TabsConfig | null {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }

  _prepareTabs(group: string) {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    return prepareTabs(config, group, (this.tabGroups[group] ??= config.initial ?? null));
  }

  changeTab(tab: string, group: string, { force = false, updatePosition = true }: Data = {}): void {
    if (!tab || !group) fail("template", "changeTab needs both a tab and a group.");
    if (this.tabGroups[group] === tab && !force) return;
    showTab(this.window.content ?? this.element, group, tab);
    this.tabGroups[group] = tab;
    if (updatePosition) this.setPosition();
  }

  _attachFrameListeners(): void {
    const { element, form, options } = this;
    element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("auxclick", (event) => this.#onClick(event));
    form?.addEventListener("submit", (event) => void this._onSubmitForm(options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(options.form, event));
    makeMovable(this);
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event.target, "[data-action]");
    const action = target?.dataset.action;
    const { controlsDropdown: menu } = this.window;
    if (menu) menu.hidden = action !== "toggleControls" || !menu.hidden;
    if (!target || !action || action === "toggleControls") return;
    const entry = this.options.actions[action];
    if (action === "close") void (event.button === 0 && this.close());
    else if (action === "tab") this._onClickTab(event);
    else if (!entry) this._onClickAction(event, target);
    else {
      const { handler, buttons = [0] } = typeof entry === "function" ? { handler: entry } : entry;
      if (buttons.includes(event.button)) Reflect.apply(handler, this, [event, target]);
    }
  }

  _onClickTab(event: MouseEvent): void {
    const { tab = "", group = "" } = closest(event.target, "[data-action=tab]")?.dataset ?? {};
    if (event.button === 0) this.changeTab(tab, group, { event });
  }

  /** Foundry ignores an action that nobody handles. Here it is a failure, unless a listener of its own took it. */
  _onClickAction(event: MouseEvent, target: HTMLElement): void {
    if (event.defaultPrevented || target.closest("enriched-content, prose-mirror, input, select, textarea")) return;
    if (this._onClickAction !== ApplicationV2.prototype._onClickAction) return;
    report("missing-api", `${this.constructor.name} has no action "${target.dataset.action}".`);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      if (handler) await Reflect.apply(handler, this, [event, form, new FormDataExtended(form)]);
    } catch (error) {
      // A plain Error is how a handler refuses a submission; any other kind is a fault.
      if ((error as Error).constructor !== Error) report("error", error);
      return void ui.notifications.error(error as Error);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config: FormConfig, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async submit(options: Data = {}): Promise<void> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no form and handler to submit.`);
    await Reflect.apply(handler, this, [new SubmitEvent("submit"), form, new FormDataExtended(form), options]);
  }

  _createContextMenu(handler: () => MenuEntry[], selector: string, options: MenuOptions = {}): ContextMenu | null {
    const { container = this.element, hookName = "get{}ContextOptions", ...menuOptions } = options;
    const entries = handler.call(this);
    this._callHooks(hookName, entries);
    return entries.length ? new ContextMenu(container, selector, entries, { jQuery: false, ...menuOptions }) : null;
  }
}
