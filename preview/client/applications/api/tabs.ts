import { fail } from "../../core/failures.ts";
import type { TabsConfig } from "./types.ts";

export function prepareTabs({ tabs, labelPrefix }: TabsConfig, group: string, current: string | null) {
  const prepared = tabs.map((tab) => {
    const active = tab.id === current;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    const label = tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`);
    return [tab.id, { ...tab, group, active, cssClass, label }] as const;
  });
  return Object.fromEntries(prepared);
}

export function showTab(content: HTMLElement, group: string, tab: string): void {
  const links = [...content.querySelectorAll<HTMLElement>(`.tabs [data-group="${group}"]`)];
  if (!links.some((link) => link.dataset.tab === tab)) {
    fail("template", `No link inside .tabs has data-group="${group}" and data-tab="${tab}".`);
  }
  for (const element of [...links, ...content.querySelectorAll<HTMLElement>(`.tab[data-group="${group}"]`)]) {
    element.classList.toggle("active", element.dataset.tab === tab);
  }
  for (const link of links.filter(({ tagName }) => tagName === "BUTTON")) {
    link.ariaPressed = String(link.dataset.tab === tab);
  }
}
