import type { Range } from "./problems.ts";

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function clamp(value: number, { min, max }: Range): number {
  return Math.min(max, Math.max(min, value));
}

/** Builds a record with one entry for each key. */
export function recordOf<K extends string, V>(keys: readonly K[], valueOf: (key: K) => V): Record<K, V> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<K, V>;
}

/** Drops the noise of binary fractions, so that ten gains of 0.1 make 1. */
export function tidy(amount: number): number {
  return Math.round(amount * 1e6) / 1e6;
}
