import type { HandlebarsWindow, RenderOptions } from "./applications.ts";
import { dialogAt } from "./dom.ts";
import { assignKeys, notePointer, noteTab } from "./keys.ts";
import { notePress, pageInUse, stopStrayClick } from "./presses.ts";
import { isV14 } from "./system.ts";

interface Application {
  rendered: boolean;
  render(options: { force: boolean }): Promise<unknown>;
}

/** What V14 adds to an application. */
interface Parent {
  element: HTMLElement;
  parent: object | null;
  renderChild(child: object, options: RenderOptions): Promise<unknown>;
}

/** Adding the same listener again does nothing. */
function watch(root: HTMLElement): void {
  const options = { capture: true };
  root.addEventListener("pointerdown", notePointer, options);
  root.addEventListener("keydown", noteTab, options);
  root.addEventListener("click", stopStrayClick, options);
  for (const type of ["focusin", "click"]) root.addEventListener(type, assignKeys, options);
  for (const type of ["click", "keydown", "drop"] as const) root.addEventListener(type, notePress, options);
}

/** Follows the user's keys and clicks in the main window, and in any that an application is detached into. */
export function watchWindows(): void {
  const watchPageOf = (element: HTMLElement) => watch(element.ownerDocument.documentElement);
  Hooks.on("renderApplicationV2", (_application, element) => watchPageOf(element));
}

/** A child closes with its parent, so only a detached window is made one, and never a dialog. */
function detachedParent(): Parent | undefined {
  const page = pageInUse();
  if (!isV14() || !page || page === document) return undefined;
  const open = [...foundry.applications.instances.values()] as unknown as Parent[];
  return open.find(({ element, parent }) => element.ownerDocument === page && !parent && !dialogAt(element));
}

/** Brings a window to the front, or opens it in the browser window that the user is in. */
export async function showWindow(window: Application): Promise<void> {
  const parent = window.rendered ? undefined : detachedParent();
  await (parent ? parent.renderChild(window, { force: true }) : window.render({ force: true }));
}

/** A window that fits its content grows downwards, which may take its buttons off the screen. */
export function keepOnScreen(window: HandlebarsWindow): void {
  const { element } = window;
  const pageHeight = element.ownerDocument.documentElement.clientHeight;
  if (element.getBoundingClientRect().bottom > pageHeight) window.setPosition();
}
