import { closest } from "../platform/dom.ts";

/** Tab runs down a column of figures, as in a spreadsheet. Shift+Tab still stops at every button between them. */
export function tabToNextNumber(event: KeyboardEvent): void {
  if (event.key !== "Tab" || event.shiftKey) return;
  const column = closest(event.target, ".sw-skill-columns, .sw-tiles");
  const numbers = [...(column?.querySelectorAll<HTMLInputElement>("[data-kind='number']:enabled") ?? [])];
  const shown = numbers.filter((input) => !input.closest("[hidden]"));
  const position = shown.findIndex((input) => input === event.target);
  const next = position < 0 ? undefined : shown[position + 1];
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.select();
}
