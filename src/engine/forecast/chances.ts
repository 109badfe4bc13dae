import type { Likely, Random } from "../core/mechanic.ts";
import { sum } from "../core/numbers.ts";
import { RuleError } from "../core/problems.ts";

/** What is less likely than this is left out of a list of chances that has no end, as with dice that explode. */
export const NEGLIGIBLE = 1e-13;

export function refuseAsTooLarge(): never {
  throw new RuleError("oddsTooLarge", {}, "There are too many ways for these dice to fall.");
}

/** Adds up the chances of values that are alike. */
export class Tally<Value> {
  readonly #byKey = new Map<unknown, Likely<Value>>();

  add(value: Value, chance: number, key: unknown = value): void {
    const known = this.#byKey.get(key);
    if (known) known.chance += chance;
    else if (chance > 0) this.#byKey.set(key, { value, chance });
  }

  get all(): Likely<Value>[] {
    return [...this.#byKey.values()];
  }
}

export function tallied<Value>(likely: readonly Likely<Value>[]): Likely<Value>[] {
  const tally = new Tally<Value>();
  for (const { value, chance } of likely) tally.add(value, chance);
  return tally.all;
}

/** The mean of a figure. For a test, which counts as 1 or 0, that is its chance. */
export function meanOf<Value>(likely: readonly Likely<Value>[], figure: (value: Value) => number | boolean): number {
  return sum(likely.map(({ value, chance }) => Number(figure(value)) * chance));
}

/** Gives a function that draws one of the values, each as often as its chance says. */
export function drawing<Value>(likely: readonly Likely<Value>[], otherwise: Value): (random: Random) => Value {
  const likeliestFirst = likely.toSorted((a, b) => b.chance - a.chance);
  return (random) => {
    let left = random();
    for (const { value, chance } of likeliestFirst) if ((left -= chance) < 0) return value;
    return otherwise;
  };
}

/** The same numbers for the same seed, by the Mulberry32 method. */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}
