import { deprecated, fail } from "../../core/failures.ts";
import { i18n } from "../../core/i18n.ts";
import { isV14 } from "../../core/release.ts";
import { closest, html, Markup, toElement } from "../html.ts";

type Condition = boolean | ((target: HTMLElement) => unknown);

export interface MenuEntry {
  icon?: string;
  classes?: string;
  name?: string;
  condition?: Condition;
  callback?: (target: HTMLElement) => unknown;
  label?: string;
  visible?: Condition;
  onClick?: (event: Event, target: HTMLElement) => unknown;
}

export interface MenuOptions {
  container?: HTMLElement;
  hookName?: string;
  eventName?: string;
  jQuery?: boolean;
  fixed?: boolean;
  onOpen?: (target: HTMLElement) => void;
  onClose?: (target: HTMLElement) => void;
}

const RENAMED = [
  ["name", "label"],
  ["condition", "visible"],
  ["callback", "onClick"],
] as const;

/** One of the host's own entries, with the keys of the generation being played. */
export function menuEntry(
  label: string,
  glyph: string,
  run: (target: HTMLElement) => unknown,
  visible: Condition = true,
): MenuEntry {
  const icon = `<i class="fa-solid fa-${glyph}"></i>`;
  if (!isV14()) return { name: label, icon, condition: visible, callback: run };
  return { label, icon, visible, onClick: (_event, target) => run(target) };
}

function checkKeys(entry: MenuEntry): void {
  for (const [v13, v14] of RENAMED) {
    if (isV14() && v13 in entry && !(v14 in entry)) deprecated(`The menu entry key "${v13}"`, `"${v14}"`);
    if (!isV14() && v14 in entry && !(v13 in entry))
      fail("missing-api", `In V13 a menu entry has "${v13}", not "${v14}".`);
  }
}

function isVisible(entry: MenuEntry, target: HTMLElement): boolean {
  const condition = (isV14() ? entry.visible : entry.condition) ?? true;
  return Boolean(typeof condition === "function" ? condition(target) : condition);
}

let closeOpenMenu: (() => void) | undefined;

export class ContextMenu {
  menuItems: MenuEntry[];
  readonly #options: MenuOptions;

  constructor(container: HTMLElement, selector: string, menuItems: MenuEntry[], options: MenuOptions = {}) {
    if (options.jQuery !== false) deprecated("A ContextMenu that passes jQuery objects", "the option jQuery: false");
    menuItems.forEach(checkKeys);
    this.menuItems = menuItems;
    this.#options = options;
    container.addEventListener(options.eventName ?? "contextmenu", (event) => {
      const target = closest(event.target, selector);
      if (!target) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      void this.render(target, { event: event as MouseEvent });
    });
  }

  static get implementation(): typeof ContextMenu {
    return ContextMenu;
  }

  async render(target: HTMLElement, { event }: { event?: MouseEvent } = {}): Promise<void> {
    closeOpenMenu?.();
    this.#options.onOpen?.(target);
    const entries = this.menuItems.filter((entry) => isVisible(entry, target));
    if (!entries.length) return;
    const menu = toElement(html`<nav id="context-menu" popover="manual"><menu class="context-items"></menu></nav>`);
    menu.firstElementChild?.append(...entries.map((entry) => this.#renderEntry(entry, target)));
    document.body.append(menu);
    menu.showPopover();
    const { left, bottom } = target.getBoundingClientRect();
    menu.style.left = `${Math.min(event?.clientX || left, innerWidth - menu.offsetWidth)}px`;
    menu.style.top = `${Math.min(event?.clientY || bottom, innerHeight - menu.offsetHeight)}px`;

    const open = new AbortController();
    closeOpenMenu = () => {
      closeOpenMenu = undefined;
      open.abort();
      menu.remove();
      this.#options.onClose?.(target);
    };
    const dismiss = (event: Event) => void (closest(event.target, "#context-menu") ?? this.close());
    for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, dismiss, { signal: open.signal });
  }

  /** Entries are list items and not buttons, as in Foundry, so the keyboard cannot reach them. */
  #renderEntry(entry: MenuEntry, target: HTMLElement): HTMLElement {
    const { icon = "", classes } = entry;
    const label = i18n.localize((isV14() ? entry.label : entry.name) ?? "");
    const glyph = icon.includes("<") ? new Markup(icon) : html`<i class="${icon}"></i>`;
    const item = toElement(html`<li class="context-item ${classes}">${glyph}<span>${label}</span></li>`);
    item.addEventListener("click", (event) => {
      void this.close();
      if (isV14()) entry.onClick?.(event, target);
      else entry.callback?.(target);
    });
    return item;
  }

  async close(): Promise<void> {
    closeOpenMenu?.();
  }
}
