import { i18n } from "../../core/i18n.ts";
import { closest, find, html, toElement } from "../html.ts";
import type { ApplicationV2 } from "./application.ts";
import { followPointer } from "./position.ts";
import type { HeaderControl, WindowConfig } from "./types.ts";

export type WindowParts = Partial<
  Record<"header" | "title" | "icon" | "controls" | "controlsDropdown" | "close" | "content" | "resize", HTMLElement>
>;

function headerButton(action: string, label: string, glyph: string) {
  const names = html`data-action="${action}" aria-label="${label}"`;
  return html`<button type="button" class="header-control icon fa-solid fa-${glyph}" ${names} data-tooltip></button>`;
}

export function buildFrame(frame: HTMLElement, config: WindowConfig): WindowParts {
  frame.innerHTML = html`
    <header class="window-header">
      <i class="window-icon hidden" inert></i>
      <h1 class="window-title"></h1>
      ${headerButton("toggleControls", "More controls", "ellipsis-vertical")}
      ${headerButton("close", "Close window", "xmark")}
    </header>
    <menu class="controls-dropdown" hidden></menu>
  `.text;
  const content = frame.appendChild(document.createElement(config.contentTag));
  content.classList.add("window-content", ...config.contentClasses);
  const handle = html`<div class="window-resize-handle"></div>`;
  return {
    header: find(frame, ".window-header"),
    title: find(frame, ".window-title"),
    icon: find(frame, ".window-icon"),
    controls: find(frame, "[data-action=toggleControls]"),
    controlsDropdown: find(frame, ".controls-dropdown"),
    close: find(frame, "[data-action=close]"),
    content,
    resize: config.resizable ? frame.appendChild(toElement(handle)) : undefined,
  };
}

export function renderHeaderControl({ action, icon, label, onClick }: HeaderControl): HTMLElement {
  const entry = toElement(html`
    <li class="header-control" data-action="${action}">
      <button type="button" class="control"><i class="${icon}" inert></i> ${i18n.localize(label)}</button>
    </li>
  `);
  if (onClick) {
    entry.addEventListener("click", (event) => {
      event.preventDefault();
      onClick(event);
    });
  }
  return entry;
}

export function makeMovable(app: ApplicationV2): void {
  const { header, resize } = app.window;
  const onBar = (event: Event) => !closest(event.target, "button, input, a, .header-control");
  header?.addEventListener("pointerdown", (event) => {
    const { left = 0, top = 0 } = app.position;
    if (onBar(event)) followPointer(event, (x, y) => app.setPosition({ left: left + x, top: top + y }));
  });
  header?.addEventListener("dblclick", (event) => {
    if (onBar(event) && app.options.window.minimizable) void (app.minimized ? app.maximize() : app.minimize());
  });
  resize?.addEventListener("pointerdown", (event) => {
    const { offsetWidth, offsetHeight } = app.element;
    event.preventDefault();
    followPointer(event, (x, y) => app.setPosition({ width: offsetWidth + x, height: offsetHeight + y }));
  });
}
