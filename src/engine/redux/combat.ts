import type { Part } from "../core/parts.ts";
import type { Range } from "../core/problems.ts";
import type { Grade } from "./grades.ts";

export const ARMOUR_RANGE: Range = { min: 0, max: 100 };

export const RANGES = ["close", "medium", "long", "extreme"] as const;
export type ShotRange = (typeof RANGES)[number];

const SHOT_TARGETS: Record<ShotRange, number> = { close: 6, medium: 9, long: 12, extreme: 15 };
const CLASSIC_SHOT_TARGETS: Record<ShotRange, number> = { close: 10, medium: 15, long: 20, extreme: 25 };
const PASSIVE_BASE = 6;

export function shotTarget(range: ShotRange, classic = false): number {
  return (classic ? CLASSIC_SHOT_TARGETS : SHOT_TARGETS)[range];
}

/** The target number that a skill sets for others, as Dodge does for a blow. Classic play adds the Stat, as its rolls do. */
export function passiveParts(skill: readonly Part[], classicStat?: Part): Part[] {
  return [{ key: "base", value: PASSIVE_BASE }, ...(classicStat ? [classicStat] : []), ...skill];
}

export function hitPointParts(body: number, bonuses: readonly Part[] = []): Part[] {
  return [{ key: "base", value: 10 }, { key: "body", value: 2 * body }, ...bonuses];
}

/** Only the best piece worn counts. */
export function bestArmour<Armour extends { reduction: number }>(worn: readonly Armour[]): Armour | undefined {
  return worn.toSorted((first, second) => second.reduction - first.reduction)[0];
}

/** What the grade of a hit adds to, or takes from, the weapon's dice. */
export function gradeDamageParts(rolled: number, grade: Grade | undefined): Part[] {
  const dice = Math.max(0, rolled);
  if (grade === "cool") return [{ key: "coolHit", value: dice }];
  return grade === "flimsySuccess" ? [{ key: "flimsyHit", value: Math.floor(dice / 2) - dice }] : [];
}

/** Each band reaches twice as far as the one before it. `close` is the length of the first. */
export function rangeAt(distance: number, close: number): ShotRange {
  return RANGES.find((_, place) => distance <= close * 2 ** place) ?? "extreme";
}
