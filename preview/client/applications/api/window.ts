import { noteOverrides } from "../../core/api-record.ts";
import { Hooks } from "../../core/hooks.ts";
import { i18n } from "../../core/i18n.ts";
import { buildFrame, renderHeaderControl, type WindowParts } from "./frame.ts";
import { mergeOptions } from "./options.ts";
import { applyPosition, fitPosition } from "./position.ts";
import type { Configuration, HeaderControl, Options, Position, RenderOptions } from "./types.ts";

let lastId = 0;
let topZIndex = 100;

/** The part of ApplicationV2 that is a window: its options, frame and position. */
export abstract class ApplicationWindow extends EventTarget {
  static DEFAULT_OPTIONS: Options = {};

  readonly options: Readonly<Configuration>;
  position: Position;
  #window: WindowParts = {};

  constructor(options: Options = {}) {
    super();
    noteOverrides(new.target);
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  abstract get element(): HTMLElement;

  /** This class and its ancestors, down to the one that names itself `BASE_APPLICATION`. */
  static *inheritanceChain(): Generator<typeof ApplicationWindow> {
    yield this;
    if (this === Reflect.get(this, "BASE_APPLICATION")) return;
    yield* (Object.getPrototypeOf(this) as typeof ApplicationWindow).inheritanceChain();
  }

  get #classes() {
    return [...(this.constructor as typeof ApplicationWindow).inheritanceChain()];
  }

  _initializeApplicationOptions(options: Options): Configuration {
    const owners = this.#classes.filter((owner) => Object.hasOwn(owner, "DEFAULT_OPTIONS")).reverse();
    const merged = [...owners.map((owner) => owner.DEFAULT_OPTIONS), options].reduce(mergeOptions, {}) as Configuration;
    merged.uniqueId = String(++lastId);
    merged.classes = [...new Set(merged.window.frame ? ["application", ...merged.classes] : merged.classes)];
    return merged;
  }

  /** Calls a hook once for each class of this application, whose name takes the place of `{}`. */
  _callHooks(pattern: string, ...args: unknown[]): void {
    const hooks = new Set(this.#classes.map(({ name }) => pattern.replace("{}", name)));
    for (const hook of hooks) Hooks.callAll(hook, this, ...args);
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return i18n.localize(this.options.window.title);
  }

  get window(): WindowParts {
    return this.#window;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get classList(): DOMTokenList {
    return this.element.classList;
  }

  get minimized(): boolean {
    return Boolean(this.element) && this.classList.contains("minimized");
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const frame = document.createElement(this.options.tag);
    frame.id = this.id;
    frame.className = this.options.classes.join(" ");
    if (frame instanceof HTMLFormElement) frame.autocomplete = "off";
    if (this.hasFrame) this.#window = buildFrame(frame, this.options.window);
    return frame;
  }

  _updateFrame({ window = {}, isFirstRender }: RenderOptions): void {
    const { title, icon, controls, controlsDropdown } = this.#window;
    if (title && window.title !== undefined) title.textContent = window.title;
    if (icon && window.icon !== undefined) icon.className = `window-icon fa-fw ${window.icon || "hidden"}`;
    if (!isFirstRender || !controlsDropdown) return;
    controlsDropdown.replaceChildren(...[...this._headerControlButtons()].map(renderHeaderControl));
    controls?.classList.toggle("hidden", !controlsDropdown.childElementCount);
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  *_headerControlButtons(): Generator<HeaderControl> {
    const controls = this._getHeaderControls();
    this._callHooks("getHeaderControls{}", controls);
    yield* controls.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible));
  }

  _insertElement(element: HTMLElement): void {
    const placeholder = document.getElementById(this.id);
    if (placeholder) placeholder.replaceWith(element);
    else document.body.append(element);
  }

  _removeElement(element: HTMLElement): void {
    element.remove();
    this.#window = {};
  }

  setPosition(position: Position = {}): Position | undefined {
    if (!this.options.window.positioned) return undefined;
    const wanted = { ...this.position, ...position };
    this._prePosition(wanted);
    const fitted = this._updatePosition(wanted);
    Object.assign(this.position, this.minimized ? { left: fitted.left, top: fitted.top } : fitted);
    applyPosition(this.element, this.position);
    this._onPosition(this.position);
    this.dispatchEvent(new Event("position"));
    return this.position;
  }

  _prePosition(_position: Position): void {}

  _updatePosition(position: Position): Position {
    return fitPosition(this.element, position);
  }

  _onPosition(_position: Position): void {}

  bringToFront(): void {
    if (!this.hasFrame) return;
    this.position.zIndex = ++topZIndex;
    this.element.style.zIndex = String(topZIndex);
  }

  async minimize(): Promise<void> {
    if (this.options.window.minimizable) this.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    this.classList.remove("minimized");
  }
}
