import { WindowBase, type Context, type RenderOptions, type WindowOptions } from "../platform/applications.ts";
import type { Handlers } from "../platform/dom.ts";
import { keepingFocus } from "../platform/focus.ts";
import { attempt } from "../platform/notify.ts";
import { partialsReady } from "../platform/templates.ts";
import { keepOnScreen, showWindow } from "../platform/windows.ts";

/** Long enough to gather a batch of writes into one redraw. */
const REDRAW_MS = 50;

/** Foundry lists a window only once it is drawn, which is too late for a double click. */
const opening = new Set<object>();

/** A window that belongs to no document. Each has a fixed id, so there is one of it at most. */
export abstract class ToolWindow extends keepingFocus(WindowBase) {
  static override DEFAULT_OPTIONS: WindowOptions = { classes: ["skillwright", "sw-tool"], window: { resizable: true } };

  /** `prepare` tells it what to show, before it is drawn. */
  static async open<Window extends ToolWindow>(
    this: new () => Window,
    prepare?: (window: Window) => void,
  ): Promise<Window> {
    const open = [...opening, ...foundry.applications.instances.values()].find((window) => window instanceof this);
    const window = open instanceof this ? open : new this();
    prepare?.(window);
    opening.add(window);
    await showWindow(window).finally(() => opening.delete(window));
    return window;
  }

  /** The actors that have been written to since the last redraw. A write to no actor leaves `undefined`. */
  readonly #written = new Set<Actor.Implementation | undefined>();
  readonly #redrawSoon = foundry.utils.debounce(() => {
    const written = [...this.#written];
    this.#written.clear();
    if (this.rendered) void this.redrawFor(written);
  }, REDRAW_MS);

  /** Tells each open tool of a write to an actor, an item or an effect. */
  static follow(actor: Actor.Implementation | undefined, cares: (window: ToolWindow) => boolean = () => true): void {
    for (const window of foundry.applications.instances.values()) {
      if (!(window instanceof ToolWindow) || !cares(window)) continue;
      window.#written.add(actor);
      window.#redrawSoon();
    }
  }

  protected redrawFor(_written: readonly (Actor.Implementation | undefined)[]): Promise<unknown> {
    return this.render();
  }

  protected abstract context(): object | Promise<object>;
  protected abstract handlers(): Handlers;

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    await partialsReady();
    return { ...(await super._prepareContext(options)), ...(await this.context()) };
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!options.isFirstRender) keepOnScreen(this);
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    const handler = this.handlers()[button.dataset.action ?? ""];
    if (handler && event.button === 0) void attempt(() => handler(button, event));
  }
}
