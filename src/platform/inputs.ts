import { isCheckable, isTextBox, type FormControl } from "./dom.ts";

/** What an input shows now, as text. */
export function shownIn(input: FormControl): string {
  return isCheckable(input) ? String(input.checked) : input.value;
}

/** What an input showed when it was drawn. */
export function drawnIn(input: FormControl): string {
  if (isCheckable(input)) return String(input.defaultChecked);
  if (!("options" in input)) return input.defaultValue;
  const options = Array.from(input.options);
  return (options.find(({ defaultSelected }) => defaultSelected) ?? options[0])?.value ?? "";
}

export function isUntouched(input: FormControl): boolean {
  return shownIn(input) === drawnIn(input);
}

/** Text that was all selected stays so, because the next key is meant to replace it. */
export function showIn(input: FormControl, shown: string): void {
  if (shownIn(input) === shown) return;
  if (isCheckable(input)) return void (input.checked = shown === "true");
  const box = isTextBox(input) && input.matches(":focus") ? input : null;
  const wasSelected = box?.selectionStart === 0 && box.selectionEnd === box.value.length;
  input.value = shown;
  if (wasSelected) box.select();
}
