import { withoutZeros } from "../core/parts.ts";
import type { Part } from "../core/parts.ts";
import type { Range, Warning } from "../core/problems.ts";
import { ARMOUR_SLOTS } from "./character.ts";
import type { Armour } from "./character.ts";

export const ARMOUR_RANGE: Range = { min: 0, max: 100 };

/** One suit and one helm count: of several, the one that stops most, then the one that hinders least. */
export function countedArmour(worn: readonly Armour[]): Armour[] {
  const bestFirst = worn.toSorted((a, b) => b.reduction - a.reduction || a.penalty - b.penalty);
  return ARMOUR_SLOTS.flatMap((slot) => bestFirst.find((armour) => armour.slot === slot) ?? []);
}

export function reductionParts(worn: readonly Armour[]): Part[] {
  return withoutZeros(countedArmour(worn).map(({ name, reduction }) => ({ key: "armour", name, value: reduction })));
}

/** The armour check penalty, as the negative parts that it adds to a skill. */
export function penaltyParts(worn: readonly Armour[]): Part[] {
  return withoutZeros(countedArmour(worn).map(({ name, penalty }) => ({ key: "armour", name, value: -penalty })));
}

export function armourWarnings(worn: readonly Armour[]): Warning[] {
  return countedArmour(worn)
    .filter(({ slot }) => worn.filter((armour) => armour.slot === slot).length > 1)
    .map(({ name }) => ({ code: "armourDoubled", details: { name } }));
}
