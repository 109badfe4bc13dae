import type { HandlebarsWindow } from "./applications.ts";
import { asControl, isTextBox } from "./dom.ts";

function selectorFor(element: HTMLElement): string {
  if (element.id) return `#${CSS.escape(element.id)}`;
  const identifying = (target: Element) =>
    Array.from(target.attributes)
      .filter(
        ({ name }) => name === "name" || /^data-(action|field|key$|item-id|effect|step|value|tab|search)/.test(name),
      )
      .map(({ name, value }) => `[${name}="${CSS.escape(value)}"]`)
      .join("");
  const row = element.parentElement?.closest("[data-item-id], [data-effect-uuid], [data-key]");
  return `${row ? identifying(row) : ""} ${element.localName}${identifying(element)}`;
}

/**
 * Notes the focus, the selection and any half-typed text in a part that is about to be replaced, and returns
 * what puts them back. Foundry restores only the focus, and only on an element with an id or a name.
 */
export function rememberFocus(prior: HTMLElement): (next: HTMLElement) => void {
  const focused = prior.querySelector<HTMLElement>(":focus");
  if (!focused) return () => undefined;
  const selector = selectorFor(focused);
  const position = Array.from(prior.querySelectorAll(selector)).indexOf(focused);
  const control = asControl(focused);
  const box = control && isTextBox(control) ? control : null;
  const draft = box && box.value !== box.defaultValue ? box.value : null;
  const [start, end] = [box?.selectionStart ?? 0, box?.selectionEnd ?? 0];
  const allSelected = end > start && end - start === box?.value.length;
  // Removing the box may blur it, which must not save the half-typed text.
  if (box) box.defaultValue = box.value;

  return (next) => {
    const successor = next.querySelectorAll<HTMLElement>(selector)[position];
    successor?.focus({ preventScroll: true });
    const nextBox = asControl(successor ?? null);
    if (!box || !nextBox || !isTextBox(nextBox)) return;
    if (draft !== null) nextBox.value = draft;
    nextBox.setSelectionRange(start, allSelected ? nextBox.value.length : end);
  };
}

/** A window that keeps its place through a redraw. */
export function keepingFocus<Base extends typeof HandlebarsWindow>(base: Base): Base {
  class KeepsFocus extends (base as typeof HandlebarsWindow) {
    readonly #refocus = new Map<string, (part: HTMLElement) => void>();

    protected override _preSyncPartState(partId: string, next: HTMLElement, prior: HTMLElement, state: object): void {
      super._preSyncPartState(partId, next, prior, state);
      this.#refocus.set(partId, rememberFocus(prior));
    }

    protected override _syncPartState(partId: string, next: HTMLElement, prior: HTMLElement, state: object): void {
      super._syncPartState(partId, next, prior, state);
      this.#refocus.get(partId)?.(next);
      this.#refocus.delete(partId);
    }
  }
  return KeepsFocus as unknown as Base;
}

const LONGEST_CLICK_MS = 400;

/** Leaving a field saves it and redraws the window, which would swallow the click that left the field. */
export class ClickGuard {
  released: Promise<void> = Promise.resolve();

  watch(element: HTMLElement): void {
    let release: (() => void) | undefined;
    element.addEventListener("pointerdown", () => {
      this.released = new Promise((resolve) => {
        release = resolve;
        setTimeout(resolve, LONGEST_CLICK_MS);
      });
    });
    element.addEventListener("click", () => release?.());
  }
}

/** Gives what puts the focus back on a button, also after its window has been drawn again. */
export function wayBackTo(button: HTMLElement): () => void {
  const [window, selector] = [button.closest(".application"), selectorFor(button)];
  const place = Array.from(window?.querySelectorAll(selector) ?? []).indexOf(button);
  return () => window?.querySelectorAll<HTMLElement>(selector)[place]?.focus();
}
