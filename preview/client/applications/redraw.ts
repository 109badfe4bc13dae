import type { Markup } from "./html.ts";

/** Redraws one of the host's own panels, keeping its scroll positions and the focus. */
export function redraw(content: HTMLElement, markup: Markup): void {
  const scrollers = () => [...content.querySelectorAll(".scrollable")];
  const controls = () => [...content.querySelectorAll<HTMLElement>("button, input, select")];
  const positions = scrollers().map(({ scrollTop }) => scrollTop);
  const focused = controls().findIndex((control) => control === document.activeElement);
  const before = controls().length;
  content.innerHTML = markup.text;
  for (const [index, scroller] of scrollers().entries()) {
    // Setting it lays the page out at once, so a panel that was at its top is left alone.
    if (positions[index]) scroller.scrollTop = positions[index];
  }
  if (controls().length === before) controls()[focused]?.focus({ preventScroll: true });
}
