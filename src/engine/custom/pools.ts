import type { ChangeRule } from "../core/changes.ts";
import { clamp } from "../core/numbers.ts";

/** A pool in the chain that takes harm. At `deadAt` or below, its holder is dead. */
export type Link = { max: number; deadAt: number | null };

/** What has been taken from each pool, after harm or, for a negative amount, healing. Only the last can go below 0. */
export function spentAfter(spent: readonly number[], chain: readonly Link[], amount: number): number[] {
  const after = [...spent];
  let left = Math.abs(amount);
  const places = chain.map((_link, place) => place);
  for (const place of amount < 0 ? places.toReversed() : places) {
    const [taken = 0, max = 0] = [after[place], chain[place]?.max];
    const room = amount < 0 ? taken : place === chain.length - 1 ? Infinity : Math.max(0, max - taken);
    after[place] = taken + Math.sign(amount) * Math.min(left, room);
    left -= Math.min(left, room);
  }
  return after;
}

/** The dead do not heal, unless the GM brings them back. */
export const chainRule: ChangeRule<number[], { amount: number; chain: Link[]; revives: boolean }> = {
  name: "chain",
  run(spent, { amount, chain, revives }) {
    const isDead = chain.some(({ max, deadAt }, place) => deadAt !== null && max - (spent[place] ?? 0) <= deadAt);
    return amount < 0 && isDead && !revives ? spent : spentAfter(spent, chain, amount);
  },
};

/** Takes from one pool or, for a negative amount, gives back to it. `most` is how much can be taken in all. */
export const poolRule: ChangeRule<[spent: number], { amount: number; most: number }> = {
  name: "pool",
  run: ([spent], { amount, most }) => [clamp(spent + amount, { min: 0, max: Math.max(spent, most) })],
};
