import type { Markup } from "./html.ts";

/** Asking an element how far it is scrolled lays the page out, so that is noted as it happens. */
const scrolled = new WeakMap<Element, number>();

/** Redraws one of the host's own panels, keeping its scroll positions and the focus. */
export function redraw(content: HTMLElement, markup: Markup): void {
  const scrollers = () => [...content.querySelectorAll(".scrollable")];
  const controls = () => [...content.querySelectorAll<HTMLElement>("button, input, select")];
  const positions = scrollers().map((scroller) => scrolled.get(scroller));
  const focused = controls().findIndex((control) => control === document.activeElement);
  const before = controls().length;
  content.innerHTML = markup.text;
  for (const [index, scroller] of scrollers().entries()) {
    const position = positions[index];
    if (position) scrolled.set(scroller, (scroller.scrollTop = position));
    scroller.addEventListener("scroll", () => scrolled.set(scroller, scroller.scrollTop));
  }
  if (controls().length === before) controls()[focused]?.focus({ preventScroll: true });
}
