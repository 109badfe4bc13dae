import type { Details } from "./problems.ts";

const LONGEST_QUOTE = 80;

/** As much of someone's text as an error message repeats. */
export function quoteOf(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** Puts each detail in the place of its `{name}`. */
export function filledIn(message: string, details: Details): string {
  return message.replace(/\{(\w+)\}/g, (_, name: string) => String(details[name]));
}
