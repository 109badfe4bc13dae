import { clamp } from "../engine/core/numbers.ts";
import { pressArrowKey, pressNumberButton, readControl } from "../forms/read-control.ts";
import { asControl, isTextBox, type FormControl } from "../platform/dom.ts";
import { drawnIn, isUntouched, showIn, shownIn } from "../platform/inputs.ts";
import { attempt } from "../platform/notify.ts";

/** A sheet, as its inputs see it. */
export interface FieldOwner {
  rulesetId(): string | undefined;
  /** Whether the field is a running count, in which `+3` and `-4` are changes and `=-4` is a value. */
  isTally(path: string): boolean;
  set(path: string, value: unknown, input: FormControl): Promise<void>;
  adjust(path: string, by: number, input: FormControl): Promise<void>;
  /** Resolves once every redraw that has been asked for is on show. */
  drawn(): Promise<unknown>;
}

const CHANGE = /^[+-]\d{1,4}([.,]0?)?$/;

/** Saves a sheet's inputs one at a time. Each shows what the user made it until its writes have come back. */
export class FieldSaver {
  readonly #owner: FieldOwner;
  /** By the input's id, since a redraw replaces the input. */
  readonly #unsaved = new Map<string, { shown: string; writes: number }>();
  /** The list that the keys are moving through, which is saved only by Enter or by leaving it. */
  #browsed: { id: string; shown: string } | undefined;
  #isKeyDown = false;
  #typedIn: string | undefined;
  #isPaused = false;
  #element: HTMLElement | undefined;

  constructor(owner: FieldOwner) {
    this.#owner = owner;
  }

  watch(element: HTMLElement): void {
    this.#element = element;
    element.addEventListener("input", ({ target }) => (this.#typedIn = asControl(target)?.id));
    element.addEventListener("change", ({ target }) => this.#onChange(asControl(target)));
    // Text that was put back after a redraw raises no change event when the user leaves it.
    element.addEventListener("focusout", ({ target }) => this.save(asControl(target)));
    element.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** Removing an input blurs it, which must not save its half-typed text. */
  whileRedrawing(redraw: () => void): void {
    this.#isPaused = true;
    try {
      redraw();
    } finally {
      this.#isPaused = false;
    }
  }

  /** Puts back what a redraw does not know of yet. */
  showUnsaved(): void {
    const unsaved = new Map<string, { shown: string }>(this.#unsaved);
    if (this.#browsed) unsaved.set(this.#browsed.id, this.#browsed);
    for (const [id, { shown }] of unsaved) {
      const input = this.#input(id);
      if (input && isUntouched(input)) showIn(input, shown);
    }
  }

  pressNumberButton(button: HTMLElement): void {
    const input = asControl(button.closest(".sw-number")?.querySelector("input") ?? null);
    if (button.dataset.step) this.#step(input, () => pressNumberButton(button));
    else this.save(pressNumberButton(button));
  }

  /** Saves what an input shows, if that is new. */
  save(input: FormControl | null, isRetyped = false): void {
    const path = input?.dataset.field;
    if (!input || !path || this.#isPaused || !input.isConnected || input.disabled) return;
    if (this.#browsed?.id === input.id) this.#browsed = undefined;
    const before = this.#lastSent(input);
    if (shownIn(input) === before && !isRetyped) return;
    this.#typedIn = undefined;
    const typed = input.value.replace(/[−–]/g, "-").replace(/\s/g, "");
    const isTally = this.#owner.isTally(path);
    if (isTally && CHANGE.test(typed)) {
      const range = { min: Number(input.dataset.min), max: Number(input.dataset.max) };
      showIn(input, String(clamp(Number(before) + Number.parseInt(typed), range)));
      this.#adjust(input, before);
      return;
    }
    if (isTally) showIn(input, input.value.replace(/^\s*=\s*/, ""));
    void attempt(() => {
      const value = this.#read(input, before);
      return this.#send(input, () => this.#owner.set(path, value, input));
    }, this.#owner.rulesetId());
  }

  #read(input: FormControl, before: string): unknown {
    try {
      return readControl(input);
    } catch (error) {
      showIn(input, before);
      throw error;
    }
  }

  #input(id: string): FormControl | null {
    return asControl(this.#element?.querySelector(`#${CSS.escape(id)}`) ?? null);
  }

  #lastSent(input: FormControl): string {
    return this.#unsaved.get(input.id)?.shown ?? drawnIn(input);
  }

  #onChange(input: FormControl | null): void {
    if (input?.localName === "select" && this.#isKeyDown) this.#browsed = { id: input.id, shown: input.value };
    else this.save(input);
  }

  #onKey(event: KeyboardEvent): void {
    const input = asControl(event.target);
    const path = input?.dataset.field;
    if (!input || !path) return;
    if (event.key === "Enter" && input.type === "text" && isTextBox(input)) {
      event.preventDefault();
      const isTally = this.#owner.isTally(path);
      // At −4, typing -4 takes four more.
      this.save(input, isTally && this.#typedIn === input.id);
      if (isTally) input.select();
    } else if (event.key === "Enter" && this.#browsed) {
      event.preventDefault();
      this.save(input);
    } else if (input.localName === "select") {
      // A closed list changes as the key's own action. A choice from the open list comes later.
      this.#isKeyDown = true;
      setTimeout(() => (this.#isKeyDown = false));
    } else if (input.dataset.kind === "number" && ["ArrowUp", "ArrowDown"].includes(event.key)) {
      this.#step(input, () => pressArrowKey(event));
    }
  }

  #step(input: FormControl | null, press: () => unknown): void {
    if (!input) return;
    this.save(input);
    const before = input.value;
    press();
    if (before === "") this.save(input);
    else this.#adjust(input, before);
  }

  /** Sends the difference, so that it adds to whatever someone else has done meanwhile. */
  #adjust(input: FormControl, before: string): void {
    const by = Number(input.value) - Number(before.replace(",", ".").replace(/[−–]/, "-"));
    const write = () => this.#owner.adjust(input.dataset.field ?? "", by, input);
    if (by) void attempt(() => this.#send(input, write), this.#owner.rulesetId());
  }

  async #send(input: FormControl, write: () => Promise<void>): Promise<void> {
    const { id } = input;
    const unsaved = this.#unsaved.get(id) ?? { shown: "", writes: 0 };
    this.#unsaved.set(id, Object.assign(unsaved, { shown: shownIn(input), writes: unsaved.writes + 1 }));
    try {
      await write();
    } finally {
      await this.#owner.drawn();
      if (--unsaved.writes === 0) {
        this.#unsaved.delete(id);
        const current = this.#input(id);
        if (current && shownIn(current) === unsaved.shown) showIn(current, drawnIn(current));
      }
    }
  }
}
