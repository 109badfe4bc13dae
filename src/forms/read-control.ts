import { clamp } from "../engine/core/numbers.ts";
import { asControl, type FormControl, isCheckable } from "../platform/dom.ts";
import { Refusal } from "../platform/notify.ts";

const NUMBER = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)$/;
/** 1,000 and 1.000 are a thousand to some people and one to others. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

function readNumber(input: FormControl): number | null {
  const { min, max, optional, fractions } = input.dataset;
  const typed = input.value.replace(/[−–]/g, "-").replace(/\s/g, "");
  const details = { field: input.dataset.label ?? "", value: input.value.slice(0, 40), min: min ?? "", max: max ?? "" };
  if (!typed && optional !== undefined) return null;
  if (!typed) throw new Refusal("Input.blank", details);
  if (!NUMBER.test(typed)) throw new Refusal("Input.notNumber", details);
  if (AMBIGUOUS.test(typed)) throw new Refusal("Input.ambiguous", details);
  const value = Number(typed.replace(",", ".")) || 0;
  if (fractions === undefined && !Number.isInteger(value)) throw new Refusal("Input.fraction", details);
  if (value < Number(min) || value > Number(max)) throw new Refusal("Input.outOfRange", details);
  return value;
}

/** The value of an input drawn by the `input` partial. Throws a refusal that says what is wrong with it. */
export function readControl(input: FormControl): unknown {
  switch (input.dataset.kind) {
    case "number":
      return readNumber(input);
    case "switch":
      return isCheckable(input) && input.checked;
    case "multi":
      return Array.from(
        input.closest("fieldset")?.querySelectorAll<HTMLInputElement>(":checked") ?? [],
        (box) => box.value,
      );
    case "list":
      return input.value
        .split(/[,;]/)
        .map((entry) => entry.trim())
        .filter(Boolean);
    case "textarea":
      // A leading tab is an empty cell of a spreadsheet.
      return input.value;
    default:
      return input.dataset.numeric === undefined ? input.value.trim() : Number(input.value);
  }
}

function stepBy(input: FormControl, step: number): void {
  const range = { min: Number(input.dataset.min), max: Number(input.dataset.max) };
  input.value = String(clamp((Number(input.value.replace("−", "-")) || 0) + step, range));
}

/** Carries out a click on a stepper or a preset, and gives the input that it changed. */
export function pressNumberButton(button: HTMLElement): FormControl | null {
  const input = asControl(button.closest(".sw-number")?.querySelector("input") ?? null);
  if (input && button.dataset.step) stepBy(input, Number(button.dataset.step));
  else if (input) input.value = button.dataset.value ?? "";
  return input;
}

/** Lets the arrow keys step a number, and gives the input if they did. */
export function pressArrowKey(event: KeyboardEvent): FormControl | null {
  const input = asControl(event.target);
  const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (input?.dataset.kind !== "number" || !direction) return null;
  event.preventDefault();
  stepBy(input, direction);
  return input;
}
