// Foundry's keybindings get every key, Tab and Space included, unless the focus is in a field or on a form's button.
// `data-keyboard-focus` overrules that either way.
import { closest, dialogAt } from "./dom.ts";

const CLICKABLE = "[type='checkbox'], [type='radio'], :not(input, select, textarea)";

/** `:focus-visible` would not do: after any key it also matches a clicked button that a redraw has focused again. */
let isUsingPointer = false;

/** A control that was clicked leaves the keys to the map. One that was tabbed to, or is in a dialog, keeps them. */
export function assignKeys({ target }: Event): void {
  const control = closest(target, ".skillwright *, .skillwright");
  if (!control?.matches(CLICKABLE) || control.isContentEditable) return;
  control.dataset.keyboardFocus = String(!isUsingPointer || !!dialogAt(control));
}

export function notePointer(): void {
  isUsingPointer = true;
}

export function noteTab({ key, target }: KeyboardEvent): void {
  const isFoundrys = closest(target, "*")?.dataset.keyboardFocus === "false";
  if (key === "Tab" && !isFoundrys && !dialogAt(target)) isUsingPointer = false;
}
