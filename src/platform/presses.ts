import { closest, dialogAt } from "./dom.ts";

/** A run of presses on one control, such as a double click. What the user does inside a dialog does not end it. */
export interface Press {
  control: HTMLElement | null;
  clicks: number;
}

let press: Press = { control: null, clicks: 0 };
let firstClickIn: HTMLElement | null = null;
let lastUsedPage: Document | undefined;

export const currentPress = (): Press => press;

/** The browser window that the user last acted in. On V14 it may be a detached one. */
export const pageInUse = (): Document | undefined => lastUsedPage;

export function notePress(event: UIEvent): void {
  const control = closest(event.target, "button, a, [role='button']") ?? closest(event.target, "*");
  lastUsedPage = control?.ownerDocument;
  if (dialogAt(control)) return;
  // A redraw between the two halves of a double click replaces the control.
  if (control !== press.control && event.detail < 2) press = { control, clicks: 0 };
  if (event.type === "click") press.clicks++;
}

/** When a click opens or closes a dialog, the second half of a double click falls on something else. */
export function stopStrayClick(event: MouseEvent): void {
  const dialog = dialogAt(event.target);
  if (event.detail < 2) firstClickIn = dialog;
  if (dialog === firstClickIn) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
