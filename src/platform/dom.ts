// V14 can move a window into another browser window, where `instanceof HTMLElement` is false.

/** The element that an event happened in, or its nearest ancestor, that matches the selector. */
export function closest(target: EventTarget | null, selector: string): HTMLElement | null {
  // Dragging a selection starts at a text node, which has no `closest`.
  return (target as Partial<Element> | null)?.closest?.<HTMLElement>(selector) ?? null;
}

export function dialogAt(target: EventTarget | null): HTMLElement | null {
  return closest(target, ".sw-dialog");
}

export type FormControl = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export function asControl(target: EventTarget | null): FormControl | null {
  return closest(target, "input, select, textarea") as FormControl | null;
}

export function isCheckable(control: FormControl): control is HTMLInputElement {
  return control.type === "checkbox" || control.type === "radio";
}

export function isTextBox(control: FormControl): control is HTMLInputElement | HTMLTextAreaElement {
  return ["text", "search", "textarea"].includes(control.type);
}

/** The `data-key` of the nearest element that has one. */
export function keyAt(element: HTMLElement): string {
  return element.closest<HTMLElement>("[data-key]")?.dataset.key ?? "";
}

/** What buttons do, by the name in their action attribute. */
export type Handlers = Record<string, (button: HTMLElement, event: MouseEvent) => unknown>;
