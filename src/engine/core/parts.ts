import { sum } from "./numbers.ts";
import type { Wording } from "./phrase.ts";

/** One named term of a total. */
export interface Part {
  /** What the term is, as an id to translate: `ranks`, `untrained`, `dex`. */
  key: string;
  value: number;
  /** The user's own name for the source, such as an item or an effect. Shown in place of the key. */
  name?: string;
  /** Our name for it, where the key does not say enough. */
  wording?: Wording;
}

export function totalOf(parts: readonly Part[]): number {
  return sum(parts.map((part) => part.value));
}

export function withoutZeros(parts: readonly Part[]): Part[] {
  return parts.filter((part) => part.value !== 0);
}
