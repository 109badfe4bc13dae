import type { TextKey } from "./language.ts";
import { attempt } from "./notify.ts";
import { isV14 } from "./system.ts";

export interface MenuEntry {
  label: TextKey;
  icon: string;
  isShown(row: HTMLElement): boolean;
  run(row: HTMLElement): unknown;
}

/** V14 has renamed every key of an entry but `icon`. */
function foundryEntry(entry: MenuEntry): object {
  const [label, icon] = [`SKILLWRIGHT.${entry.label}`, `<i class="fa-solid ${entry.icon}"></i>`];
  const isShown = (row: HTMLElement) => entry.isShown(row);
  const run = (row: HTMLElement) => void attempt(() => entry.run(row));
  return isV14()
    ? { label, icon, visible: isShown, onClick: (_event: Event, row: HTMLElement) => run(row) }
    : { name: label, icon, condition: isShown, callback: run };
}

export function addContextMenu(container: HTMLElement, selector: string, entries: readonly MenuEntry[]): void {
  const { implementation: Menu } = foundry.applications.ux.ContextMenu;
  new Menu(container, selector, entries.map(foundryEntry) as never[], { jQuery: false, fixed: true });
}

/** Opens a row's menu from a button, for those who have no right button. */
export function openContextMenu(button: HTMLElement, click: MouseEvent): void {
  // Foundry closes its menu on any click that reaches the page.
  click.stopPropagation();
  const { left: clientX, bottom: clientY } = button.getBoundingClientRect();
  button.dispatchEvent(new PointerEvent("contextmenu", { bubbles: true, cancelable: true, clientX, clientY }));
}
