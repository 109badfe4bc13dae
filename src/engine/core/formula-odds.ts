import type { DamageDice, DamageFormula } from "./formula.ts";
import { sum } from "./numbers.ts";

/** The chance of each number of successes among `tries`. */
export function binomial(tries: number, chance: number): number[] {
  let odds = [1];
  for (let done = 0; done < tries; done++) {
    odds = [...odds, 0].map((same, count) => same * (1 - chance) + (odds[count - 1] ?? 0) * chance);
  }
  return odds;
}

function averageOf({ count, sides, explodes, keep }: DamageDice): number {
  const plain = (count * (sides + 1)) / 2;
  if (explodes) return (plain * sides) / (sides - 1);
  if (!keep) return plain;
  // A sum of dice is, over each face, how many of them reach it.
  const keptOf = (reaching: number) =>
    keep.highest ? Math.min(reaching, keep.count) : Math.max(0, reaching - (count - keep.count));
  const reach = (below: number) => sum(binomial(count, 1 - below / sides).map((odds, many) => odds * keptOf(many)));
  return sum(Array.from({ length: sides }, (_, below) => reach(below)));
}

/** The exact mean of its dice and its number. */
export function averageDamage({ dice, flat }: DamageFormula): number {
  return flat + sum(dice.map(averageOf));
}
